import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { useAction } from '@/app/_components/ui/use-action';
import type { EntryKey } from '@/app/_storage/event-keys';
import { send, wasRefused } from '@/app/events/_client/api';
import { entryLink } from '@/app/events/_entry/entry-link';
import type { FullEntry } from '@/lib/events/views';
import type { DeskProps } from './context';
import { LinkField } from './links';
import { keepPlayerKey, playerKey } from './player-keys';

/** A player's secret link, if this browser has one that still works, and the way to a new one. */
export function PlayerLink({ event, change, entry: { id, player } }: DeskProps & { entry: FullEntry }): ReactNode {
  const [held, setHeld] = useState(() => playerKey(event.id, id));
  const [dead, setDead] = useState<EntryKey>();
  const { busy, failure, run } = useAction();
  useEffect(() => {
    if (held) send('GET', `/${event.id}/entries/${id}`, held.key).catch((error) => wasRefused(error) && setDead(held));
  }, [event, id, held]);
  const issue = async (): Promise<void> => {
    if (!confirm(`Make ${player} a new secret link? Their old one will stop working.`)) return;
    const { entryKey: key } = await (await change('POST', `/entries/${id}/key`)).json();
    keepPlayerKey(event.id, { id, key });
    setHeld({ id, key });
  };
  return (
    <>
      <Button disabled={busy} onClick={() => run(issue)}>
        New secret link
      </Button>
      <div className="order-last basis-full space-y-2 empty:hidden *:max-w-2xl">
        {held && held !== dead && (
          <LinkField label="Secret link: send it to this player alone" url={entryLink(event, held)} />
        )}
        {failure}
      </div>
    </>
  );
}
