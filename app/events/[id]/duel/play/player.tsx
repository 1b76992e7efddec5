'use client';

import { useEffect, type ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';
import { useWakeLock } from '@/app/_components/table/use-wake-lock';
import { ButtonLink } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { keepEntryKey, keptEvent, type EntryKey } from '@/app/_storage/event-keys';
import { useFragment } from '@/app/events/_client/fragment';
import { keyInLink } from '@/app/events/_entry/entry-link';
import { Board } from '../_board/board';
import { Frame, NotStarted } from '../_board/frame';
import { useDuel, useSender, type Venue } from '../_client/use-duel';
import { Afterwards } from '../_seat/afterwards';
import { Seat } from '../_seat/seat';
import { openSeat } from '../_seat/use-situation';

function NoSeat({ venue, children }: { venue: Venue; children: ReactNode }): ReactNode {
  const action = (
    <ButtonLink href={`/events/${venue.id}/duel`} variant="primary">
      Watch the board
    </ButtonLink>
  );
  return (
    <DeadEnd title="For its player only" action={action}>
      {children} Open your entry’s secret link, or ask the referee to show you your QR code.
    </DeadEnd>
  );
}

function Seated({ venue, held: { id, key } }: { venue: Venue; held: EntryKey }): ReactNode {
  const watched = useDuel(venue.id, key);
  const sender = useSender(venue.id, id, key, watched);
  const { duel } = watched;
  useWakeLock();
  const reader = duel?.reader;
  const isProven = !!reader && reader !== 'referee' && reader.entry === id;
  // A key leaves the address bar only once it has opened its seat and is stored.
  useEffect(() => {
    if (!isProven || !keyInLink(location.hash)) return;
    const known = keptEvent(venue.id)?.entries.find((entry) => entry.id === id);
    if (keepEntryKey(venue, { id, key, borrowed: known ? known.borrowed : true }))
      history.replaceState(null, '', `${location.pathname}?entry=${id}`);
  }, [isProven, venue, id, key]);

  if (watched.refusal) return <NoSeat venue={venue}>{watched.refusal}</NoSeat>;
  const seat = duel && isProven ? openSeat(duel, id) : undefined;
  if (duel && seat && !duel.finished) return <Seat key={duel.number} {...{ venue, watched, duel, seat, sender }} />;
  return (
    <Frame {...{ venue, watched }} caption="The duel">
      {duel && !seat && <Notice tone="info">Your entry has no vehicle in this duel, but you can watch.</Notice>}
      {duel && seat && <Afterwards duel={duel} seat={seat} />}
      {duel ? <Board {...{ venue, watched, duel }} /> : <NotStarted duel={duel} />}
    </Frame>
  );
}

export function Player({ venue }: { venue: Venue }): ReactNode {
  const fragment = useFragment();
  if (fragment === null) return <p className="text-muted p-6 text-center">Opening your sheet…</p>;
  const wanted = new URLSearchParams(location.search).get('entry');
  const held = keyInLink(`#${fragment}`) ?? keptEvent(venue.id)?.entries.find(({ id }) => !wanted || id === wanted);
  if (!held?.key) return <NoSeat venue={venue}>This browser does not have the key to that seat.</NoSeat>;
  return <Seated key={held.key} venue={venue} held={held} />;
}
