import { useMemo, type ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import type { Skipped } from '@/lib/notation/read';
import { number } from '@/lib/stats/format';
import { Mender } from './mender';
import type { Mending } from './use-mending';

const MOST_SHOWN = 20;

function SkippedVehicle({ skipped, mending }: { skipped: Skipped; mending: Mending }): ReactNode {
  const marks = useMemo(() => (skipped.mark ? [skipped.mark] : []), [skipped]);
  return (
    <Notice tone="warning">
      <p className="mb-2 last:mb-0">
        <strong className="font-semibold">Not judged.</strong> {skipped.reason}
      </p>
      {skipped.mark && <Mender mending={mending} span={skipped} marks={marks} ledger={null} />}
    </Notice>
  );
}

/** What looks like a vehicle and cannot be judged. A misspelt body can be mended here. */
export function SkippedList({ skipped, mending }: { skipped: readonly Skipped[]; mending: Mending }): ReactNode {
  return (
    skipped.length > 0 && (
      <section aria-label="Not judged" className="space-y-2">
        {skipped.slice(0, MOST_SHOWN).map((one, index) => (
          <SkippedVehicle key={index} skipped={one} mending={mending} />
        ))}
        {skipped.length > MOST_SHOWN && <p className="text-sm">And {number(skipped.length - MOST_SHOWN)} more.</p>}
      </section>
    )
  );
}
