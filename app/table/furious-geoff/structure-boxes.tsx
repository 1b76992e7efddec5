import type { ReactNode } from 'react';

/** A box for each structure point, with those lost filled in. */
export function StructureBoxes({ total, left = total }: { total: number; left?: number }): ReactNode {
  return (
    <span role="img" aria-label={`${left} of ${total} structure points`} className="inline-flex shrink-0 gap-0.5">
      {Array.from({ length: total }, (_, box) => (
        <span
          key={box}
          className={`border-ink size-3.5 rounded-xs border print:size-6 ${box < left ? '' : 'bg-ink'}`}
        />
      ))}
    </span>
  );
}
