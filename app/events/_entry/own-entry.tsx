import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { PrintControl } from '@/app/_components/print/print-control';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Notice } from '@/app/_components/ui/notice';
import { keepEvent, keptEvent, type EntryKey } from '@/app/_storage/event-keys';
import { enter, newAttempt, send } from '@/app/events/_client/api';
import { readDraft, writeDraft } from '@/app/events/_client/draft';
import { dropFragment } from '@/app/events/_client/fragment';
import { useAction } from '@/app/_components/ui/use-action';
import { encodeLink } from '@/lib/design/link';
import type { EntryFields } from '@/lib/events/fields';
import type { EventView, FullEntry } from '@/lib/events/views';
import { EntryDetails, EntrySummary } from './entry-details';
import { entryDraftName, type EntryDraft } from './entry-draft';
import { EntryForm } from './entry-form';
import { entryLink, keyInFragment } from './entry-link';
import { useEventRuleset } from './use-ruleset';

interface OwnEntryProps {
  event: EventView;
  refresh: () => Promise<void>;
}

interface HeldEntryProps extends OwnEntryProps {
  entry: FullEntry;
  held: EntryKey;
  onWithdrawn: () => void;
}

function HeldEntry({ event, entry, held, refresh, onWithdrawn }: HeldEntryProps): ReactNode {
  const ruleset = useEventRuleset(event);
  const draftName = entryDraftName(event.id);
  // The revision that the player set out to replace. A design back from the builder means that they already have.
  const [replacing, setReplacing] = useState(() => (readDraft<EntryDraft>(draftName).source ? entry.revision : null));
  const { busy, failure, run } = useAction();
  const { report } = entry;
  const path = `/${event.id}/entries/${held.id}`;
  const stopReplacing = (): void => {
    writeDraft(draftName, {});
    setReplacing(null);
  };
  const replace = async (fields: EntryFields): Promise<void> => {
    await send('PUT', path, held.key, { ...fields, revision: replacing }).finally(refresh);
    stopReplacing();
  };
  const withdraw = async (): Promise<void> => {
    if (!confirm('Withdraw your entry?')) return;
    await send('DELETE', path, held.key);
    await refresh();
    onWithdrawn();
  };

  if (replacing !== null && event.open) {
    return (
      <div className="space-y-4">
        {replacing !== entry.revision && (
          <Notice tone="warning" className="items-start">
            This entry was changed elsewhere while you were editing. It is now:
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
          Under the event’s rules as they are now, this entry fails. {entry.objections[0]} Replace it, or ask the
          referee.
        </Notice>
      )}
      <div className="flex flex-wrap gap-2">
        {report && (
          <>
            <ButtonLink href={`/play#${encodeLink({ ...ruleset, ...report })}`}>Play</ButtonLink>
            <PrintControl vehicle={() => ({ design: report.design, ruleset })} />
          </>
        )}
        {event.open && <Button onClick={() => setReplacing(entry.revision)}>Replace</Button>}
        <CopyButton text={entryLink(event, held)}>Copy my secret link</CopyButton>
        {event.open && (
          <Button variant="danger" disabled={busy} onClick={() => run(withdraw)}>
            Withdraw
          </Button>
        )}
      </div>
      {failure}
      <p className="text-muted text-sm">
        Only you and the referee can see this. Your secret link opens it on another device.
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

/** The entry form, or the entry whose key this browser holds. */
export function OwnEntry({ event, refresh }: OwnEntryProps): ReactNode {
  const [held, setHeld] = useState(() => keyInFragment() ?? keptEvent(event.id)?.entry ?? null);
  const [entry, setEntry] = useState<FullEntry | null>(null);
  const [problem, setProblem] = useState('');
  const [attempt, setAttempt] = useState(newAttempt);
  const listed = event.entries.some(({ id }) => id === held?.id);

  const onLoaded = useEffectEvent((loaded: FullEntry, key: EntryKey) => {
    if (keepEvent(event, { entry: key })) dropFragment();
    setEntry(loaded);
    setProblem('');
  });
  useEffect(() => {
    const follow = (): void => setHeld((current) => keyInFragment() ?? current);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  useEffect(() => {
    if (!held) return;
    let wanted = true;
    send('GET', `/${event.id}/entries/${encodeURIComponent(held.id)}`, held.key)
      .then((response) => response.json())
      .then(
        (loaded) => wanted && onLoaded(loaded, held),
        ({ message }: Error) => wanted && setProblem(message),
      );
    return () => {
      wanted = false;
    };
  }, [event, held]);

  const add = async (fields: EntryFields): Promise<void> => {
    const { entryKey: key, ...made } = await enter(event.id, fields, attempt);
    const own = { id: made.id, key };
    if (!keepEvent(event, { entry: own })) history.replaceState(null, '', entryLink({ url: location.pathname }, own));
    writeDraft(entryDraftName(event.id), {});
    await refresh();
    setEntry(made);
    setHeld(own);
  };
  const forget = (): void => {
    keepEvent(event, { entry: undefined });
    setAttempt(newAttempt());
    setProblem('');
    setHeld(null);
  };

  if (held && listed && entry?.id === held.id) {
    return <HeldEntry event={event} entry={entry} held={held} refresh={refresh} onWithdrawn={forget} />;
  }
  if (held && !problem) return <p className="text-muted text-sm">Opening your entry…</p>;
  return (
    <div className="space-y-4">
      {problem && <Notice tone="warning">{problem}</Notice>}
      {event.open ? (
        <EntryForm event={event} entry={null} onSubmit={add} />
      ) : (
        <Notice tone="info">Entries are closed. To enter late, send your stat block to the referee.</Notice>
      )}
    </div>
  );
}
