import type { Entry as EntryRow } from '@/lib/generated/sqlite/client';
import type { PrintOptions } from '@/lib/sheet/options';
import type { Sheet } from '@/lib/sheet/pages';
import type { StoredEvent } from './store';
import { fullEntry } from './views';

export interface EventSheets {
  readonly event: StoredEvent;
  readonly rows: readonly EntryRow[];
}

/** Every entry's record sheet. An exterior card goes by its player's name, as it does on the event's page. */
export function* sheetsOfEvent({ event, rows }: EventSheets, { view }: Partial<PrintOptions>): Generator<Sheet> {
  const { ruleset, settings } = event;
  for (const row of rows) {
    const { report, player, note, firepower, status } = fullEntry(row, event);
    if (!report) continue;
    const shown = view === 'exterior' ? { ...report, design: { ...report.design, name: player } } : report;
    const entry = { event: settings.name, firepower, admitted: status === 'admitted' };
    yield { report: shown, ruleset, player, refereeNote: note ?? undefined, entry };
  }
}
