import { memo, type ReactNode } from 'react';
import { nameOf } from '@/lib/catalog/search';
import { describeEffect } from '@/lib/report/effect';
import type { Cell } from './cells';
import type { Option } from './option';
import { Caution, Chosen, factsOf, Objection, OptionName } from './remarks';
import type { Trial } from './trial';

interface LineProps {
  option: Option;
  trial: Trial;
}

interface OptionRowProps extends LineProps {
  id: string;
  active: boolean;
  /** The table's own columns, or null in a phone's list. */
  columns: readonly Cell[] | null;
  sortedBy?: string;
  onChoose: (option: Option) => void;
  onPoint: (option: Option) => void;
}

/** The header and every row share `--columns`. */
export const TABLE_LINE = 'grid grid-cols-(--columns) gap-x-2 border-l-3 border-l-transparent pr-4 pl-3.25';

/** A mouse reads the rest at the foot of the table, by pointing. A finger cannot. */
const ONE_LINE = 'not-pointer-coarse:truncate';

function ListLines({ option, trial, sortedBy }: LineProps & { sortedBy?: string }): ReactNode {
  const facts = factsOf(option);
  const figures = trial.own.filter(({ text, caption, heading }) => text && (!caption || heading === sortedBy));
  return (
    <>
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <OptionName option={option} />{' '}
        {option.current ? (
          <Chosen />
        ) : (
          <span className="max-sm:text-xs">{describeEffect(trial.effect) || 'No change in the totals'}</span>
        )}
      </div>
      <Caution option={option} />
      {figures.length > 0 && (
        <p className="text-muted flex flex-wrap gap-x-3 text-xs">
          {figures.map(({ heading, text }) => (
            <span key={heading}>
              {heading} <span className="text-ink">{text}</span>{' '}
            </span>
          ))}
        </p>
      )}
      {facts && <p className="text-muted text-xs">{facts}</p>}
      <Objection trial={trial} />
    </>
  );
}

function TableCell({ cell }: { cell: Cell | undefined }): ReactNode {
  return (
    <span data-column={cell?.heading} className="text-right wrap-anywhere">
      {cell?.text ? (
        <>
          <span className="sr-only">{cell.heading} </span>
          {cell.text}{' '}
        </>
      ) : (
        <span aria-hidden className="text-muted">
          –
        </span>
      )}
    </span>
  );
}

function TableCells({ option, trial, columns }: LineProps & { columns: readonly Cell[] }): ReactNode {
  // A plant's own columns have said what becomes of performance.
  const shifts =
    !columns.some(({ heading }) => heading === 'Accel') &&
    describeEffect({ ...trial.effect, cost: 0, weight: 0, spaces: 0 });
  return (
    <>
      <OptionName option={option} />{' '}
      {columns.map(({ heading }, index) => (
        <TableCell key={heading} cell={trial.own[index]} />
      ))}
      {trial.totals.map((cell) => (
        <TableCell key={cell.heading} cell={cell} />
      ))}
      <div className="flex min-w-0 gap-x-2 pt-0.5 pl-3 text-xs pointer-coarse:flex-wrap">
        {option.current && <Chosen />}
        {shifts && <span className="max-w-[85%] shrink-0">{shifts} </span>}
        <Objection trial={trial} className={ONE_LINE} />
        <span className={`text-muted ${trial.objections.length > 0 ? 'not-pointer-coarse:sr-only' : ONE_LINE}`}>
          {factsOf(option)}
        </span>
      </div>
      <Caution option={option} />
    </>
  );
}

/** One option with what it would do. */
export const OptionRow = memo(function OptionRow(props: OptionRowProps): ReactNode {
  const { id, option, trial, active, columns, sortedBy, onChoose, onPoint } = props;
  const layout = columns
    ? `${TABLE_LINE} border-b border-b-line/50 py-0.75 pointer-coarse:py-2.5`
    : 'space-y-0.5 border-b border-l-3 border-b-line/50 border-l-transparent py-2 pr-4 pl-3.25';
  return (
    <div
      id={id}
      role="option"
      aria-selected={active}
      data-item={option.item.id}
      data-name={nameOf(option)}
      onClick={() => onChoose(option)}
      onPointerMove={({ pointerType }) => pointerType === 'mouse' && onPoint(option)}
      className={`aria-selected:border-l-accent aria-selected:bg-sunken relative cursor-pointer scroll-mt-16 scroll-mb-6 text-sm ${layout}`}
    >
      {columns ? (
        <TableCells option={option} trial={trial} columns={columns} />
      ) : (
        <ListLines option={option} trial={trial} sortedBy={sortedBy} />
      )}
    </div>
  );
});

/** All that a table's row has no room for. Its height is fixed, so that the rows never move under the mouse. */
export function PointedOption({ option, trial }: LineProps): ReactNode {
  return (
    <div
      aria-hidden
      className="bg-ground h-17 shrink-0 overflow-hidden border-t px-4 py-1.5 text-xs pointer-coarse:hidden"
    >
      <p>
        <OptionName option={option} /> <span className="mx-2">{describeEffect(trial.effect)}</span>{' '}
        <span className="text-muted">{factsOf(option)}</span>
      </p>
      <Objection trial={trial} />
    </div>
  );
}
