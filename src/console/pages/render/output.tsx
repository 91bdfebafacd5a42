import type { ReactNode } from 'react';
import { formatPath } from '../../../core/json/index.js';
import type { RenderQuery } from '../../api/generated/operations.js';
import type { Answer } from '../../api/hooks.js';
import { CodeEditor } from '../../code/code-editor.js';
import type { Problem } from '../../form/field-props.js';
import { Findings, hasErrors, type Finding } from '../../ui/findings.js';
import { Empty, Loaded, Notice } from '../../ui/states.js';

interface OutputProps {
  render: Answer<RenderQuery>;
  /** Of the render, without those about a stand-in. */
  findings: Finding[];
  /** What can't be read in the form. */
  faults: Problem[];
  /** For stored secrets. */
  hasStandIns: boolean;
  /** A chart's release keeps what was generated for it. */
  generatesAnew: boolean;
  examples: ReactNode;
}

export function Output({ render, findings, faults, hasStandIns, generatesAnew, examples }: OutputProps): ReactNode {
  if (faults.length > 0) {
    return (
      <Empty title="The values can't be read yet">
        {faults.map(({ path, message }) => (path.length > 0 ? `${formatPath(path)}: ${message}` : message)).join(' ')}
      </Empty>
    );
  }
  return (
    <Loaded query={render}>
      {({ render: { yaml } }) => {
        if (yaml === null && findings.length > 0 && findings.every(({ code }) => code === 'required')) {
          return (
            <Empty title="Fill in what is required" action={examples}>
              The manifests appear here as you type. Still missing:{' '}
              {findings.map(({ path, message }) => path ?? message).join(', ')}.
            </Empty>
          );
        }
        return (
          <>
            <Findings of={findings} />
            {yaml === null && !hasErrors(findings) && (
              <Empty title="There is no preview without the stored secrets">
                The plan has them, and shows what changes.
              </Empty>
            )}
            {yaml && hasStandIns && (
              <Notice tone="plain">
                This preview has a stand-in for each stored secret. The sync uses the real ones.
              </Notice>
            )}
            {yaml && generatesAnew && (
              <Notice tone="plain">
                What the chart generates, such as a password, is new in this preview. The sync keeps the release's.
              </Notice>
            )}
            {yaml === '' && <Empty title="These values render no object" />}
            {yaml && <CodeEditor label="Rendered manifests" value={yaml} />}
          </>
        );
      }}
    </Loaded>
  );
}
