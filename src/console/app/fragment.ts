// Larger state goes in the address's fragment, which no server or proxy sees.
import { useEffect, useState } from 'react';
import { useLocation } from 'react-router';
import type { Json } from '../../core/json/index.js';
import { parseJson, stringifyJson } from '../../core/yaml/index.js';

/**
 * A history entry says which of a page's contents wrote its fragment. Each link that is opened begins another, so the entries
 * from before it are links themselves when Back returns to them.
 */
const contents = new Map<string, string>();

/** Who is signed in. What a page has written is not the next person's, though a link that they have opened is. */
let reader: string | undefined;

type Written = { writtenBy?: string; writtenFor?: string } | null | undefined;

/** Where React Router keeps a location's state. */
const entryState = (): Written => (history.state as { usr?: Written } | null)?.usr;

const isOwn = (state: Written): boolean =>
  state?.writtenBy !== undefined && state.writtenBy === contents.get(location.pathname);

/** An entry of earlier contents is one even if it is empty. */
const isLink = (hash: string, state: Written): boolean =>
  (hash !== '' || state?.writtenBy !== undefined) && !isOwn(state);

function readableHash(): string {
  const state = entryState();
  return state?.writtenBy === undefined || state.writtenFor === reader ? location.hash : '';
}

export function readFragmentsAs(callerId: string): void {
  reader = callerId;
  if (readableHash() !== location.hash) write('');
}

/** The state is null where there is no fragment. */
export function readFragment(): { state: Json; isLink: boolean } | undefined {
  try {
    const state = parseJson(decodeURIComponent(readableHash().slice(1)) || 'null');
    return { state, isLink: isLink(location.hash, entryState()) };
  } catch {
    return undefined;
  }
}

/** Counts the links that are opened while the page is shown, which the browser does without loading it again. */
export function useLinksOpened(): number {
  const now = useLocation();
  const [seen, setSeen] = useState({ location: now, count: 0 });
  if (seen.location !== now)
    setSeen({ location: now, count: seen.count + Number(isLink(now.hash, now.state as Written)) });
  return seen.count;
}

/** Null clears it, and undefined leaves it as it is. */
export function useFragment(state: Json | undefined): void {
  const hash = state === undefined ? undefined : state === null ? '' : `#${encodeURIComponent(stringifyJson(state))}`;
  const { key } = useLocation();
  useEffect(() => {
    if (readFragment()?.isLink || !contents.has(location.pathname))
      contents.set(location.pathname, String(Math.random()));
    write(readableHash());
  }, []);
  useEffect(() => {
    // After a pause, since browsers limit how often an address may change.
    const timer = setTimeout(() => hash !== undefined && readFragment()?.isLink !== true && write(hash), 300);
    return () => clearTimeout(timer);
  }, [hash, key]);
}

function write(hash: string): void {
  const usr = { writtenBy: contents.get(location.pathname), writtenFor: reader };
  history.replaceState({ ...history.state, usr }, '', location.pathname + location.search + hash);
}

export function dropWrittenFragment(): void {
  if (entryState()?.writtenBy !== undefined) write('');
}
