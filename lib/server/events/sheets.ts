import { entryParticulars } from '@/lib/events/sheet';
import type { Entry as EntryRow } from '@/lib/generated/sqlite/client';
import type { RecordSheet } from '@/lib/sheet/pages';
import type { StoredEvent } from './store';
import { inspectedEntry } from './views';

export interface EventSheets {
  readonly event: StoredEvent;
  readonly rows: readonly EntryRow[];
}

/** Every entry's record sheet. */
export function* sheetsOfEvent({ event, rows }: EventSheets): Generator<RecordSheet> {
  const { ruleset, settings } = event;
  for (const row of rows) {
    const entry = inspectedEntry(row, event);
    if (entry.report) yield { report: entry.report, ruleset, ...entryParticulars(entry, settings.name) };
  }
}
