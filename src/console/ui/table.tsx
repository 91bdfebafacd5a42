import type { ReactNode } from 'react';

interface TableProps<Row> {
  rows: readonly Row[];
  keyOf: (row: Row) => string | number;
  /** By heading. */
  columns: Record<string, (row: Row) => ReactNode>;
}

export function Table<Row>({ rows, keyOf, columns }: TableProps<Row>): ReactNode {
  return (
    <div className="table">
      <table>
        <thead>
          <tr>
            {Object.keys(columns).map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {Object.entries(columns).map(([heading, cell]) => (
                <td key={heading}>{cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
