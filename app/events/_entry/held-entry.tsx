import { useState, type ReactNode } from 'react';
import type { Printable } from '@/app/_components/print/pdf-button';
import { PrintControl } from '@/app/_components/print/print-control';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Notice } from '@/app/_components/ui/notice';
import { useAction } from '@/app/_components/ui/use-action';
import type { HeldKey } from '@/app/_storage/event-keys';
import { send } from '@/app/events/_client/api';
import { readDraft, writeDraft } from '@/app/events/_client/draft';
import { encodeLink } from '@/lib/design/link';
import type { EntryFields } from '@/lib/events/fields';
import { entryParticulars } from '@/lib/events/sheet';
import type { EventView, FullEntry } from '@/lib/events/views';
import { EntryDetails, EntrySummary } from './entry-details';
import { entryDraftName, type EntryDraft } from './entry-draft';
import { EntryForm } from './entry-form';
import { entryLink } from './entry-link';
import { useEventRuleset } from './use-ruleset';

interface HeldEntryProps {
  event: EventView;
  refresh: () => Promise<void>;
  entry: FullEntry;
  held: HeldKey;
  onWithdrawn: () => void;
}

/** A design back from the builder is meant for the browser's own entry, unless the draft says otherwise. */
function isReplacing({ entryId, source }: Partial<EntryDraft>, { id, borrowed }: HeldKey): boolean {
  return entryId === undefined ? source === 'design' && !borrowed : entryId === id;
}

export function HeldEntry({ event, entry, held, refresh, onWithdrawn }: HeldEntryProps): ReactNode {
  const ruleset = useEventRuleset(event);
  const draftName = entryDraftName(event.id);
  // The revision that the player set out to replace.
  const [replacing, setReplacing] = useState(() => (isReplacing(readDraft(draftName), held) ? entry.revision : null));
  const { busy, failure, run } = useAction();
  const { report } = entry;
  const path = `/${event.id}/entries/${held.id}`;
  const inPlay = event.inPlay.includes(entry.id);
  const isInDuel = event.inDuel?.includes(entry.id);
  const canChange = event.open && !inPlay;
  const entered: Printable['entered'] = {
    ...entryParticulars(entry, event.name),
    fetchPdf: (query) => send('GET', `${path}/sheet.pdf?${query}`, held.key),
  };
  const startReplacing = (): void => {
    writeDraft(draftName, { entryId: entry.id });
    setReplacing(entry.revision);
  };
  const stopReplacing = (): void => {
    writeDraft(draftName, {});
    setReplacing(null);
  };
  const replace = async (fields: EntryFields): Promise<void> => {
    await send('PUT', path, held.key, { ...fields, revision: replacing }).finally(refresh);
    stopReplacing();
  };
  const withdraw = async (): Promise<void> => {
    if (!confirm(`Withdraw ${entry.player}’s entry?`)) return;
    await send('DELETE', path, held.key);
    onWithdrawn();
    await refresh();
  };

  if (replacing !== null && canChange) {
    return (
      <div className="space-y-4">
        {replacing !== entry.revision && (
          <Notice tone="warning" className="items-start">
            This entry has changed since you began editing. It is now:
            <EntrySummary entry={entry} />
            <Button size="sm" className="mt-2" onClick={() => setReplacing(entry.revision)}>
              Carry on with mine
            </Button>
          </Notice>
        )}
        <Notice tone="info">
          You are replacing {report?.name ?? 'your entry on foot'}, which stands until the new entry is accepted.
        </Notice>
        <EntryForm event={event} entry={entry} onSubmit={replace}>
          <Button onClick={stopReplacing}>Keep the old one</Button>
        </EntryForm>
      </div>
    );
  }
  return (
    <div className="space-y-3">
      <EntrySummary entry={entry} />
      {entry.status === 'failed' && (
        <Notice tone="error">
          Under the event’s rules as they are now, this entry fails. {entry.outstanding[0]}{' '}
          {canChange ? 'Replace it, or ask the referee.' : 'Ask the referee.'}
        </Notice>
      )}
      <div className="flex flex-wrap gap-2">
        {isInDuel && (
          <ButtonLink href={entryLink({ url: `/events/${event.id}/duel/play` }, held)} variant="primary">
            {event.finished ? 'Final state and repair bill' : 'Join the duel'}
          </ButtonLink>
        )}
        {report && (
          <>
            {!isInDuel && <ButtonLink href={`/play#${encodeLink({ ...ruleset, ...report })}`}>Play</ButtonLink>}
            <PrintControl vehicle={() => ({ design: report.design, ruleset, entered })} />
          </>
        )}
        {canChange && <Button onClick={startReplacing}>Replace</Button>}
        <CopyButton text={entryLink(event, held)}>Copy my secret link</CopyButton>
        {canChange && (
          <Button variant="danger" disabled={busy} onClick={() => run(withdraw)}>
            Withdraw
          </Button>
        )}
      </div>
      {failure}
      <p className="text-muted text-sm">
        Only you and the referee can see this. Your secret link opens it on another device.
        {event.open &&
          inPlay &&
          (event.inDuel?.includes(entry.id)
            ? ' It is in the duel, so it cannot be changed now.'
            : ' It is on the scoreboard, so only the referee can change it now.')}
      </p>
      {report && (
        <details open={!!entry.note}>
          <summary className="py-2 text-sm font-medium">Your vehicle in full</summary>
          <EntryDetails entry={entry} ruleset={ruleset} />
        </details>
      )}
    </div>
  );
}
