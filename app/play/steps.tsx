import { useEffect, useRef, type ReactNode } from 'react';
import { BigButton } from '@/app/_components/table/big-button';
import { rollTotal } from '@/app/_components/table/roll-field';
import { Notice } from '@/app/_components/ui/notice';
import type { Deed } from '@/lib/combat/actions';
import type { CombatVehicle } from '@/lib/combat/vehicle';
import { remainingRolls, type PlayAction, type Game } from '@/lib/play/game';
import { toTell } from '@/lib/play/telling';
import { QuestionForm } from './question';
import { useFocusReturn } from './use-focus-return';

/** Those that are sure to be worth rolling in one go. Any other is, once it asks for a second roll. */
const MANY_DICE: readonly Deed['type'][] = ['shoot', 'collide', 'wall', 'cross'];

interface StepsProps {
  vehicle: CombatVehicle;
  game: Game;
  act: (action: PlayAction) => void;
  /** Absent when there is nothing to take back. */
  onUndo?: () => void;
  errors: readonly (string | null)[];
}

function Telling({ lines }: { lines: readonly string[] }): ReactNode {
  return (
    <div
      role="status"
      aria-label="Tell your opponent"
      tabIndex={0}
      className="bg-sunken border-ink max-h-[22dvh] overflow-y-auto rounded-sm border-l-4 px-3 py-1"
    >
      <p className="caption">Tell your opponent</p>
      {lines.map((line, index) => (
        <p key={index} className="text-sm font-semibold">
          {line}{' '}
        </p>
      ))}
    </div>
  );
}

/** What has just happened, the dice that are wanted, and the clock. */
export function Steps({ vehicle, game, act, onUndo, errors }: StepsProps): ReactNode {
  const { sheet, notes, waiting } = game;
  const happened = useRef<HTMLParagraphElement>(null);
  useFocusReturn(game, happened);
  // The last thing to happen is the reason for the roll.
  useEffect(() => {
    happened.current?.scrollTo(0, game.waiting ? happened.current.scrollHeight : 0);
  }, [game]);

  const stopped = !sheet.started || !!waiting;
  const begun = !!waiting?.answers.length;
  const inSeries = !!waiting && 'dice' in waiting.question && (begun || MANY_DICE.includes(waiting.deed.type));
  const lines = waiting ? [] : toTell(vehicle, game);
  const isCrowded = !!waiting || lines.length > 0;
  return (
    <div className="grid grid-cols-1 gap-2 px-3 pt-2">
      {errors.map(
        (error, index) =>
          error && (
            <Notice key={index} tone="error">
              {error}
            </Notice>
          ),
      )}
      <p
        ref={happened}
        role="status"
        aria-label="What happened"
        tabIndex={0}
        className={`overflow-y-auto text-sm empty:hidden ${isCrowded ? 'max-h-15 [@media(min-height:50rem)]:max-h-25' : 'max-h-30'}`}
      >
        {notes.join(' ')}
      </p>
      {lines.length > 0 && <Telling lines={lines} />}
      {waiting && <QuestionForm question={waiting.question} onAnswer={(value) => act({ type: 'roll', value })} />}
      <div className="flex gap-1.5 *:basis-0">
        <BigButton className="grow-2" disabled={!onUndo} onClick={onUndo}>
          Undo
        </BigButton>
        {inSeries && (
          <BigButton
            className="grow-7"
            onClick={() => remainingRolls(vehicle, game, rollTotal).forEach((roll) => act(roll))}
          >
            {begun ? 'Roll the rest for me' : 'Roll it all for me'}
          </BigButton>
        )}
        {vehicle.figures.powered && !inSeries && (
          <>
            <BigButton className="grow-3 px-1!" disabled={stopped} onClick={() => act({ type: 'end-turn' })}>
              End turn
            </BigButton>
            <BigButton
              className="grow-4 px-1!"
              variant="primary"
              disabled={stopped}
              onClick={() => act({ type: 'next-phase' })}
            >
              Next phase
            </BigButton>
          </>
        )}
      </div>
    </div>
  );
}
