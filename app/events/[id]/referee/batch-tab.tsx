import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { InputMender } from '@/app/_components/reading/input-mender';
import { PasteBox } from '@/app/_components/reading/paste-box';
import { Button } from '@/app/_components/ui/button';
import { enter, newAttempt } from '@/app/events/_client/api';
import { useDraft } from '@/app/events/_client/draft';
import { useAction } from '@/app/_components/ui/use-action';
import { entryLink } from '@/app/events/_entry/entry-link';
import { useEventRuleset } from '@/app/events/_entry/use-ruleset';
import { canKill, inspect } from '@/lib/events/inspection';
import { parseInput, type Vehicle } from '@/lib/notation/input';
import { plural } from '@/lib/stats/format';
import { BatchRow, COLUMNS, type RowFields } from './batch-row';
import type { DeskProps } from './context';

interface Outcome {
  readonly entryId?: string;
  readonly link?: string;
  readonly problem?: string;
}

/** A row keeps its player while its stat block is mended, and while others are pasted around it. */
function keyOf(vehicle: Vehicle, all: readonly Vehicle[]): string {
  const { name } = vehicle.design;
  return `${name}#${all.filter(({ design }) => design.name === name).indexOf(vehicle)}`;
}

function blankRow({ design }: Vehicle): RowFields {
  return { player: design.designer, firepower: canKill(design) ? 'weapons' : 'mobility', note: '' };
}

export function BatchTab({ event, refereeKey, refresh }: DeskProps): ReactNode {
  const ruleset = useEventRuleset(event);
  const blank = { text: '', fields: {} as Record<string, RowFields>, outcomes: {} as Record<string, Outcome> };
  const [{ text, fields, outcomes }, change] = useDraft(`batch:${event.id}`, blank);
  const [attempt] = useState(newAttempt);
  const { busy, run } = useAction();
  const settled = useDeferredValue(text);
  const input = useMemo(() => (settled.trim() ? parseInput(settled, ruleset) : null), [settled, ruleset]);
  const inspected = useMemo(
    () =>
      (input?.ok ? input.vehicles : []).map((vehicle, _, all) => ({
        vehicle,
        key: keyOf(vehicle, all),
        by: { weapons: inspect(vehicle, 'weapons', ruleset), mobility: inspect(vehicle, 'mobility', ruleset) },
      })),
    [input, ruleset],
  );
  const rows = inspected.map(({ vehicle, key, by }) => {
    const own = fields[key] ?? blankRow(vehicle);
    const { entryId, link, problem } = outcomes[key] ?? {};
    const entered = event.entries.some(({ id }) => id === entryId);
    return { vehicle, key, own, problem, link: entered ? link : undefined, ...by[own.firepower] };
  });
  const ready = rows.filter(
    ({ own, link, objections }) => !link && own.player.trim() && (objections.length === 0 || own.note.trim()),
  );

  const enterReady = async (): Promise<void> => {
    const results = { ...outcomes };
    for (const { key, vehicle, own, objections } of ready) {
      const note = objections.length > 0 ? own.note : null;
      const source = vehicle.text === null ? { design: vehicle.design } : { text: vehicle.text };
      results[key] = await enter(event.id, { ...own, note, ...source }, attempt, refereeKey).then(
        ({ id, entryKey }) => ({ entryId: id, link: entryLink(event, { id, key: entryKey }) }),
        ({ message }: Error) => ({ problem: message }),
      );
    }
    change({ outcomes: results });
    await refresh();
  };

  return (
    <div className="space-y-4">
      <p className="text-muted text-sm">
        Paste the stat blocks that players sent you, as many as you like. The deadline does not bind you.
      </p>
      <PasteBox text={text} onChange={(next) => change(next.trim() ? { text: next } : blank)} className="h-40" />
      {input && (
        <InputMender text={settled} input={input} ruleset={ruleset} onText={(next) => change({ text: next })} />
      )}
      {rows.length > 0 && (
        <>
          <table aria-label="Pasted vehicles" className="block text-left text-sm">
            <thead className="block max-md:sr-only">
              <tr className={`caption pb-1 *:font-semibold ${COLUMNS}`}>
                <th>Vehicle</th>
                <th>Player</th>
                <th>Firepower</th>
                <th>Inspection</th>
              </tr>
            </thead>
            <tbody className="block">
              {rows.map(({ key, ...row }) => (
                <BatchRow
                  key={key}
                  {...row}
                  ruleset={ruleset}
                  onChange={(part) => change({ fields: { ...fields, [key]: { ...row.own, ...part } } })}
                />
              ))}
            </tbody>
          </table>
          <div className="flex flex-wrap items-center gap-3">
            <Button variant="primary" disabled={busy || ready.length === 0} onClick={() => run(enterReady)}>
              {busy ? 'Entering…' : `Enter ${plural(ready.length, 'vehicle')}`}
            </Button>
            <p className="text-muted text-sm">Each needs its player’s name, and one that fails needs your note.</p>
          </div>
        </>
      )}
    </div>
  );
}
