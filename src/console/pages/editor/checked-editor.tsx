import { useRef, type ReactNode } from 'react';
import { CodeEditor, type EditorHandle } from '../../code/code-editor.js';
import { Findings, hasErrors, type Finding } from '../../ui/findings.js';
import { counted } from '../../ui/labels.js';
import { Panel } from '../../ui/page.js';
import { Empty, Failed, Loading, Notice } from '../../ui/states.js';

interface CheckedEditorProps {
  label: string;
  text: string;
  onChange: (text: string) => void;
  placeholder: string;
  tools?: ReactNode;
  /** Undefined until the first check has ended. */
  findings: Finding[] | undefined;
  error: Error | null;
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
  findings,
  error,
  allClear,
}: CheckedEditorProps): ReactNode {
  const editor = useRef<EditorHandle>(null);
  const isBlank = text.trim() === '';
  const shown = (!isBlank && !error && findings) || NONE;
  return (
    <div className="columns wide-first">
      <div className="fill">
        <Panel title={label} actions={tools}>
          <CodeEditor
            ref={editor}
            label={label}
            value={text}
            onChange={onChange}
            marks={shown}
            placeholder={placeholder}
          />
        </Panel>
      </div>
      <div className="sticky">
        <Panel title={shown.length > 0 ? counted(shown.length, 'finding') : 'Findings'}>
          <Failed error={isBlank ? null : error} />
          {isBlank && <Empty title="Nothing to check yet">Findings appear here and at their lines as you type.</Empty>}
          {!isBlank &&
            !error &&
            (findings ? !hasErrors(findings) && <Notice tone="good">{allClear}</Notice> : <Loading />)}
          <Findings of={shown} goTo={(finding) => editor.current?.goTo(finding)} />
        </Panel>
      </div>
    </div>
  );
}
