import {
  createPaginatedRowModel,
  createSortedRowModel,
  rowPaginationFeature,
  rowSortingFeature,
  sortFn_alphanumeric,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import type { ReactNode } from 'react';

const features = tableFeatures({
  rowSortingFeature,
  rowPaginationFeature,
  sortedRowModel: createSortedRowModel(),
  paginatedRowModel: createPaginatedRowModel(),
});

const PAGE_SIZE = 50;
const ORDERS = { asc: 'ascending', desc: 'descending' } as const;

interface TableProps<Row> {
  rows: readonly Row[];
  keyOf: (row: Row) => string | number;
  /** By heading. A column that is false is left out. */
  columns: Record<string, ((row: Row) => ReactNode) | false>;
  /** For a list that is here in full, which is then shown in pages: what these headings sort by. */
  sortBy?: Record<string, (row: Row) => string | number>;
}

export function Table<Row extends object>({ rows, keyOf, columns, sortBy }: TableProps<Row>): ReactNode {
  const cells = Object.entries(columns).flatMap(([heading, cell]) => (cell ? { heading, cell } : []));
  const table = useTable({
    features,
    data: rows,
    columns: cells.map(({ heading }) => ({ id: heading, accessorFn: sortBy?.[heading], sortFn: sortFn_alphanumeric })),
    getRowId: (row) => String(keyOf(row)),
    initialState: { pagination: { pageIndex: 0, pageSize: PAGE_SIZE } },
    manualPagination: !sortBy,
    // Rows that are live change all the time.
    autoResetPageIndex: false,
  });
  const { pageIndex } = table.state.pagination;
  return (
    <div className="table">
      <table>
        <thead>
          <tr>
            {table.getAllColumns().map((column) => {
              const order = column.getIsSorted();
              return (
                <th key={column.id} scope="col" aria-sort={order ? ORDERS[order] : undefined}>
                  {column.getCanSort() ? (
                    <button type="button" className="sort" onClick={() => column.toggleSorting()}>
                      {column.id}
                    </button>
                  ) : (
                    column.id
                  )}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {table.getRowModel().rows.map(({ id, original }) => (
            <tr key={id}>
              {cells.map(({ heading, cell }) => (
                <td key={heading} data-heading={heading}>
                  <div>{cell(original)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {sortBy && (rows.length > PAGE_SIZE || pageIndex > 0) && (
        <p className="more row">
          <button type="button" disabled={!table.getCanPreviousPage()} onClick={() => table.previousPage()}>
            Previous
          </button>
          <span className="muted">
            Page {pageIndex + 1} of {table.getPageCount()}
          </span>
          <button type="button" disabled={!table.getCanNextPage()} onClick={() => table.nextPage()}>
            Next
          </button>
        </p>
      )}
    </div>
  );
}
