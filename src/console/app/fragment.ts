// Larger state goes in the address's fragment, which no server or proxy sees.
import { useEffect, useState } from 'react';
import { useLocation } from 'react-router';
import type { Json } from '../../core/json/index.js';
import { parseJson, stringifyJson } from '../../core/yaml/index.js';

/** Where React Router keeps a location's state. It tells a fragment that a page wrote from a link that was opened. */
const OWN = { usr: { isOwnFragment: true } };

const isOwn = (state: unknown): boolean => (state as typeof OWN.usr | null | undefined)?.isOwnFragment === true;

export function readFragment(): { state: Json; isLink: boolean } | undefined {
  try {
    const isLink = !isOwn((history.state as typeof OWN | null)?.usr);
    return { state: parseJson(decodeURIComponent(location.hash.slice(1))), isLink };
  } catch {
    return undefined;
  }
}

/** Counts the links with a fragment that are opened while the page is shown, which the browser does without loading it again. */
export function useLinksOpened(): number {
  const now = useLocation();
  const [seen, setSeen] = useState({ location: now, count: 0 });
  if (seen.location !== now)
    setSeen({ location: now, count: seen.count + Number(now.hash !== '' && !isOwn(now.state)) });
  return seen.count;
}

/** Null clears it, and undefined leaves it as it is. */
export function useFragment(state: Json | undefined): void {
  const hash = state === undefined ? undefined : state === null ? '' : `#${encodeURIComponent(stringifyJson(state))}`;
  useEffect(() => write(location.hash), []);
  useEffect(() => {
    // After a pause, since browsers limit how often an address may change.
    const timer = setTimeout(() => hash !== undefined && readFragment()?.isLink !== true && write(hash), 300);
    return () => clearTimeout(timer);
  }, [hash]);
}

function write(hash: string): void {
  history.replaceState({ ...history.state, ...OWN }, '', location.pathname + location.search + hash);
}
