/** The builder under an event's rules. It is downloaded only when the address names an event. */
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { send } from '@/app/events/_client/api';
import { readDraft, writeDraft } from '@/app/events/_client/draft';
import { entryDraftName } from '@/app/events/_entry/entry-draft';
import { useEventRuleset } from '@/app/events/_entry/use-ruleset';
import { rulesChoiceOf } from '@/lib/events/house';
import type { EventView } from '@/lib/events/views';
import type { RulesChoice } from '@/lib/ruleset/resolve';
import { useRuleset, useSession } from '../session/context';

function EventBanner({ event }: { event: EventView }): ReactNode {
  const session = useSession();
  const router = useRouter();
  const [failed, setFailed] = useState(false);
  const [ruleset, wanted] = [useRuleset(), useEventRuleset(event)];
  const strayed = ruleset.rules !== wanted.rules || ruleset.division !== wanted.division;
  const handBack = (): void => {
    const name = entryDraftName(event.id);
    const kept = writeDraft(name, { ...readDraft(name), source: 'design', design: session.evaluation.design });
    if (kept) router.push(`/events/${event.id}`);
    else setFailed(true);
  };
  return (
    <Notice tone={strayed || failed ? 'warning' : 'info'} className="items-center">
      <div className="flex flex-wrap items-center gap-2">
        <p className="grow basis-60">
          For <strong className="font-semibold">{event.name}</strong>.{' '}
          {strayed ? 'These are not its rules.' : `${[event.label, ...event.houseChanges].join('. ')}.`}
          {failed && ' This browser cannot carry the design over. Copy its stat block to the event’s page instead.'}
        </p>
        {strayed && <Button onClick={() => session.setRules(rulesChoiceOf(event))}>Restore its rules</Button>}
        <Button variant="primary" onClick={handBack}>
          Use as my entry
        </Button>
      </div>
    </Notice>
  );
}

export async function forEvent(id: string): Promise<{ rules?: RulesChoice; banner: ReactNode }> {
  try {
    const event: EventView = await (await send('GET', `/${encodeURIComponent(id)}`)).json();
    return { rules: rulesChoiceOf(event), banner: <EventBanner event={event} /> };
  } catch (error) {
    const why = error instanceof Error ? error.message : '';
    return { banner: <Notice tone="warning">The event’s rules could not be fetched. {why}</Notice> };
  }
}
