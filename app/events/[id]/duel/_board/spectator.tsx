'use client';

import type { ReactNode } from 'react';
import { useWakeLock } from '@/app/_components/table/use-wake-lock';
import { ButtonLink } from '@/app/_components/ui/button';
import { keptEvent } from '@/app/_storage/event-keys';
import { playerOf } from '@/lib/events/duel/prompts';
import { useDuel, type Venue } from '../_client/use-duel';
import { Board } from './board';
import { Frame, NotStarted } from './frame';

/** It sends no key, even if this browser holds one, so the referee's laptop can drive the big screen. */
export function Spectator({ venue }: { venue: Venue }): ReactNode {
  const watched = useDuel(venue.id);
  const { duel } = watched;
  useWakeLock();
  const kept = duel === undefined ? null : keptEvent(venue.id);
  const links = (
    <>
      {duel &&
        kept?.entries
          .filter(({ id }) => playerOf(duel, id))
          .map(({ id }) => (
            <ButtonLink key={id} href={`/events/${venue.id}/duel/play?entry=${id}`} size="sm" variant="primary">
              <span>
                <bdi>{playerOf(duel, id)}</bdi>’s sheet
              </span>
            </ButtonLink>
          ))}
      {kept?.refereeKey && (
        <ButtonLink href={`/events/${venue.id}/duel/referee`} size="sm">
          Run the duel
        </ButtonLink>
      )}
    </>
  );
  return (
    <Frame {...{ venue, watched, links }} caption="The board">
      {duel ? <Board {...{ venue, watched, duel }} /> : <NotStarted duel={duel} />}
    </Frame>
  );
}
