import { useEffect, useRef, type ReactNode } from 'react';
import { BigButton } from '@/app/_components/table/big-button';
import { QuestionForm } from '@/app/play/question';
import { useFocusReturn } from '@/app/play/use-focus-return';
import { withNamesApart } from '@/app/events/_client/names-apart';
import type { LoggedLine } from '@/lib/events/duel/api';
import { promptFor } from '@/lib/events/duel/prompts';
import { actionRefusal } from '@/lib/events/duel/refusals';
import { LinkState, Troubles } from '../_board/link-state';
import { useSteady, type SeatProps } from './use-situation';

const BUZZ_MS = 120;

/** All that befell this vehicle in the last phase in which anything did. */
function lastHappened(lines: readonly LoggedLine[], entry: string): string {
  const own = lines.filter((line) => line.entry === entry);
  const last = own.at(-1);
  if (!last) return '';
  const texts = own.filter(({ turn, phase }) => turn === last.turn && phase === last.phase).map(({ text }) => text);
  return `Since turn ${last.turn}, phase ${last.phase}: ${texts.join(' ')}`;
}

/** Moving and passing have a button each, so that news arriving under a thumb cannot turn one into the other. */
function ClockButtons({ duel, seat: { entry, ready, absent }, sender: { send } }: SeatProps): ReactNode {
  const isPlaying = duel.stage === 'playing';
  const mayPass = !actionRefusal(duel, { type: 'ready', entry, until: 'phase' });
  const look = 'grow px-1! text-sm';
  return (
    <div className="flex gap-1.5 *:basis-0">
      <BigButton
        className={look}
        aria-pressed={isPlaying && ready}
        disabled={!mayPass || absent}
        detail={isPlaying && ready ? 'tap to take back' : 'for this turn'}
        onClick={() => send({ type: 'ready', entry, until: ready ? null : 'turn' })}
      >
        {isPlaying && ready ? 'Passing' : 'Pass'}
      </BigButton>
      <BigButton
        className={look}
        variant={duel.order.length === 0 ? 'primary' : 'plain'}
        disabled={!mayPass || ready}
        detail="for this phase"
        onClick={() => send({ type: 'ready', entry, until: 'phase' })}
      >
        Pass
      </BigButton>
      <BigButton
        className={look}
        variant="primary"
        disabled={!!actionRefusal(duel, { type: 'moved', entry })}
        onClick={() => send({ type: 'moved', entry })}
      >
        I have moved
      </BigButton>
    </div>
  );
}

/** What has just happened, whom the duel waits for, and this seat's answer. */
export function SeatSteps({ hasFirer, ...props }: SeatProps & { hasFirer: boolean }): ReactNode {
  const { duel, seat, watched, sender } = props;
  const { entry } = seat;
  const question = useSteady(seat.question);
  const text = lastHappened(watched.lines, entry);
  const happened = useRef<HTMLParagraphElement>(null);
  useFocusReturn(useSteady({ waiting: question, text, moved: seat.moved, ready: seat.ready }), happened);
  useEffect(() => {
    happened.current?.scrollTo(0, happened.current.scrollHeight);
  }, [text]);

  const prompt = promptFor(duel, seat, hasFirer);
  const isOwn = duel.reader !== 'referee';
  const call = prompt.isDue && isOwn && prompt.text;
  useEffect(() => {
    if (call && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [call]);

  return (
    <div className="grid grid-cols-1 gap-2 px-3 pt-2">
      <Troubles watched={watched} sender={sender} />
      <p
        ref={happened}
        role="status"
        aria-label="What happened"
        tabIndex={0}
        className="max-h-15 overflow-y-auto text-sm empty:hidden [@media(min-height:50rem)]:max-h-25"
      >
        {withNamesApart(text, duel.vehicles)}
      </p>
      <div className="flex items-center gap-2">
        <p
          role="status"
          aria-label="Whose turn"
          className={`font-display min-w-0 grow rounded-sm px-2 py-0.5 text-lg leading-tight font-semibold wrap-anywhere ${prompt.isDue ? 'bg-ink text-panel' : 'bg-sunken'}`}
        >
          {withNamesApart(prompt.text, duel.vehicles)}
          {seat.absent && ' This seat is skipped as absent.'}
        </p>
        <LinkState link={watched.link} />
      </div>
      <fieldset disabled={sender.stalled || duel.paused} className="min-w-0">
        {question ? (
          <QuestionForm
            question={question}
            onAnswer={(value) => sender.send({ type: 'roll', entry, value })}
            roller={{ typed: duel.typedDice, roll: () => sender.send({ type: 'roll', entry }) }}
          />
        ) : (
          <ClockButtons {...props} />
        )}
      </fieldset>
    </div>
  );
}
