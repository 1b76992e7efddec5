import { useMemo, type ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import { displayName } from '@/lib/design/queries';
import type { Input, InputVehicle } from '@/lib/notation/input';
import { marksWithin } from '@/lib/notation/mend';
import { linesOf } from '@/lib/report/summary';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { figuresOf } from '@/lib/stats/figures';
import { plural } from '@/lib/stats/words';
import { Mender, UndoMend } from './mender';
import { SkippedList } from './skipped-list';
import { useMending, type Mending } from './use-mending';

const MOST_SHOWN = 5;

function VehicleText({
  vehicle,
  ruleset,
  mending,
}: {
  vehicle: InputVehicle;
  ruleset: Ruleset;
  mending: Mending;
}): ReactNode {
  const marks = useMemo(() => marksWithin(vehicle), [vehicle]);
  const ledger = useMemo(() => linesOf(figuresOf(vehicle.design, ruleset)), [vehicle, ruleset]);
  const title = `${displayName(vehicle.design)}, as it was read`;
  return (
    <section aria-label={title} className="space-y-1">
      <h3 className="caption wrap-anywhere">
        <bdi>{displayName(vehicle.design)}</bdi>, as it was read
      </h3>
      <Mender mending={mending} span={vehicle} marks={marks} ledger={ledger} />
    </section>
  );
}

interface InputMenderProps {
  /** What is in the paste box, and how that was read. */
  text: string;
  input: Input;
  ruleset: Ruleset;
  onText: (text: string) => void;
}

/** What goes under a paste box: why it cannot be read, what was skipped, and the text of a lone vehicle or of each in doubt. */
export function InputMender({ text, input, ruleset, onText }: InputMenderProps): ReactNode {
  const mending = useMending(text, input, onText);
  const written = input.ok ? input.vehicles.filter(({ start, end }) => end > start) : [];
  const shown = written.filter(
    (vehicle) => written.length === 1 || [vehicle, ...vehicle.variants].some(({ design }) => design.doubts),
  );
  return (
    <div className="space-y-3 empty:hidden">
      {!input.ok && input.skipped.length === 0 && text.trim() && <Notice tone="warning">{input.message}</Notice>}
      <SkippedList skipped={input.skipped} mending={mending} />
      {shown.slice(0, MOST_SHOWN).map((vehicle, index) => (
        <VehicleText key={index} vehicle={vehicle} ruleset={ruleset} mending={mending} />
      ))}
      {shown.length > MOST_SHOWN && (
        <p className="text-muted text-sm">After these, {plural(shown.length - MOST_SHOWN, 'more vehicle')} to mend.</p>
      )}
      <UndoMend mending={mending} />
    </div>
  );
}
