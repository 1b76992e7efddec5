import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import type { EntryKey } from '@/app/_storage/event-keys';
import { enter, newClaim, send, statusOf, wasRefused } from '@/app/events/_client/api';
import { readDraft, writeDraft } from '@/app/events/_client/draft';
import { dropFragment } from '@/app/events/_client/fragment';
import type { EntryFields } from '@/lib/events/fields';
import type { EventView, FullEntry } from '@/lib/events/views';
import { entryDraftName, type EntryDraft } from './entry-draft';
import { EntryForm } from './entry-form';
import { entryLink, keyInFragment } from './entry-link';
import { HeldEntry } from './held-entry';
import { useHeldKeys } from './use-held-keys';

const RETRY_MS = 3000;
const REMOVED = 'Your entry is no longer in this event. It was withdrawn, or the referee removed it.';
const WRONG_LINK =
  'That secret link does not open its entry: it is incomplete, or the referee has replaced it. Ask the referee for a new one.';
const DEAD_LINK =
  'The entry of that secret link is not in this event. It was withdrawn or removed, or the link is incomplete.';
const REPLACED = 'The referee has issued a new secret link for this entry. Ask them for it, and open it here.';

/** The entry form, or an entry whose key this browser holds. */
export function OwnEntry({ event, refresh }: { event: EventView; refresh: () => Promise<void> }): ReactNode {
  const draftName = entryDraftName(event.id);
  const { keys, keep, forget } = useHeldKeys(event);
  // A key from the address bar is kept only once it has opened its entry.
  const [link, setLink] = useState(keyInFragment);
  const [linkFault, setLinkFault] = useState('');
  // An entry's id; null for the form; undefined for the browser's first entry.
  const [chosen, setChosen] = useState(() => readDraft<EntryDraft>(draftName).entryId);
  const [claim, setClaim] = useState(newClaim);
  const [answer, setAnswer] = useState<{ key: string; entry?: FullEntry; problem?: string }>();
  const [tries, setTries] = useState(0);

  const players = new Map(event.entries.map(({ id, player }) => [id, player]));
  const listed = keys.filter(({ id }) => players.has(id));
  const held = chosen === undefined ? listed[0] : listed.find(({ id }) => id === chosen);
  const { id: wantedId, key: wantedKey } = link ?? held ?? {};

  const onLoaded = useEffectEvent((entry: FullEntry, key: EntryKey) => {
    const known = keys.find(({ id }) => id === key.id);
    if (known?.pending) writeDraft(draftName, {});
    if (key.id === claim.id) setClaim(newClaim());
    if (keep({ ...key, borrowed: known ? known.borrowed : true })) dropFragment();
    else history.replaceState(null, '', entryLink({ url: location.pathname }, key));
    if (link) setChosen(key.id);
    setLink(null);
    setAnswer({ key: key.key, entry });
  });
  const onFailed = useEffectEvent((error: Error, key: string) => {
    if (!wasRefused(error)) {
      setAnswer((last) =>
        last?.key === key && last.entry ? last : { key, problem: `${error.message} Still trying.` },
      );
      setTimeout(() => setTries((count) => count + 1), RETRY_MS);
    } else if (link) {
      setLinkFault(statusOf(error) === 404 ? DEAD_LINK : WRONG_LINK);
      setLink(null);
      dropFragment();
    } else setAnswer({ key, problem: statusOf(error) === 403 ? REPLACED : error.message });
  });
  useEffect(() => {
    const follow = (): void => {
      setLink(keyInFragment());
      setLinkFault('');
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  useEffect(() => {
    if (wantedId === undefined || wantedKey === undefined) return;
    let wanted = true;
    send('GET', `/${event.id}/entries/${encodeURIComponent(wantedId)}`, wantedKey)
      .then((response) => response.json())
      .then(
        (entry) => wanted && onLoaded(entry, { id: wantedId, key: wantedKey }),
        (error) => wanted && onFailed(error, wantedKey),
      );
    return () => {
      wanted = false;
    };
  }, [event, wantedId, wantedKey, link, tries]);

  const add = async (fields: EntryFields): Promise<void> => {
    const isFirstTry = !keys.some(({ id }) => id === claim.id);
    keep({ ...claim, pending: true });
    setChosen(claim.id);
    setLinkFault('');
    try {
      await enter(event.id, fields, claim);
    } catch (error) {
      // An earlier try, whose reply was lost, may yet arrive.
      if (wasRefused(error) && isFirstTry) forget(claim.id);
      throw error;
    } finally {
      await refresh();
    }
  };
  const choose = (id: string | null): void => {
    if (id === null) writeDraft(draftName, { entryId: null });
    setChosen(id);
    setLinkFault('');
  };
  const release = (id: string, why?: 'withdrawn'): void => {
    forget(id, why);
    setChosen(undefined);
    dropFragment();
  };

  const { entry, problem } = answer?.key === wantedKey ? (answer ?? {}) : {};
  const others = listed.filter((key) => key !== held);
  const gone = keys.filter(({ id, pending }) => !pending && !players.has(id));
  const wasRemoved = !held && (chosen === undefined ? gone.length > 0 : gone.some(({ id }) => id === chosen));

  function content(): ReactNode {
    if (held && entry && !link)
      return (
        <HeldEntry
          key={held.id}
          {...{ event, entry, held, refresh }}
          onWithdrawn={() => release(held.id, 'withdrawn')}
        />
      );
    if (wantedId !== undefined)
      return problem ? (
        <Notice tone="warning">{problem}</Notice>
      ) : (
        <p className="text-muted text-sm">Opening your entry…</p>
      );
    if (!event.open)
      return <Notice tone="info">Entries are closed. To enter late, send your stat block to the referee.</Notice>;
    return <EntryForm event={event} entry={null} onSubmit={add} />;
  }

  return (
    <div className="space-y-4">
      {linkFault && <Notice tone="warning">{linkFault}</Notice>}
      {wasRemoved && !link && <Notice tone="warning">{REMOVED}</Notice>}
      {content()}
      {!link && (
        <div className="flex flex-wrap gap-2 border-t pt-3 empty:hidden">
          {others.map(({ id }) => (
            <Button key={id} size="sm" className="wrap-anywhere" onClick={() => choose(id)}>
              Show {players.get(id)}’s entry
            </Button>
          ))}
          {held && event.open && (
            <Button size="sm" variant="quiet" onClick={() => choose(null)}>
              Enter another player
            </Button>
          )}
          {held?.borrowed && (
            <Button
              size="sm"
              variant="quiet"
              onClick={() => confirm('Forget this secret link? The entry stays in the event.') && release(held.id)}
            >
              Forget it in this browser
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
