// Saving replaces what is stored, and another admin may have changed that since the page read it.
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { request, type Operation } from '../api/client.js';
import type { Action } from '../api/hooks.js';
import { Check } from './inputs.js';
import { Notice } from './states.js';

/** As text for people, or undefined where nothing is stored. */
interface Stored {
  /** What the form set out from. */
  opened: string | undefined;
  read: () => Promise<string | undefined>;
}

interface Save<Result, Variables> {
  /** Its data is undefined while a conflict holds it back. */
  save: Action<Result | undefined, Variables>;
  /** For the form: the other change, and the box that allows replacing it. */
  conflict: ReactNode;
}

/** Like `useAction`, but it reads what is stored first, and replaces someone else's change only when asked to. */
export function useSave<Result, Variables>(
  operation: Operation<Result, Variables>,
  stored: Stored | undefined,
  onSuccess: (result: Result) => void,
): Save<Result, Variables> {
  const cache = useQueryClient();
  const [theirs, setTheirs] = useState<{ text: string | undefined; mayReplace: boolean }>();
  const save = useMutation({
    gcTime: 0,
    async mutationFn(variables: Variables) {
      const text = await stored?.read();
      const isKnown = text === stored?.opened || (theirs?.mayReplace && text === theirs.text);
      if (!isKnown) return void setTheirs({ text, mayReplace: false });
      const result = await request(operation, variables);
      setTheirs(undefined);
      void cache.invalidateQueries();
      onSuccess(result);
      return result;
    },
  });
  // Not before the form closes, since a row that is gone would take its dialog with it.
  const hasConflict = theirs !== undefined;
  useEffect(() => (hasConflict ? () => void cache.invalidateQueries() : undefined), [hasConflict, cache]);

  const conflict = theirs && (
    <>
      <Notice tone="warn">
        Nothing is saved: someone else has {theirs.text === undefined ? 'removed it.' : 'saved this meanwhile.'}
      </Notice>
      {theirs.text !== undefined && <pre className="notes">{theirs.text}</pre>}
      <Check
        label="Replace their change"
        checked={theirs.mayReplace}
        onChange={(mayReplace) => setTheirs({ ...theirs, mayReplace })}
      />
    </>
  );
  return { save, conflict };
}
