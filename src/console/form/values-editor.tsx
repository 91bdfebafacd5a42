import { useMemo, useState, type ReactNode } from 'react';
import { isObject, type JsonObject } from '../api/json.js';
import { CodeEditor, type Mark } from '../code/code-editor.js';
import { readYaml, writeYaml } from '../code/yaml.js';
import type { Shape } from '../schema/shape.js';
import type { Finding } from '../ui/findings.js';
import { Empty, Notice } from '../ui/states.js';
import { FormFindings } from './field-props.js';
import { Properties } from './field.js';

interface ValuesProps {
  values: JsonObject;
  onChange: (values: JsonObject) => void;
}

export function ValuesForm({
  shape,
  findings,
  values,
  onChange,
}: ValuesProps & { shape: Shape; findings: readonly Finding[] }): ReactNode {
  if (shape.properties.length === 0 && Object.keys(values).length === 0)
    return <Empty title="This template declares no parameters" />;
  return (
    <FormFindings value={findings}>
      <div className="fields padded">
        <Properties path="" shape={shape} value={values} onChange={(next) => onChange(isObject(next) ? next : {})} />
      </div>
    </FormFindings>
  );
}

export function ValuesYaml({ values, onChange }: ValuesProps): ReactNode {
  const [text, setText] = useState(() => (Object.keys(values).length === 0 ? '' : writeYaml(values)));
  const [fault, setFault] = useState<Mark>();
  const marks = useMemo(() => (fault ? [fault] : []), [fault]);

  function typed(next: string): void {
    setText(next);
    const reading = readYaml(next);
    if ('error' in reading) return setFault({ severity: 'ERROR', message: reading.error, line: reading.line ?? 1 });
    const { value = {} } = reading;
    setFault(isObject(value) ? undefined : { severity: 'ERROR', message: 'The values must be a map.', line: 1 });
    if (isObject(value)) onChange(value);
  }

  return (
    <>
      <CodeEditor
        label="Values"
        value={text}
        onChange={typed}
        marks={marks}
        placeholder="Paste or write values as YAML."
      />
      {fault && (
        <Notice tone="bad">
          Line {fault.line}: {fault.message} The last readable values still hold.
        </Notice>
      )}
    </>
  );
}
