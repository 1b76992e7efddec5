import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { IconButton } from '@/app/_components/form/icon-button';
import { rememberedRules } from '@/app/_components/rules/remembered';
import { Panel } from '@/app/_components/ui/panel';
import { forgetEvent, keepRefereeKey, keptEvents, type EventKeys } from '@/app/_storage/event-keys';
import { DEFAULT_POINTS } from '@/lib/events/scoring/arena';
import type { EventView } from '@/lib/events/views';
import { isolated } from '@/lib/sheet/page/scripts';
import { listed } from '@/lib/stats/words';
import { send } from './_client/api';
import { NEXT_ROUND, readDraft, writeDraft } from './_client/draft';
import { SettingsForm, type FormSettings } from './_settings/settings-form';

function blankSettings(): FormSettings {
  const { rules, division } = rememberedRules();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const blank = { name: '', briefing: '', date: null, deadline: null, timeZone, house: {}, points: DEFAULT_POINTS };
  return { ...blank, rules, division, ...readDraft<FormSettings>(NEXT_ROUND) };
}

/** A key says only that there was an entry. Whether there still is one, the server must say. */
function Role({ kept: { id, refereeKey, entries, withdrew } }: { kept: EventKeys }): ReactNode {
  const [entrants, setEntrants] = useState<EventView['entries']>();
  const mustAsk = !refereeKey && entries.length > 0;
  useEffect(() => {
    if (!mustAsk) return;
    send('GET', `/${id}`)
      .then((response) => response.json())
      .then(
        (event: EventView) => setEntrants(event.entries),
        () => setEntrants(undefined),
      );
  }, [id, mustAsk]);
  if (refereeKey) return 'You are the referee';
  if (!mustAsk) return 'You have withdrawn';
  if (!entrants) return 'You have a player’s link';
  const live = entries.flatMap((key) =>
    entrants.filter((entry) => entry.id === key.id).map(({ player }) => ({ ...key, player })),
  );
  if (live.some(({ borrowed }) => !borrowed)) return 'You have entered';
  if (live.length > 0) return `You have the link of ${listed(live.map(({ player }) => isolated(player)))}`;
  return withdrew ? 'You have withdrawn' : 'You have no entry in it now';
}

function EventList(): ReactNode {
  const [events, setEvents] = useState(keptEvents);
  const forget = ({ id, name }: EventKeys): void => {
    if (!confirm(`Forget “${name}”? The event goes on, but you will need your secret link to get back in.`)) return;
    forgetEvent(id);
    setEvents(keptEvents());
  };
  if (events.length === 0) return <p className="text-muted text-sm">Events that you run or enter are listed here.</p>;
  return (
    <ul className="-my-2 divide-y">
      {events.map((event) => (
        <li key={event.id} className="flex items-center gap-2">
          <Link
            href={`/events/${event.id}${event.refereeKey ? '/referee' : ''}`}
            prefetch={false}
            className="hover:text-accent min-w-0 grow py-2 wrap-anywhere"
          >
            <span className="font-display block text-xl font-semibold">{event.name}</span>{' '}
            <span className="text-muted text-sm">
              <Role kept={event} />
            </span>
          </Link>
          <IconButton icon="close" label={`Forget ${event.name}`} onClick={() => forget(event)} />
        </li>
      ))}
    </ul>
  );
}

export function EventsHome(): ReactNode {
  const router = useRouter();
  const [blank] = useState(blankSettings);
  const [created, setCreated] = useState(false);
  useEffect(() => void writeDraft(NEXT_ROUND, {}), []);
  const create = async (settings: FormSettings): Promise<void> => {
    const { id, refereeKey } = await (await send('POST', '', undefined, settings)).json();
    setCreated(true);
    const kept = keepRefereeKey({ id, name: settings.name }, refereeKey);
    router.push(`/events/${id}/referee${kept ? '' : `#${refereeKey}`}`);
  };
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr]">
      <Panel title="New event">
        {created ? (
          <p role="status">Opening your event…</p>
        ) : (
          <SettingsForm initial={blank} submit="Create the event" onSubmit={create} />
        )}
      </Panel>
      <Panel title="In this browser">
        <EventList />
      </Panel>
    </div>
  );
}
