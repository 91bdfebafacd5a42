import { useState, type ReactNode } from 'react';
import { decodeText } from '../../core/yaml/index.js';
import { Control, TextArea } from './inputs.js';
import { Notice } from './states.js';

export function FileInput({
  label,
  hint,
  accept,
  required,
  onChange,
}: {
  label: string;
  hint?: string;
  accept?: string;
  required?: boolean;
  onChange: (file: File | undefined) => void;
}): ReactNode {
  return (
    <Control label={label} hint={hint}>
      {(ids) => (
        <input
          {...ids}
          type="file"
          accept={accept}
          required={required}
          onChange={(event) => onChange(event.target.files?.[0])}
        />
      )}
    </Control>
  );
}

/** A file's text, which is pasted or chosen. */
export function FileText({
  label,
  hint,
  value,
  onChange,
  required = true,
}: {
  label: string;
  hint?: string;
  value: string;
  onChange: (text: string) => void;
  required?: boolean;
}): ReactNode {
  const [fault, setFault] = useState<string>();
  async function read(file: File): Promise<void> {
    const { text, findings } = decodeText(new Uint8Array(await file.arrayBuffer()));
    setFault(findings[0]?.message);
    if (findings.length === 0) onChange(text);
  }
  return (
    <>
      <TextArea label={label} hint={hint} value={value} onChange={onChange} required={required} />
      <FileInput
        label="Or choose a file"
        onChange={(file) => file && void read(file).catch((error: Error) => setFault(error.message))}
      />
      {fault && <Notice tone="bad">{fault}</Notice>}
    </>
  );
}
