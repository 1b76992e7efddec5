import { useEffect, useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { QrCode } from '@/app/_components/ui/qr-code';
import { useAction } from '@/app/_components/ui/use-action';
import { keptEvent, type EntryKey } from '@/app/_storage/event-keys';
import { send, wasRefused } from '@/app/events/_client/api';
import { entryLink } from '@/app/events/_entry/entry-link';
import type { SeatView } from '@/lib/events/duel/api';
import { isolated } from '@/lib/sheet/page/scripts';
import { reachOf } from '@/lib/sheet/reach';
import { LinkField } from '../../referee/links';
import { keepPlayerKey, playerKey } from '../../referee/player-keys';
import type { Venue } from '../_client/use-duel';

interface SeatCodeProps {
  venue: Venue;
  refereeKey: string;
  seat: SeatView;
  onClose: () => void;
}

/** Those that the referee was given, and those of a player who entered or played in this browser. */
function keysHeld(eventId: string, id: string): EntryKey[] {
  const own = keptEvent(eventId)?.entries.find((entry) => entry.id === id);
  return [playerKey(eventId, id), own].filter((key) => !!key);
}

/** The server keeps only a hash of a player's key, so the code is of one that this browser holds, or of a new one. */
export function SeatCode({ venue, refereeKey, seat: { entry: id, player }, onClose }: SeatCodeProps): ReactNode {
  const [[held], setKeys] = useState(() => keysHeld(venue.id, id));
  const [isNew, setIsNew] = useState(false);
  const { busy, failure, run } = useAction();
  useEffect(() => {
    const drop = (): void => setKeys((keys) => keys.filter((key) => key !== held));
    if (held) send('GET', `/${venue.id}/entries/${id}`, held.key).catch((error) => wasRefused(error) && drop());
  }, [venue.id, id, held]);
  const issue = async (): Promise<void> => {
    const response = await send('POST', `/${venue.id}/entries/${id}/key`, refereeKey).catch((cause: unknown) => {
      if (wasRefused(cause)) throw cause;
      throw new Error('No new link arrived, and the old one may have stopped working already. Try again.', { cause });
    });
    const { entryKey: key } = await response.json();
    keepPlayerKey(venue.id, { id, key });
    setKeys([{ id, key }]);
    setIsNew(true);
  };
  const link = held && entryLink({ url: `${venue.url}/duel/play` }, held);
  return (
    <Dialog title={`${isolated(player)}’s QR code`} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        {link ? (
          <>
            <QrCode text={link} className="mx-auto size-64" />
            <LinkField label="Secret link: for this player alone" url={link} />
            <p className="text-muted text-sm">
              {isNew
                ? 'This link is new. The old one has stopped working.'
                : 'This is the link that they have now. Showing it changes nothing.'}
            </p>
          </>
        ) : (
          <>
            <p>
              This browser does not have <bdi>{player}</bdi>’s link, and the server cannot give it out again. If they
              have it, they need no code: it opens their seat.
            </p>
            <Notice tone="warning">
              A code needs a new link. The old one then stops working, and any device that plays with it loses the seat
              until it opens the new one. The vehicle and its sheet stay as they are.
            </Notice>
            <Button variant="primary" disabled={busy} onClick={() => run(issue)}>
              Replace the link and show its code
            </Button>
            {failure}
          </>
        )}
        {reachOf(venue.url) === 'computer' && (
          <Notice tone="warning">
            This address opens only on this computer. For phones, start Scrutineer with <code>--host 0.0.0.0</code> and
            open this page by the computer’s network address.
          </Notice>
        )}
      </div>
    </Dialog>
  );
}
