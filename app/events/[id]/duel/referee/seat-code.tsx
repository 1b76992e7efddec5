import { useEffect, useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { QrCode } from '@/app/_components/ui/qr-code';
import { useAction } from '@/app/_components/ui/use-action';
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

/** The server keeps only a hash of a player's key, so the code is of one that this browser holds, or of a new one. */
export function SeatCode({ venue, refereeKey, seat: { entry: id, player }, onClose }: SeatCodeProps): ReactNode {
  const [held, setHeld] = useState(() => playerKey(venue.id, id));
  const { busy, failure, run } = useAction();
  useEffect(() => {
    const drop = (): void => setHeld((now) => (now === held ? null : now));
    if (held) send('GET', `/${venue.id}/entries/${id}`, held.key).catch((error) => wasRefused(error) && drop());
  }, [venue.id, id, held]);
  const issue = async (): Promise<void> => {
    const { entryKey: key } = await (await send('POST', `/${venue.id}/entries/${id}/key`, refereeKey)).json();
    keepPlayerKey(venue.id, { id, key });
    setHeld({ id, key });
  };
  const link = held && entryLink({ url: `${venue.url}/duel/play` }, held);
  return (
    <Dialog title={`${isolated(player)}’s QR code`} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        {link ? (
          <>
            <QrCode text={link} className="mx-auto size-64" />
            <LinkField label="Secret link: for this player alone" url={link} />
          </>
        ) : (
          <>
            <p>
              {player} can join with their entry’s secret link. If they do not have it here, make them a new one. The
              old one will stop working.
            </p>
            <Button variant="primary" disabled={busy} onClick={() => run(issue)}>
              Make a new link and show its code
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
