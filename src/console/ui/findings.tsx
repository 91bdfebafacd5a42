import type { ReactNode } from 'react';
import type { FindingFragment } from '../api/generated/operations.js';
import { counted, State } from './labels.js';
import { inConsoleWords } from './switches.js';

export type Finding = FindingFragment;

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === 'ERROR');
}

/** Findings with one cause are one. With `goTo`, a finding that has a line leads there. */
export function Findings({
  of,
  goTo,
}: {
  of: readonly Finding[] | undefined;
  goTo?: (finding: Finding) => void;
}): ReactNode {
  if (!of?.length) return null;
  const byCause = new Map<string | number, { finding: Finding; others: number }>();
  for (const [index, finding] of of.entries()) {
    const cause = finding.inputs ? `${finding.severity} ${finding.inputs.join()}` : index;
    const first = byCause.get(cause);
    if (first) first.others++;
    else byCause.set(cause, { finding, others: 0 });
  }
  return (
    <ul className="findings" aria-label="Findings">
      {[...byCause].map(([cause, { finding, others }]) => (
        <li key={cause}>
          <div className="row">
            <State of={finding.severity} title={finding.code} />
            {finding.path && <code>{finding.path}</code>}
            {finding.file && <code>{[finding.file, finding.line].filter(Boolean).join(':')}</code>}
            {goTo && finding.line && !finding.file && (
              <button className="link" onClick={() => goTo(finding)}>
                line {finding.line}
              </button>
            )}
          </div>
          <p>{inConsoleWords(finding.message)}</p>
          {finding.inputs && (
            <small>
              It comes from {finding.inputs.join(' and ')}
              {others > 0 && `, like ${counted(others, 'more finding')}`}.
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}
