import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { formatPath } from '../../../core/json/index.js';
import type { RenderQuery } from '../../api/generated/operations.js';
import { useFragment } from '../../app/fragment.js';
import { useParameters } from '../../app/links.js';
import { landingInSecrets, textsOf, withoutSecrets } from '../../form/link-secrets.js';
import { writeLink } from '../../form/link.js';
import { findAll, isSame, StoredSecret } from '../../form/values.js';
import { stillOmitted, type Form } from './open-form.js';

/** Keeps the form in the address, and says whether all of it is there. `rendered` is the answer for these very values. */
export function useLink(form: Form, isReadable: boolean, rendered: RenderQuery['render'] | undefined): boolean {
  const { engine, version, shape, values, base } = form;
  const stored = base?.values ?? {};
  // Only a render tells which of a chart's values end up in a Secret. While it fails, a text that is new since might.
  const fresh = useMemo(
    () =>
      engine === 'HELM' && rendered?.yaml != null
        ? {
            values,
            secrets: [
              ...(rendered.secretPaths ?? []),
              ...landingInSecrets(values, rendered.yaml),
              ...unknownIn(rendered.findings),
            ],
          }
        : undefined,
    [engine, values, rendered],
  );
  const [judged, setJudged] = useState({ values: stored, secrets: [] as string[] });
  if (fresh && fresh !== judged) setJudged(fresh);
  const judgedTexts = new Map(textsOf(judged.values));
  const unjudged =
    engine === 'HELM' ? textsOf(values).flatMap(([path, text]) => (judgedTexts.get(path) === text ? [] : path)) : [];

  const replacing = findAll(stored, StoredSecret).map(([path]) => formatPath(path));
  const linked = withoutSecrets(values, shape, [...judged.secrets, ...unjudged, ...replacing], stored);
  const omitted = [...new Set([...linked.omitted, ...stillOmitted(form)])];
  const isUntouched = isSame(values, stored) && omitted.length === 0;
  const isSettled = isReadable && (engine !== 'HELM' || rendered !== undefined);
  useFragment(
    isUntouched ? null : isSettled ? writeLink({ values: linked.values, omitted, version, base }) : undefined,
  );

  // A link must show this version also after the next one is published.
  const [get, set] = useParameters();
  const pinVersion = useEffectEvent(() => get('version') !== version && set({ version }));
  useEffect(() => void (isUntouched || pinVersion()), [isUntouched]);
  return isReadable && (isUntouched || (isSettled && linked.omitted.length === 0));
}

/** A chart takes any key, and warns of those that it does not read. */
function unknownIn(findings: RenderQuery['render']['findings']): string[] {
  return findings.flatMap(({ code, path }) => (code === 'unknown-parameter' ? (path ?? []) : []));
}
