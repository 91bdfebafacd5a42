import { useRef, type ReactNode } from 'react';
import { current, type Answer } from '../../api/hooks.js';
import { CodeEditor, type EditorHandle } from '../../code/code-editor.js';
import { Findings, hasErrors, type Finding } from '../../ui/findings.js';
import { counted } from '../../ui/labels.js';
import { Panel } from '../../ui/page.js';
import { Empty, Loaded, Notice } from '../../ui/states.js';

interface CheckedEditorProps {
  label: string;
  text: string;
  onChange: (text: string) => void;
  placeholder: string;
  tools?: ReactNode;
  check: Answer<Finding[]>;
  /** In place of a verdict, where there can be none. */
  obstacle?: ReactNode;
  /** What it means that there is no error. */
  allClear: string;
}

const NONE: Finding[] = [];

export function CheckedEditor({
  label,
  text,
  onChange,
  placeholder,
  tools,
  check,
  obstacle,
  allClear,
}: CheckedEditorProps): ReactNode {
  const editor = useRef<EditorHandle>(null);
  const instead =
    text.trim() === '' ? (
      <Empty title="Nothing to check yet">Findings appear here and at their lines as you type.</Empty>
    ) : (
      obstacle
    );
  const findings = (!instead && current(check)) || NONE;
  return (
    <div className="columns wide-first">
      <div className="fill">
        <Panel title={label} actions={tools}>
          <CodeEditor
            ref={editor}
            label={label}
            value={text}
            onChange={onChange}
            marks={findings}
            placeholder={placeholder}
          />
        </Panel>
      </div>
      <div className="sticky">
        <Panel title={findings.length > 0 ? counted(findings.length, 'finding') : 'Findings'}>
          {instead || (
            <Loaded query={check}>
              {(found) => (
                <>
                  {check.isStale && <Notice tone="plain">Checking…</Notice>}
                  {current(check) && !hasErrors(found) && <Notice tone="good">{allClear}</Notice>}
                  <Findings of={found} goTo={(finding) => editor.current?.goTo(finding)} />
                </>
              )}
            </Loaded>
          )}
        </Panel>
      </div>
    </div>
  );
}
