import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { ReleaseKey } from '../../core/manifest/index.js';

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

/** The template's form, filled with the release's values. */
export function toValues({ cluster, namespace, name }: ReleaseKey, template: string, version: string | null): string {
  return to`/templates/${template}` + query({ cluster, namespace, name, version });
}

/** The parameters of the address, so that a link shows what its sender saw. An empty one is absent. */
export function useParameters(): [get: (name: string) => string, set: (changes: Record<string, string>) => void] {
  const [parameters] = useSearchParams();
  const navigate = useNavigate();
  // The address follows a moment later, and an input that waited for it would lose its caret.
  const [ahead, setAhead] = useState<{ next: URLSearchParams; of: URLSearchParams }>();
  const set = (changes: Record<string, string>): void => {
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value === '') next.delete(name);
      else next.set(name, value);
    }
    setAhead({ next, of: parameters });
    const state = (history.state as { usr?: unknown } | null)?.usr;
    void navigate({ search: String(next), hash: location.hash }, { replace: true, state });
  };
  return [(name) => (ahead?.of === parameters ? ahead.next : parameters).get(name) ?? '', set];
}

export function useParameter(name: string, fallback = ''): [string, (value: string) => void] {
  const [get, set] = useParameters();
  return [get(name) || fallback, (value) => set({ [name]: value === fallback ? '' : value })];
}
