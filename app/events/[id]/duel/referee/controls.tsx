import type { ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { BigButton } from '@/app/_components/table/big-button';
import { Button } from '@/app/_components/ui/button';
import { Panel } from '@/app/_components/ui/panel';
import { useAction } from '@/app/_components/ui/use-action';
import { send as call } from '@/app/events/_client/api';
import { playerOf } from '@/lib/events/duel/prompts';
import { actionRefusal } from '@/lib/events/duel/refusals';
import { plural } from '@/lib/stats/words';
import type { DuelProps, Sender } from '../_client/use-duel';

export interface ConsoleProps extends DuelProps {
  readonly refereeKey: string;
  readonly sender: Sender;
}

export function ClockControls({ duel, sender: { send, undo } }: ConsoleProps): ReactNode {
  const {
    paused,
    undoable,
    order: [mover],
  } = duel;
  return (
    <div className="grid grid-cols-2 gap-1.5 @xl:grid-cols-4">
      <BigButton
        variant="primary"
        className="wrap-anywhere"
        disabled={!mover || !!actionRefusal(duel, { type: 'moved', entry: mover.entry })}
        onClick={() => mover && send({ type: 'moved', entry: mover.entry })}
      >
        {mover ? `${playerOf(duel, mover.entry)} has moved` : 'No one to move'}
      </BigButton>
      <BigButton
        variant={mover ? 'plain' : 'primary'}
        disabled={!!actionRefusal(duel, { type: 'end-phase' })}
        onClick={() => send({ type: 'end-phase' })}
      >
        End the phase
      </BigButton>
      <BigButton onClick={() => send({ type: 'pause', paused: !paused })}>{paused ? 'Resume' : 'Pause'}</BigButton>
      <BigButton disabled={!undoable} aria-describedby="undoable" onClick={() => undoable && undo(undoable.revision)}>
        Undo
      </BigButton>
      <p id="undoable" className="text-muted col-span-full min-h-lh truncate text-sm">
        {undoable && `Undo takes back: ${undoable.text}`}
      </p>
    </div>
  );
}

export function Settings({ venue, duel, refereeKey, sender }: ConsoleProps): ReactNode {
  const { busy, failure, run } = useAction();
  const unsettled = duel.proposals?.length ?? 0;
  const ask = (question: string, method: string, path: string): void => {
    if (confirm(question)) run(() => call(method, `/${venue.id}${path}`, refereeKey));
  };
  const warning = unsettled > 0 ? ` ${plural(unsettled, 'proposed kill')} will not be scored.` : '';
  return (
    <Panel title="This duel">
      <div className="grid grid-cols-1 gap-3">
        <Checkbox checked={duel.typedDice} onChange={(allowed) => sender.send({ type: 'typed-dice', allowed })}>
          Players may type in their own dice
        </Checkbox>
        <div className="flex flex-wrap justify-between gap-2">
          <Button
            disabled={busy}
            onClick={() => ask(`Finish the event? Its results are then fixed for good.${warning}`, 'POST', '/finish')}
          >
            Finish the event
          </Button>
          <Button
            variant="danger"
            disabled={busy}
            onClick={() =>
              ask(
                'Discard this duel, with its sheets, its log and its kills? This cannot be undone.',
                'DELETE',
                `/duel?number=${duel.number}`,
              )
            }
          >
            Discard the duel
          </Button>
        </div>
        {failure}
      </div>
    </Panel>
  );
}
