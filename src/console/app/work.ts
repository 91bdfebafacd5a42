// What a person has typed. It outlasts other pages and an expired sign-in, and the next person sees none of it.
import { useState } from 'react';
import { readFragmentsAs } from './fragment.js';

const OWNER = 'manifestry.work-owner';
const DRAFT = 'manifestry.draft';
const DRAFT_IS_UNSAVED = 'manifestry.draft-unsaved';

/** Values and manifests may hold secrets, so they stay in memory. */
const remembered = new Map<string, unknown>();
/** Of the work that no address holds, and that closing the tab would lose. */
const unsaved = new Set<string>();

/** Call it once the caller is known, before any page is shown. */
export function claimWork(callerId: string): void {
  readFragmentsAs(callerId);
  if (sessionStorage.getItem(OWNER) === callerId) return;
  forgetWork();
  for (const key of [DRAFT, DRAFT_IS_UNSAVED]) sessionStorage.removeItem(key);
  sessionStorage.setItem(OWNER, callerId);
}

/** Without a key, all but the draft of a template. */
export function forgetWork(key?: string): void {
  for (const one of key === undefined ? [...remembered.keys()] : [key]) {
    remembered.delete(one);
    unsaved.delete(one);
  }
}

export function recallWork(key: string): unknown {
  return remembered.get(key);
}

export function rememberWork(key: string, value: unknown, isUnsaved = false): void {
  remembered.set(key, value);
  if (isUnsaved) unsaved.add(key);
  else unsaved.delete(key);
}

export function useWork<T>(key: string, initial: T, isUnsaved?: (value: T) => boolean): [T, (value: T) => void] {
  const [value, setValue] = useState(() => (recallWork(key) as T | undefined) ?? initial);
  const change = (next: T): void => {
    rememberWork(key, next, isUnsaved?.(next));
    setValue(next);
  };
  return [value, change];
}

export interface Draft {
  source: string;
  /** It is neither the starter nor a published version. */
  isUnsaved: boolean;
  /** Of making it from manifests. */
  warnings?: string[];
}

/** The template that is being written, which also outlasts a reload. */
export function savedDraft(): Draft | undefined {
  const source = sessionStorage.getItem(DRAFT);
  const stored =
    source === null ? undefined : { source, isUnsaved: sessionStorage.getItem(DRAFT_IS_UNSAVED) === 'true' };
  return (recallWork(DRAFT) as Draft | undefined) ?? stored;
}

export function saveDraft(draft: Draft): void {
  rememberWork(DRAFT, draft);
  try {
    sessionStorage.setItem(DRAFT_IS_UNSAVED, String(draft.isUnsaved));
    sessionStorage.setItem(DRAFT, draft.source);
  } catch {
    // Past the browser's quota, an older draft must not come back in its place.
    sessionStorage.removeItem(DRAFT);
  }
}

/** Has the browser ask before it closes a tab with unsaved work. */
export function guardWork(isSignedIn: () => boolean): void {
  addEventListener('beforeunload', (event) => {
    if (isSignedIn() && (unsaved.size > 0 || savedDraft()?.isUnsaved)) event.preventDefault();
  });
}
