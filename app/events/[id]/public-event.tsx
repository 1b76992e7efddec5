'use client';

import { useSyncExternalStore, type ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import { ButtonLink } from '@/app/_components/ui/button';
import { Panel } from '@/app/_components/ui/panel';
import { keptEvent } from '@/app/_storage/event-keys';
import { useEvent } from '@/app/events/_client/use-event';
import type { EventView } from '@/lib/events/views';
import { plural } from '@/lib/stats/words';
import { EventHeading } from './heading';
import { ScoreLog, Standings } from './scoreboard';

const OwnEntry = onDemand(async () => (await import('@/app/events/_entry/own-entry')).OwnEntry);
const ExteriorCards = onDemand(async () => (await import('./exterior-cards')).ExteriorCards);

const never = (): (() => void) => () => {};

function Entrants({ event: { entries, revealed } }: { event: EventView }): ReactNode {
  return (
    <Panel title="Entrants" aside={plural(entries.length, 'entry', 'entries')}>
      {entries.length === 0 && <p className="text-muted text-sm">Nobody has entered yet.</p>}
      {revealed ? (
        <ExteriorCards entries={entries} />
      ) : (
        <>
          <ul className="font-display -mt-2 divide-y text-xl font-semibold wrap-anywhere empty:hidden">
            {entries.map(({ id, player }) => (
              <li key={id} className="py-1.5">
                <bdi>{player}</bdi>
              </li>
            ))}
          </ul>
          <p className="text-muted mt-2 text-sm">Designs are secret. The referee will reveal only their exteriors.</p>
        </>
      )}
    </Panel>
  );
}

export function PublicEvent({ first }: { first: EventView }): ReactNode {
  const { event: latest, problem, refresh } = useEvent(first.id);
  const event = latest ?? first;
  const isReferee = useSyncExternalStore(
    never,
    () => !!keptEvent(first.id)?.refereeKey,
    () => false,
  );
  const { standings, log } = event.scoreboard;
  return (
    <div className="mx-auto max-w-6xl space-y-4 px-3 py-4 sm:px-6 sm:py-6">
      <EventHeading event={event} caption="Event" problem={problem}>
        {isReferee && (
          <ButtonLink href={`/events/${event.id}/referee`} size="sm" className="shrink-0">
            Referee’s desk
          </ButtonLink>
        )}
      </EventHeading>
      {event.inDuel && (
        <ButtonLink href={`/events/${event.id}/duel`}>
          {event.finished ? 'See how the duel ended' : 'Watch the duel'}
        </ButtonLink>
      )}
      {log.length > 0 && (
        <Panel title="Scoreboard" aside={event.finished ? 'Final' : 'Live'}>
          <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 lg:grid-cols-2">
            <Standings standings={standings} />
            <ScoreLog scoreboard={event.scoreboard} />
          </div>
        </Panel>
      )}
      {event.briefing && (
        <Panel title="Briefing">
          <p className="users-text max-w-prose whitespace-pre-line wrap-anywhere">{event.briefing}</p>
        </Panel>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <Panel title="Your entry">
          <noscript>Entering needs JavaScript.</noscript>
          <OwnEntry event={event} refresh={refresh} />
        </Panel>
        <Entrants event={event} />
      </div>
    </div>
  );
}
