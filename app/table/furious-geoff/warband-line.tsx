import type { ReactNode } from 'react';
import { addressOf } from '@/app/_offline/edition';
import { checkWarband, summaryOf, warbandName, type Warband } from '@/lib/games/furious-geoff/warband';
import { BUILDER } from './addresses';

/** A warband in a list. One with an id in the garage links to the builder. */
export function WarbandLine({
  warband,
  id,
  children,
}: {
  warband: Warband;
  id?: string;
  children?: ReactNode;
}): ReactNode {
  const name = warbandName(warband);
  return (
    <div className="flex items-center gap-2 py-2 text-sm">
      <div className="min-w-0 grow wrap-anywhere">
        <p className="text-base font-medium">
          {id ? (
            <a href={addressOf(`${BUILDER}?id=${encodeURIComponent(id)}`)} className="link">
              {name}
            </a>
          ) : (
            name
          )}
        </p>
        <p className="text-muted text-xs">
          {checkWarband(warband).length > 0 && <strong className="text-bad font-semibold">Not legal. </strong>}
          {summaryOf(warband)}
        </p>
      </div>
      {children}
    </div>
  );
}
