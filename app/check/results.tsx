import { useMemo, useState, type ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import { checkReading } from '@/lib/notation/check-text';
import { parseInput } from '@/lib/notation/input';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import type { Draft } from './draft';
import { VehicleResult } from './vehicle-result';
import { VehicleTable } from './vehicle-table';

export function Results({ draft, onText }: { draft: Draft; onText: (text: string) => void }): ReactNode {
  const { text, rules, division } = draft;
  const ruleset = useMemo(() => resolveRuleset({ rules, division }), [rules, division]);
  const input = useMemo(() => parseInput(text, ruleset), [text, ruleset]);
  const reports = useMemo(
    () => (input.ok ? input.vehicles.map((vehicle) => checkReading(vehicle, ruleset)) : []),
    [input, ruleset],
  );
  const [chosen, setChosen] = useState(0);
  if (!input.ok) return <Notice tone="warning">{input.message}</Notice>;

  const shown = chosen < reports.length ? chosen : 0;
  const [vehicle, report] = [input.vehicles[shown], reports[shown]];
  return (
    <>
      {reports.length > 1 && <VehicleTable reports={reports} ruleset={ruleset} shown={shown} onShow={setChosen} />}
      {vehicle && report && (
        <VehicleResult vehicle={vehicle} report={report} ruleset={ruleset} text={text} onText={onText} />
      )}
    </>
  );
}
