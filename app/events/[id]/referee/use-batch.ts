import { useState } from 'react';
import { useAction, type AsyncAction } from '@/app/_components/ui/use-action';
import { deskShelf } from '@/app/_storage/event-keys';
import { enter, newClaim, statusOf, wasRefused } from '@/app/events/_client/api';
import { readDraft, writeDraft } from '@/app/events/_client/draft';
import { keyInLink } from '@/app/events/_entry/entry-link';
import type { BatchRow } from '@/lib/events/batch';
import type { EntryFields } from '@/lib/events/fields';
import type { DeskProps } from './context';
import { keepPlayerKey, playerKey } from './player-keys';

const PAUSE_MS = 3000;
const MOST_FAILURES = 3;

interface Batch {
  readonly text: string;
  readonly rows: readonly BatchRow[];
}

interface BatchState extends Batch, Omit<AsyncAction, 'run'> {
  /** What the batch is waiting for, if anything. */
  readonly delay: string;
  save(batch: Batch): void;
  /** Enters the rows that have fields here, in turn. */
  enterAll(rows: readonly BatchRow[], fields: ReadonlyMap<BatchRow, EntryFields>): void;
}

/** The first release kept the paste and its links for as long as the tab was open. */
function tabsBatch(eventId: string): Batch {
  const { text = '', outcomes = {} } = readDraft<{ text: string; outcomes: Record<string, { link?: string }> }>(
    `batch:${eventId}`,
  );
  for (const { link = '' } of Object.values(outcomes)) {
    const key = keyInLink(link);
    if (key && !playerKey(eventId, key.id)) keepPlayerKey(eventId, key);
  }
  return { text, rows: [] };
}

function keptBatch(eventId: string): Batch {
  const { text, rows }: Partial<Batch> = Object(deskShelf.get(`${eventId}/batch`));
  return typeof text === 'string' && Array.isArray(rows) ? { text, rows } : tabsBatch(eventId);
}

/** A paste and its progress. Each step is stored before it is taken, so a closed tab can go on where it stopped. */
export function useBatch({ event, refereeKey, refresh }: DeskProps): BatchState {
  const [batch, setBatch] = useState(() => keptBatch(event.id));
  const [delay, setDelay] = useState('');
  const { run, ...action } = useAction();
  const save = (next: Batch): void => {
    setBatch(next);
    try {
      deskShelf.set(`${event.id}/batch`, next);
    } catch {
      writeDraft(`batch:${event.id}`, { text: next.text });
    }
  };

  /** Gives the reason if the entry is refused, and throws if the server stays away. */
  const deliver = async (fields: EntryFields, claim: { id: string; key: string }): Promise<string | null> => {
    for (let failures = 0; ;) {
      const error: Error | null = await enter(event.id, fields, claim, refereeKey).then(
        () => null,
        (cause) => cause,
      );
      const isLimited = statusOf(error) === 429;
      if (!error || (wasRefused(error) && !isLimited)) return error && error.message;
      if (!isLimited && ++failures === MOST_FAILURES) throw new Error(`The batch has stopped. ${error.message}`);
      setDelay(isLimited ? 'Waiting out the server’s limit on writes, which takes up to a minute.' : 'Trying again.');
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  };

  const enterAll: BatchState['enterAll'] = (all, fieldsOf) =>
    run(async () => {
      const jobs = all.flatMap((row, index) => {
        const fields = fieldsOf.get(row);
        return fields
          ? { row, index, fields, claim: (row.entryId && playerKey(event.id, row.entryId)) || newClaim() }
          : [];
      });
      const rows = [...all];
      for (const { row, index, claim } of jobs) {
        keepPlayerKey(event.id, claim);
        rows[index] = { ...row, entryId: claim.id, problem: undefined };
      }
      save({ text: batch.text, rows: [...rows] });
      try {
        for (const { row, index, fields, claim } of jobs) {
          const problem = await deliver(fields, claim);
          setDelay('');
          if (problem === null) continue;
          rows[index] = { ...row, entryId: undefined, problem };
          save({ text: batch.text, rows: [...rows] });
        }
      } finally {
        setDelay('');
        await refresh();
      }
    });

  return { ...batch, ...action, delay, save, enterAll };
}
