import type { ReactNode } from 'react';
import { BigButton } from '@/app/_components/table/big-button';
import { rollDice } from '@/app/_components/table/roll-field';
import { Panel } from '@/app/_components/ui/panel';
import { cupOf, yetToMove } from '@/lib/games/furious-geoff/movement';
import { REFERENCE } from '@/lib/games/furious-geoff/reference';
import { colourOf, MOVES, running, type GeoffMove } from '@/lib/games/furious-geoff/state';
import { Ram } from './ram';
import { Die, type TableProps } from './table';

const MOVE_NAMES: Readonly<Record<GeoffMove, string>> = {
  steady: 'Move',
  stressful: 'Stressful',
  stationary: 'Stay',
  search: 'Search',
};

function Cup({ game, dispatch }: TableProps): ReactNode {
  const cup = cupOf(game);
  if (cup.length === 0) {
    return (
      <BigButton variant="primary" className="w-full" onClick={() => dispatch({ type: 'next-phase' })}>
        On to the tokens
      </BigButton>
    );
  }
  const drawBlind = (): void => {
    const [place = 1] = rollDice(1, cup.length);
    dispatch({ type: 'draw', band: cup[place - 1] ?? 0 });
  };
  return (
    <>
      <p className="text-sm">Which colour came out of the cup?</p>
      <div className="grid grid-cols-2 gap-2">
        {[...new Set(cup)].map((band) => (
          <BigButton
            key={band}
            detail={`${cup.filter((die) => die === band).length} of ${cup.length} dice`}
            onClick={() => dispatch({ type: 'draw', band })}
          >
            <span className="flex items-center gap-2">
              <Die band={band} /> {colourOf(band)}
            </span>
          </BigButton>
        ))}
      </div>
      <BigButton variant="primary" className="w-full" onClick={drawBlind}>
        Draw for us
      </BigButton>
    </>
  );
}

function Movers({ game, dispatch, band }: TableProps & { band: number }): ReactNode {
  const moves = MOVES.filter((move) => game.stress || move !== 'stressful');
  return (
    <>
      <p className="flex items-center gap-2 text-sm">
        <Die band={band} /> {colourOf(band)} moves one vehicle. To pivot is to stay.
      </p>
      {yetToMove(game)
        .filter((vehicle) => vehicle.band === band)
        .map(({ id, name, stressed }) => (
          <div key={id} role="group" aria-label={`Move ${name}`}>
            <p className="mb-1 font-medium wrap-anywhere">
              {name} {stressed && <span className="text-bad text-sm">stressed</span>}
            </p>
            <div className="flex gap-1.5 text-sm *:grow *:px-1!">
              {moves.map((move) => (
                <BigButton key={move} onClick={() => dispatch({ type: 'move', vehicle: id, move })}>
                  {MOVE_NAMES[move]}
                </BigButton>
              ))}
            </div>
          </div>
        ))}
    </>
  );
}

export function Movement(props: TableProps): ReactNode {
  const { game } = props;
  const mover = running(game).find(({ id }) => id === game.mover);
  return (
    <Panel title="Dice cup">
      <div className="space-y-3">
        {game.turn === 1 && game.draws.length === 0 && (
          <p className="text-muted text-sm normal-nums">
            <strong className="text-ink font-semibold">Deploy first.</strong> {REFERENCE.deployment.text}
          </p>
        )}
        {mover && <Ram {...props} vehicle={mover} />}
        {game.drawn === null ? <Cup {...props} /> : <Movers {...props} band={game.drawn} />}
      </div>
    </Panel>
  );
}
