import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '@/app/_components/form/icon';
import { REPEATS } from '@/app/_components/ui/double-tap';
import type { Cell } from './cells';
import { TABLE_LINE } from './option-row';
import { BY_NAME, nextSort, type Sort } from './trial';

interface SortProps {
  sort: Sort | null;
  onSort: (sort: Sort | null) => void;
}

interface ColumnsProps extends SortProps {
  own: readonly Cell[];
  totals: readonly Cell[];
}

type Column = Pick<Cell, 'heading' | 'best'>;

const NAME: Column = { heading: BY_NAME, best: 'low' };
const NARROW = ['To hit', 'Shots', 'DP', 'MPG', 'Accel'];
const BROAD = ['Damage', 'Moves'];
/** Beyond this many columns of its own, a table has little room left for words. */
const FEW_COLUMNS = 5;

export function columnWidths(own: readonly Cell[]): CSSProperties {
  const widths = own.map(({ heading, caption }) =>
    NARROW.includes(heading) ? '2.5rem' : caption || BROAD.includes(heading) ? '4.25rem' : '3.5rem',
  );
  const words = `minmax(0,${own.length > FEW_COLUMNS ? 1 : 2}fr)`;
  return { '--columns': ['minmax(0,1.15fr)', ...widths, '4.75rem 4.5rem 3rem', words].join(' ') } as CSSProperties;
}

function SortButton({ column, sort, onSort, className }: SortProps & { column: Column; className: string }): ReactNode {
  const on = sort?.heading === column.heading;
  return (
    <button
      type="button"
      {...REPEATS}
      aria-pressed={on}
      aria-label={`Sort by ${column.heading}${on ? (sort.descending ? ', descending' : ', ascending') : ''}`}
      // The search keeps the focus, and with it the arrow keys.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onSort(nextSort(sort, column))}
      className={`text-muted hover:text-ink aria-pressed:text-accent flex gap-0.5 text-xs font-medium -outline-offset-2 ${className}`}
    >
      {column.heading}
      {on && <Icon name={sort.descending ? 'down' : 'up'} />}
    </button>
  );
}

export function TableHead({ own, totals, ...sorting }: ColumnsProps): ReactNode {
  const columns = [...own, ...totals];
  const button = (column: Cell): ReactNode => (
    <SortButton
      key={column.heading}
      column={column}
      {...sorting}
      className={`items-end justify-end pb-1 text-right leading-tight *:-mr-3 *:mb-0.5 *:size-2.5! ${column.caption ? 'whitespace-nowrap' : ''}`}
    />
  );
  const spanned = (caption: string): ReactNode => {
    const under = columns.filter((column) => column.caption === caption);
    return (
      <div key={caption} style={{ gridColumn: `span ${under.length}` }} className="relative grid grid-cols-subgrid">
        <span className="text-muted pointer-events-none absolute top-0.5 right-0 left-1 border-b text-center text-[0.6875rem] leading-4">
          {caption}
        </span>
        {under.map(button)}
      </div>
    );
  };
  return (
    <div role="group" aria-label="Sort" className={`${TABLE_LINE} bg-panel sticky top-0 z-10 h-10 border-b`}>
      <SortButton column={NAME} {...sorting} className="items-end pb-1 leading-tight" />
      {columns.map((column, index) =>
        column.caption ? column.caption !== columns[index - 1]?.caption && spanned(column.caption) : button(column),
      )}
      <span className="text-muted self-end pb-1 pl-3 text-xs leading-tight font-medium">Effects</span>
    </div>
  );
}

/** A phone's stand-in for the table's head. */
export function SortChips({ own, totals, ...sorting }: ColumnsProps): ReactNode {
  return (
    <div role="group" aria-label="Sort" className="flex items-center gap-1.5">
      <span className="text-muted text-xs">Sort</span>
      {[...own, ...totals, NAME].map((column) => (
        <SortButton
          key={column.heading}
          column={column}
          {...sorting}
          className="aria-pressed:border-accent min-h-9 items-center rounded-full border px-2.5"
        />
      ))}
    </div>
  );
}
