import { memo, useState, type ReactNode } from 'react';
import { CERTAINTY_NAMES } from '@/lib/catalog/citations';
import {
  sortRows,
  type EquipmentCell,
  type EquipmentColumn,
  type EquipmentRow,
  type EquipmentTable,
  type EquipmentOrder,
} from '@/lib/reference/equipment/rows';
import { dollars, number } from '@/lib/stats/format';
import styles from './table.module.css';

function shown(cell: EquipmentCell, { kind }: EquipmentColumn): string | null {
  if (typeof cell !== 'number') return cell;
  return kind === 'dollars' ? dollars(cell) : number(cell);
}

const Row = memo(function Row({ row, columns }: { row: EquipmentRow; columns: readonly EquipmentColumn[] }): ReactNode {
  const { name, abbr, notes, disputed, unverified, cells, book, certainty, source } = row;
  return (
    <tr>
      <th scope="row">
        {name} {abbr && <span className="text-muted font-normal">{abbr}</span>}
        {notes && <p>{notes}</p>}
        {disputed && (
          <p>
            <b className="text-warn">Disputed:</b> {disputed}
          </p>
        )}
        {unverified && (
          <p>
            <b className="text-warn">Unverified:</b> {unverified}
          </p>
        )}
      </th>
      {columns.map((column, index) => (
        <td key={column.heading} data-label={column.heading} data-figure={column.kind === 'words' ? undefined : ''}>
          {shown(cells[index] ?? null, column)}
        </td>
      ))}
      <td data-label="Book">{book}</td>
      <td>
        <span className={certainty === 'single-source' ? 'text-warn' : undefined}>{CERTAINTY_NAMES[certainty]}</span>
        <p>{source}</p>
      </td>
    </tr>
  );
});

export const SortableTable = memo(function SortableTable({ table }: { table: EquipmentTable }): ReactNode {
  const [order, setOrder] = useState<EquipmentOrder | null>(null);
  const { title, columns, rows } = table;
  const headings: (EquipmentColumn & Pick<EquipmentOrder, 'by'>)[] = [
    { heading: 'Name', kind: 'words', by: 'name' },
    ...columns.map((column, by) => ({ ...column, by })),
    { heading: 'Book', kind: 'words', by: 'book' },
    { heading: 'Certainty', kind: 'words', by: 'certainty' },
  ];
  return (
    <table aria-label={title} className={`${styles.table} bg-panel w-full border text-sm`}>
      <thead>
        <tr>
          {headings.map(({ heading, kind, by }) => {
            const direction = order?.by === by ? (order.descending ? 'descending' : 'ascending') : undefined;
            return (
              <th key={by} scope="col" aria-sort={direction} data-figure={kind === 'words' ? undefined : ''}>
                <button
                  type="button"
                  onClick={() => setOrder({ by, descending: direction === 'ascending' })}
                  className={`caption py-2 [text-align:inherit] hover:underline ${direction ? 'text-ink' : ''}`}
                >
                  {heading}
                  <span aria-hidden>{direction && (direction === 'ascending' ? '\u00a0↑' : '\u00a0↓')}</span>
                </button>
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {(order ? sortRows(rows, order) : rows).map((row) => (
          <Row key={row.id} row={row} columns={columns} />
        ))}
      </tbody>
    </table>
  );
});
