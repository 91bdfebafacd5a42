import { useEffect, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { parseJson, stringifyJson, type Json } from '../api/json.js';

export interface ReleaseKey {
  cluster: string;
  namespace: string;
  name: string;
}

/** A path whose parts stay single segments, whatever they hold. */
export function to(literals: TemplateStringsArray, ...parts: string[]): string {
  return String.raw(literals, ...parts.map(encodeURIComponent));
}

export function query(parameters: Record<string, string | null | undefined>): string {
  const given = Object.entries(parameters).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length === 0 ? '' : `?${new URLSearchParams(given)}`;
}

export function toRelease({ cluster, namespace, name }: ReleaseKey): string {
  return to`/releases/${cluster}/${namespace}/${name}`;
}

export function describeRelease({ cluster, namespace, name }: ReleaseKey): string {
  return `${cluster}/${namespace}/${name}`;
}

/** A parameter of the address, so that a link shows what its sender saw. */
export function useParameter(name: string, fallback = ''): [string, (value: string) => void] {
  const [parameters] = useSearchParams();
  const navigate = useNavigate();
  const inAddress = parameters.get(name) ?? fallback;
  // The address follows a moment later, and an input that waited for it would lose its caret.
  const [ahead, setAhead] = useState<{ value: string; of: URLSearchParams }>();
  const set = (value: string): void => {
    setAhead({ value, of: parameters });
    const next = new URLSearchParams(location.search);
    if (value === fallback) next.delete(name);
    else next.set(name, value);
    void navigate({ search: String(next), hash: location.hash }, { replace: true });
  };
  return [ahead?.of === parameters ? ahead.value : inAddress, set];
}

/** Larger state goes in the fragment, which no server or proxy sees. */
export function fragment(state: Json): string {
  return `#${encodeURIComponent(stringifyJson(state))}`;
}

export function readFragment(): Json | undefined {
  try {
    return parseJson(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return undefined;
  }
}

/** After a pause, since browsers limit how often an address may change. */
export function useFragment(state: Json | undefined): void {
  const hash = state === undefined ? '' : fragment(state);
  useEffect(() => {
    const write = (): void => history.replaceState(history.state, '', location.pathname + location.search + hash);
    const timer = setTimeout(write, 300);
    return () => clearTimeout(timer);
  }, [hash]);
}
