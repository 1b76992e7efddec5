'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';
import { useWakeLock } from '@/app/_components/table/use-wake-lock';
import { ButtonLink } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { keepRefereeKey, keptEvent } from '@/app/_storage/event-keys';
import { dropFragment, useFragment } from '@/app/events/_client/fragment';
import { Frame } from '../_board/frame';
import { useDuel, useSender, type Venue } from '../_client/use-duel';
import { Console } from './console';

function Locked({ venue }: { venue: Venue }): ReactNode {
  const action = (
    <ButtonLink href={`/events/${venue.id}/duel`} variant="primary">
      Watch the board
    </ButtonLink>
  );
  return (
    <DeadEnd title="For the referee only" action={action}>
      This browser does not have the referee’s key. Open the whole referee link, and choose Duel.
    </DeadEnd>
  );
}

function Refereeing({ venue, refereeKey }: { venue: Venue; refereeKey: string }): ReactNode {
  const watched = useDuel(venue.id, refereeKey);
  const sender = useSender(venue.id, 'referee', refereeKey, watched);
  const [opened, setOpened] = useState<string>();
  const open = (entry?: string): void => {
    setOpened(entry);
    scrollTo(0, 0);
  };
  const { duel } = watched;
  useWakeLock();
  const isProven = duel?.reader === 'referee';
  useEffect(() => {
    if (isProven && keepRefereeKey(venue, refereeKey)) dropFragment();
  }, [isProven, venue, refereeKey]);
  if (duel && !isProven) return <Locked venue={venue} />;

  const links = (
    <>
      <ButtonLink href={`/events/${venue.id}/duel`} target="_blank" size="sm">
        Open the board
      </ButtonLink>
      <ButtonLink href={`/events/${venue.id}/referee${location.hash}`} size="sm">
        Referee’s desk
      </ButtonLink>
    </>
  );
  // An open sheet tells of any trouble itself, under the thumb.
  const isQuiet = !!opened && !!duel && !duel.finished;
  return (
    <Frame {...{ venue, watched, sender, links, isQuiet }} caption="Running the duel">
      {duel === null && <Notice tone="info">There is no duel. Start one at the referee’s desk, under Duel.</Notice>}
      {duel && <Console key={duel.number} {...{ venue, watched, duel, sender, refereeKey, opened, open }} />}
    </Frame>
  );
}

export function Referee({ venue }: { venue: Venue }): ReactNode {
  const fragment = useFragment();
  if (fragment === null) return <p className="text-muted p-6 text-center">Opening the duel…</p>;
  // The skip link leaves a fragment too.
  const key = (fragment !== 'main' && fragment) || keptEvent(venue.id)?.refereeKey;
  return key ? <Refereeing key={key} venue={venue} refereeKey={key} /> : <Locked venue={venue} />;
}
