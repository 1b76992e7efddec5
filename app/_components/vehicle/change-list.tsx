import type { ReactNode } from 'react';
import { describeChange, type DesignDifference, type Changes } from '@/lib/report/changes';

const MARKS: Readonly<Record<DesignDifference['kind'], string>> = { added: '+', removed: '−', changed: '•' };

/** A longer list is folded, so that it does not bury the vehicle. */
const MOST_SHOWN = 10;

function Items({ changes }: { changes: readonly DesignDifference[] }): ReactNode {
  return (
    <ul className="gap-x-8 md:columns-2">
      {changes.map((change, index) => (
        <li key={index} className="flex break-inside-avoid gap-2 py-0.5 wrap-anywhere">
          <span aria-hidden className="text-muted w-3 shrink-0 text-center font-semibold">
            {MARKS[change.kind]}
          </span>
          {describeChange(change)}
        </li>
      ))}
    </ul>
  );
}

export function ChangeList({ parts, totals }: Changes): ReactNode {
  return (
    <div className="text-sm normal-nums">
      {parts.length > 0 && <Items changes={parts.slice(0, MOST_SHOWN)} />}
      {parts.length > MOST_SHOWN && (
        <details>
          <summary className="py-1 font-medium">And {parts.length - MOST_SHOWN} more</summary>
          <Items changes={parts.slice(MOST_SHOWN)} />
        </details>
      )}
      {totals.length > 0 && (
        <ul className="text-muted mt-2 flex flex-wrap gap-x-6 gap-y-1 border-t pt-2">
          {totals.map(({ text }) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
