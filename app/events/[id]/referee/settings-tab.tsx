import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { NEXT_ROUND, writeDraft } from '@/app/events/_client/draft';
import { formSettingsOf, SettingsForm, type FormSettings } from '@/app/events/_settings/settings-form';
import { nextRoundName } from '@/lib/events/next-round';
import type { RefereeView } from '@/lib/events/views';
import { plural } from '@/lib/stats/words';
import type { DeskProps } from './context';

function NextRound({ event }: Pick<DeskProps, 'event'>): ReactNode {
  const router = useRouter();
  const [failed, setFailed] = useState(false);
  const copy = (): void => {
    const settings = { ...formSettingsOf(event), name: nextRoundName(event.name), date: null, deadline: null };
    if (writeDraft(NEXT_ROUND, settings)) router.push('/events');
    else setFailed(true);
  };
  return (
    <div className="flex flex-wrap items-center gap-3 border-t pt-3">
      <Button onClick={copy}>Copy for the next round</Button>
      <p className="text-muted grow basis-60 text-sm">
        Starts a new event from the saved briefing, rules and points, with no entries.
      </p>
      {failed && (
        <Notice tone="error">This browser’s storage is blocked, so the settings cannot be carried over.</Notice>
      )}
    </div>
  );
}

export function SettingsTab({ event, change }: DeskProps): ReactNode {
  // The form stays on the copy that it started from, so that it can never save over a change that it has not shown.
  const [base, setBase] = useState(event);
  const [state, setState] = useState<'editing' | 'saving' | 'saved'>('editing');
  // Closing entries or revealing exteriors raises the revision too, and changes nothing in this form.
  const isCurrent = JSON.stringify(formSettingsOf(event)) === JSON.stringify(formSettingsOf(base));
  const save = async (settings: FormSettings): Promise<void> => {
    setState('saving');
    const revision = isCurrent ? Math.max(event.revision, base.revision) : base.revision;
    const saving = change('PATCH', '', { ...settings, revision });
    const saved: RefereeView = await saving.then((response) => response.json()).finally(() => setState('editing'));
    setBase(saved);
    setState('saved');
  };
  const failed = base.entries.filter(({ status }) => status === 'failed').length;
  return (
    <div className="max-w-2xl space-y-3" onChange={() => setState('editing')}>
      <SettingsForm key={base.revision} initial={base} submit="Save" onSubmit={save} />
      {state === 'saved' && (
        <Notice tone={failed > 0 ? 'warning' : 'info'}>
          Saved, and every entry inspected again: {failed > 0 ? plural(failed, 'fails', 'fail') : 'none fails'}.
        </Notice>
      )}
      {state !== 'saving' && event.revision > base.revision && !isCurrent && (
        <Notice tone="warning">
          <p>The saved settings have changed since you began editing.</p>
          <Button size="sm" className="mt-2" onClick={() => setBase(event)}>
            Start again from the saved ones
          </Button>
        </Notice>
      )}
      <NextRound event={event} />
    </div>
  );
}
