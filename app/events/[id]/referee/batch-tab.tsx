import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { InputMender } from '@/app/_components/reading/input-mender';
import { PasteBox } from '@/app/_components/reading/paste-box';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { entryLink } from '@/app/events/_entry/entry-link';
import { useEventRuleset } from '@/app/events/_entry/use-ruleset';
import { matchRows, type RowFields } from '@/lib/events/batch';
import type { EntryFields } from '@/lib/events/fields';
import { inspect } from '@/lib/events/inspection';
import { parseInput } from '@/lib/notation/input';
import { plural } from '@/lib/stats/words';
import { BatchRow, COLUMNS } from './batch-row';
import type { DeskProps } from './context';
import { playerKey } from './player-keys';
import { useBatch } from './use-batch';

export function BatchTab(desk: DeskProps): ReactNode {
  const { event } = desk;
  const ruleset = useEventRuleset(event);
  const { text, rows: earlier, save, enterAll, busy, failure, delay } = useBatch(desk);
  const settled = useDeferredValue(text);
  const input = useMemo(() => (settled.trim() ? parseInput(settled, ruleset) : null), [settled, ruleset]);
  const vehicles = useMemo(() => (input?.ok ? input.vehicles : []), [input]);
  const inspections = useMemo(
    () =>
      vehicles.map((one) => ({
        weapons: inspect(one, 'weapons', ruleset),
        mobility: inspect(one, 'mobility', ruleset),
      })),
    [vehicles, ruleset],
  );
  const { rows, spare } = useMemo(() => matchRows(vehicles, earlier), [vehicles, earlier]);
  const entered = new Map(event.entries.map((entry) => [entry.id, entry]));
  const lines = rows.flatMap((row, index) => {
    const [vehicle, inspection] = [vehicles[index], inspections[index]?.[row.firepower]];
    return vehicle && inspection ? { row, vehicle, inspection, entry: entered.get(row.entryId ?? '') } : [];
  });
  const ready = new Map(
    lines.flatMap(({ row, vehicle, inspection: { faults }, entry }): [[typeof row, EntryFields]] | [] => {
      const { player, firepower, note } = row;
      if (entry || !player.trim() || (faults.length > 0 && !note.trim())) return [];
      const source = vehicle.text === null ? { design: vehicle.design } : { text: vehicle.text };
      return [[row, { player, firepower, note: faults.length > 0 ? note : null, ...source }]];
    }),
  );
  const unfinished = [...ready.keys()].filter(({ entryId }) => entryId).length;
  const setText = (next: string): void => save({ text: next, rows: next.trim() ? earlier : [] });
  // An edited row is another entry than the one that was sent.
  const edit = (index: number, part: Partial<RowFields>): void => {
    const edited = rows.map((row, at) =>
      at === index ? { ...row, ...part, entryId: undefined, problem: undefined } : row,
    );
    save({ text, rows: [...edited, ...spare] });
  };

  return (
    <fieldset disabled={busy} className="min-w-0 space-y-4">
      <p className="text-muted text-sm">
        Paste the stat blocks that players sent you, as many as you like. The deadline does not bind you. Each player’s
        secret link stays under Entries, in this browser.
      </p>
      <PasteBox text={text} onChange={setText} className="h-40" />
      {input && <InputMender text={settled} input={input} ruleset={ruleset} onText={setText} />}
      {lines.length > 0 && (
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
              {lines.map(({ row, inspection, entry }, index) => {
                const key = entry && playerKey(event.id, entry.id);
                return (
                  <BatchRow
                    key={index}
                    {...inspection}
                    own={entry ? { ...row, player: entry.player, firepower: entry.firepower } : row}
                    entered={!!entry}
                    link={key ? entryLink(event, key) : undefined}
                    problem={row.problem}
                    ruleset={ruleset}
                    onChange={(part) => edit(index, part)}
                  />
                );
              })}
            </tbody>
          </table>
          {failure}
          {!busy && unfinished > 0 && (
            <Notice tone="warning">
              {plural(unfinished, 'vehicle')} of this batch {unfinished === 1 ? 'is' : 'are'} not in the event. Go on,
              and none will be entered twice.
            </Notice>
          )}
          <div className="flex flex-wrap items-center gap-3">
            <Button
              variant="primary"
              disabled={ready.size === 0 || settled !== text}
              onClick={() => enterAll([...rows, ...spare], ready)}
            >
              {busy ? 'Entering…' : `Enter ${plural(ready.size, 'vehicle')}`}
            </Button>
            <p role="status" className="text-muted text-sm">
              {busy
                ? `${ready.size} to go. ${delay}`
                : 'Each needs its player’s name, and one that fails needs your note.'}
            </p>
          </div>
        </>
      )}
    </fieldset>
  );
}
