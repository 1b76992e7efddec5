import { useState, type ReactNode } from 'react';
import { Icon } from '@/app/_components/form/icon';
import { Button } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Notice } from '@/app/_components/ui/notice';
import { useAction } from '@/app/_components/ui/use-action';
import { EntryDetails, EntrySummary } from '@/app/events/_entry/entry-details';
import { useEventRuleset } from '@/app/events/_entry/use-ruleset';
import { TextField } from '@/app/events/_settings/text-field';
import { LIMITS } from '@/lib/design/limits';
import { replyTo } from '@/lib/events/inspection';
import type { FullEntry } from '@/lib/events/views';
import { plural } from '@/lib/stats/words';
import type { DeskProps } from './context';
import { Correction } from './correction';
import { Downloads } from './downloads';
import { Links } from './links';
import { PlayerLink } from './player-link';

function OpenEntry(props: DeskProps & { entry: FullEntry }): ReactNode {
  const { entry, event, change } = props;
  const ruleset = useEventRuleset(event);
  const [note, setNote] = useState('');
  const [correcting, setCorrecting] = useState(false);
  const { busy, failure, run } = useAction();
  const { id, player, report, objections, revision } = entry;
  const remove = async (): Promise<unknown> =>
    confirm(`Remove ${player}’s entry?`) && change('DELETE', `/entries/${id}`);
  return (
    <div className="space-y-4 pb-4">
      {entry.status === 'failed' && !correcting && (
        <form
          className="grid grid-cols-[1fr_auto] items-end gap-2"
          onSubmit={(submission) => {
            submission.preventDefault();
            run(() => change('PUT', `/entries/${id}/admission`, { note, revision }));
          }}
        >
          <TextField label="Note for its sheet" required maxLength={LIMITS.notes} value={note} onChange={setNote} />
          <Button type="submit" className="min-h-9!" disabled={busy}>
            Admit anyway
          </Button>
        </form>
      )}
      {correcting && <Correction ruleset={ruleset} entry={entry} change={change} onDone={() => setCorrecting(false)} />}
      <div className="flex flex-wrap gap-2">
        {!correcting && <Button onClick={() => setCorrecting(true)}>Correct</Button>}
        {report && <CopyButton text={replyTo(report, objections, ruleset)}>Copy reply</CopyButton>}
        <PlayerLink {...props} />
        {event.inPlay.includes(id) ? (
          <p className="text-muted self-center text-sm">
            {event.inDuel?.includes(id)
              ? 'It is in the duel, so it cannot be removed.'
              : 'To remove it, first undo its lines under Score.'}
          </p>
        ) : (
          <Button variant="danger" disabled={busy} onClick={() => run(remove)}>
            Remove
          </Button>
        )}
      </div>
      {failure}
      <EntryDetails entry={entry} ruleset={ruleset} />
    </div>
  );
}

function EntryRow(props: DeskProps & { entry: FullEntry }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <li>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="flex w-full items-center gap-3 py-2.5 text-left"
      >
        <Icon name="down" className={open ? '' : '-rotate-90'} />
        <EntrySummary entry={props.entry} />
      </button>
      {open && <OpenEntry {...props} />}
    </li>
  );
}

function Stages({ event, change }: DeskProps): ReactNode {
  const { busy, failure, run } = useAction();
  const { revision, closed, revealed, open } = event;
  const set = (part: object): void => run(() => change('PATCH', '', { ...part, revision }));
  const reveal = (): void => {
    if (!open || confirm('Entries are still open. Close them, and reveal the exteriors?'))
      set({ closed: true, revealed: true });
  };
  const toggle = (): void => {
    if (
      !closed ||
      !revealed ||
      confirm('The exteriors are public. Let players change their entries after seeing them?')
    )
      set({ closed: !closed });
  };
  return (
    <div className="space-y-2">
      <div className="grid grid-cols-2 gap-2">
        <Button disabled={busy || (!open && !closed)} onClick={toggle}>
          {closed ? 'Reopen entries' : open ? 'Close entries' : 'Deadline passed'}
        </Button>
        <Button
          variant={revealed || open ? 'plain' : 'primary'}
          disabled={busy}
          onClick={revealed ? () => set({ revealed: false }) : reveal}
        >
          {revealed ? 'Hide exteriors' : 'Reveal exteriors'}
        </Button>
      </div>
      {revealed && open && (
        <Notice tone="warning">Entries are still open, so players can change theirs after seeing the others.</Notice>
      )}
      {failure}
    </div>
  );
}

export function EntriesTab(desk: DeskProps): ReactNode {
  const { entries } = desk.event;
  const failed = entries.filter(({ status }) => status === 'failed').length;
  return (
    <div className="space-y-4">
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 lg:grid-cols-[3fr_2fr]">
        <Links {...desk} />
        <div className="space-y-2 lg:pt-6">
          <Stages {...desk} />
          <Downloads {...desk} />
        </div>
      </div>
      {failed > 0 && (
        <Notice tone="warning">
          {plural(failed, 'entry fails', 'entries fail')} under the rules as they are now. Open one to admit it, copy a
          reply or remove it.
        </Notice>
      )}
      <ul aria-label="Entries" className="divide-y border-t">
        {entries.map((entry) => (
          <EntryRow key={entry.id} entry={entry} {...desk} />
        ))}
        {entries.length === 0 && (
          <li className="text-muted pt-4 text-sm">Nobody has entered yet. Send your players the public link.</li>
        )}
      </ul>
    </div>
  );
}
