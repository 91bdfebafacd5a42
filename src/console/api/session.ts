import { useSyncExternalStore } from 'react';

const KEY = 'manifestry.token';
const listeners = new Set<() => void>();
let endedBecause: string | undefined;

export function currentToken(): string | null {
  return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
}

/** Unless it is remembered, the token goes with the tab. */
export function startSession(token: string, remember: boolean): void {
  endedBecause = undefined;
  (remember ? localStorage : sessionStorage).setItem(KEY, token);
  for (const listener of listeners) listener();
}

export function endSession(because?: string): void {
  endedBecause = because;
  sessionStorage.removeItem(KEY);
  localStorage.removeItem(KEY);
  for (const listener of listeners) listener();
}

export function whySessionEnded(): string | undefined {
  return endedBecause;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

export function useToken(): string | null {
  return useSyncExternalStore(subscribe, currentToken);
}
