import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { IconButton } from '@/app/_components/form/icon-button';
import { rememberedRules } from '@/app/_components/rules/remembered';
import { Panel } from '@/app/_components/ui/panel';
import { forgetEvent, keepEvent, keptEvents, type KeptEvent } from '@/app/_storage/event-keys';
import { DEFAULT_POINTS } from '@/lib/events/scoring/arena';
import { send } from './_client/api';
import { SettingsForm, type FormSettings } from './_settings/settings-form';

function blankSettings(): FormSettings {
  const { rules, division } = rememberedRules();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return { name: '', date: null, deadline: null, timeZone, rules, division, house: {}, points: DEFAULT_POINTS };
}

function EventList(): ReactNode {
  const [events, setEvents] = useState(keptEvents);
  const forget = ({ id, name }: KeptEvent): void => {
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
              {event.refereeKey ? 'You are the referee' : event.entry ? 'You have entered' : 'You have withdrawn'}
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
  const create = async (settings: FormSettings): Promise<void> => {
    const { id, refereeKey } = await (await send('POST', '', undefined, settings)).json();
    setCreated(true);
    const kept = keepEvent({ id, name: settings.name }, { refereeKey });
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
