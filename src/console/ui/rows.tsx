import type { ReactNode } from 'react';

interface RowsProps<Row> {
  noun: string;
  hint?: string;
  rows: readonly Row[];
  blank: Row;
  onChange: (rows: Row[]) => void;
  /** One row's inputs, which must hold no state of their own. */
  children: (row: Row, edit: (change: Partial<Row>) => void) => ReactNode;
}

/** A list in a dialog's form, such as a token's grants. */
export function Rows<Row>({ noun, hint, rows, blank, onChange, children }: RowsProps<Row>): ReactNode {
  return (
    <>
      {rows.map((row, index) => (
        <fieldset key={index} className="stack">
          <legend>
            {noun} {index + 1}
          </legend>
          {children(row, (change) => onChange(rows.with(index, { ...row, ...change })))}
          <button type="button" className="link" onClick={() => onChange(rows.toSpliced(index, 1))}>
            Remove {noun} {index + 1}
          </button>
        </fieldset>
      ))}
      <div className="row">
        <button type="button" onClick={() => onChange([...rows, blank])}>
          Add a {noun}
        </button>
        {hint && <small>{hint}</small>}
      </div>
    </>
  );
}
