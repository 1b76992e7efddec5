'use client';

import { useEffect, type ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import { Tabs } from '@/app/_components/form/tabs';
import { DeadEnd } from '@/app/_components/site/dead-end';
import { ButtonLink } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { keepRefereeKey, keptEvent } from '@/app/_storage/event-keys';
import { send } from '@/app/events/_client/api';
import { dropFragment, useFragment } from '@/app/events/_client/fragment';
import { useEvent } from '@/app/events/_client/use-event';
import type { RefereeView } from '@/lib/events/views';
import { EventHeading } from '../heading';
import type { DeskProps } from './context';
import { ScoreTab } from './score-tab';

const EntriesTab = onDemand(async () => (await import('./entries-tab')).EntriesTab);
const BatchTab = onDemand(async () => (await import('./batch-tab')).BatchTab);
const DuelTab = onDemand(async () => (await import('../duel/referee/duel-tab')).DuelTab);
const SettingsTab = onDemand(async () => (await import('./settings-tab')).SettingsTab);

const OPENING = <p className="text-muted p-6 text-center">Opening the referee’s desk…</p>;

function Locked({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const action = (
    <ButtonLink href={`/events/${id}`} variant="primary">
      Go to the event’s public page
    </ButtonLink>
  );
  return (
    <DeadEnd title="For the referee only" action={action}>
      {children} Open the whole referee link, with the part after the #.
    </DeadEnd>
  );
}

function DeskTabs(desk: DeskProps): ReactNode {
  const { entries, happenings, inDuel } = desk.event;
  const tabs = [
    { name: 'Entries', count: entries.length, content: <EntriesTab {...desk} /> },
    { name: 'Paste a batch', content: <BatchTab {...desk} />, kept: true },
    { name: 'Duel', content: <DuelTab {...desk} /> },
    { name: 'Score', content: <ScoreTab {...desk} /> },
    { name: 'Settings', content: <SettingsTab {...desk} />, kept: true },
  ];
  // Once play has begun, a reload at the table comes back to the score or the duel, and not to everybody's designs.
  return (
    <Tabs label="Referee’s desk" tabs={tabs} first={happenings.length > 0 ? 'Score' : inDuel ? 'Duel' : undefined} />
  );
}

function OpenDesk({ id, refereeKey }: { id: string; refereeKey: string }): ReactNode {
  const { event, problem, denied, refresh } = useEvent<RefereeView>(id, refereeKey);
  useEffect(() => {
    if (event && keepRefereeKey(event, refereeKey)) dropFragment();
  }, [event, refereeKey]);
  if (!event && denied) return <Locked id={id}>{problem}</Locked>;
  if (!event && problem)
    return (
      <Notice tone="warning" className="mx-3 my-6 max-w-xl sm:mx-auto">
        {problem} The desk will open by itself once the server answers.
      </Notice>
    );
  if (!event) return OPENING;

  const change: DeskProps['change'] = (method, path, body) =>
    send(method, `/${id}${path}`, refereeKey, body).finally(refresh);
  return (
    <div className="mx-auto max-w-6xl space-y-4 px-3 py-4 sm:px-6 sm:py-6">
      <EventHeading event={event} caption="Referee’s desk" problem={problem}>
        <ButtonLink href={`/events/${id}`} size="sm" className="shrink-0">
          Public page
        </ButtonLink>
      </EventHeading>
      <div className="bg-panel border-y max-sm:-mx-3 sm:rounded-sm sm:border">
        <DeskTabs {...{ event, refereeKey, change, refresh }} />
      </div>
    </div>
  );
}

export function Desk({ id }: { id: string }): ReactNode {
  const fragment = useFragment();
  if (fragment === null) return OPENING;
  // The skip link leaves a fragment too.
  const key = (fragment !== 'main' && fragment) || keptEvent(id)?.refereeKey;
  if (!key) return <Locked id={id}>This browser does not have the referee’s key.</Locked>;
  return <OpenDesk key={key} id={id} refereeKey={key} />;
}
