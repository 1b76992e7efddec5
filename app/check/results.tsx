import { useMemo, useState, type ReactNode } from 'react';
import { UndoMend } from '@/app/_components/reading/mender';
import { SkippedList } from '@/app/_components/reading/skipped-list';
import { useMending } from '@/app/_components/reading/use-mending';
import { Notice } from '@/app/_components/ui/notice';
import { checkReading } from '@/lib/notation/check-text';
import { parseInput, type InputVehicle } from '@/lib/notation/input';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';
import type { CheckDraft } from './draft';
import { VehicleResult, type CheckedVehicle } from './vehicle-result';
import { VehicleTable } from './vehicle-table';

/** Each vehicle, followed by its options. */
function checkAll(vehicles: readonly InputVehicle[], ruleset: Ruleset): CheckedVehicle[] {
  return vehicles.flatMap((base) =>
    [base, ...base.variants].map((vehicle) => ({ base, vehicle, ruleset, report: checkReading(vehicle, ruleset) })),
  );
}

interface ResultsProps {
  draft: CheckDraft;
  onText: (text: string) => void;
  /** The place under the paste box, which stays in view beside the ledger on a wide screen. */
  margin: HTMLElement | null;
}

export function Results({ draft, onText, margin }: ResultsProps): ReactNode {
  const { text, rules, division } = draft;
  const ruleset = useMemo(() => resolveRuleset({ rules, division }), [rules, division]);
  const input = useMemo(() => parseInput(text, ruleset), [text, ruleset]);
  const checked = useMemo(() => checkAll(input.ok ? input.vehicles : [], ruleset), [input, ruleset]);
  const mending = useMending(text, input, onText);
  const [chosen, setChosen] = useState(0);
  const shown = checked[chosen] ?? checked[0];
  return (
    <>
      {!input.ok && input.skipped.length === 0 && <Notice tone="warning">{input.message}</Notice>}
      {checked.length > 1 && (
        <VehicleTable
          skipped={input.skipped.length}
          checked={checked}
          ruleset={ruleset}
          shown={shown}
          onShow={setChosen}
        />
      )}
      <SkippedList skipped={input.skipped} mending={mending} />
      {shown ? <VehicleResult {...shown} mending={mending} margin={margin} /> : <UndoMend mending={mending} />}
    </>
  );
}
