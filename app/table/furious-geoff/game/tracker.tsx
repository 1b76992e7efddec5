'use client';

import { useState, type ReactNode } from 'react';
import { Icon } from '@/app/_components/form/icon';
import { BigButton } from '@/app/_components/table/big-button';
import { useGameLog, type GameDefinition } from '@/app/_components/table/use-game-log';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { Panel } from '@/app/_components/ui/panel';
import { play } from '@/lib/games/furious-geoff/game';
import { REFERENCE } from '@/lib/games/furious-geoff/reference';
import {
  actionSchema,
  bandName,
  lastStanding,
  NEW_GAME,
  type GeoffAction,
  type GeoffGame,
} from '@/lib/games/furious-geoff/state';
import { Invitation } from './invitation';
import { Movement } from './movement';
import { Setup } from './setup';
import { Shooting } from './shooting';
import type { TableProps } from './table';
import { NOTHING_PENDING, usePending } from './use-pending';
import { Warbands } from './warbands';

const GAME: GameDefinition<GeoffGame, GeoffAction> = {
  key: 'furious-geoff',
  version: 1,
  actionSchema,
  initial: NEW_GAME,
  reducer: play,
};

function Tokens({ dispatch }: TableProps): ReactNode {
  return (
    <Panel title="War chief tokens">
      <p className="mb-3 text-sm normal-nums">{REFERENCE.tokens.text} Spend them on the vehicles’ own buttons.</p>
      <BigButton variant="primary" className="w-full" onClick={() => dispatch({ type: 'next-phase' })}>
        On to shooting
      </BigButton>
    </Panel>
  );
}

function NewGame({ onConfirm }: { onConfirm: () => void }): ReactNode {
  const [asking, setAsking] = useState(false);
  if (!asking) return <Button onClick={() => setAsking(true)}>New game</Button>;
  return (
    <Notice tone="warning">
      <p>Start again? This game will be gone for good.</p>
      <div className="mt-2 flex gap-2">
        <Button variant="danger" onClick={onConfirm}>
          End this game
        </Button>
        <Button autoFocus onClick={() => setAsking(false)}>
          Keep playing
        </Button>
      </div>
    </Notice>
  );
}

const PHASES = { movement: Movement, tokens: Tokens, shooting: Shooting };

export function Tracker(): ReactNode {
  const { state: game, steps, ready, problem, refusal, ...log } = useGameLog(GAME);
  const { pending, enter } = usePending(game);
  if (!ready) return <p className="text-muted min-h-96 text-sm">Opening…</p>;
  const dispatch = (action: GeoffAction): void => {
    if (log.dispatch(action) === null) enter(NOTHING_PENDING);
  };
  const dropDiceAnd = (change: () => void) => (): void => {
    enter(NOTHING_PENDING);
    change();
  };
  const table = { game, dispatch, pending, enter };
  const Phase = game.phase === 'setup' ? null : PHASES[game.phase];
  const winner = lastStanding(game);
  return (
    <>
      <div className="bg-ground sticky top-0 z-20 space-y-1 border-b py-2">
        <div className="flex items-center gap-3">
          <div className="min-w-0 grow">
            <h2 className="text-xl tracking-wider uppercase">
              {Phase ? `Turn ${game.turn}: ${game.phase}` : 'Setting up'}
            </h2>
            <p role="status" aria-label="Last step" className="min-h-10 text-sm wrap-anywhere normal-nums">
              {Phase ? game.news : 'One phone tracks the whole game.'}
            </p>
          </div>
          <BigButton className="shrink-0" disabled={steps.length === 0} onClick={dropDiceAnd(log.undo)}>
            <Icon name="undo" className="inline" /> Undo
          </BigButton>
        </div>
        {refusal && <Notice tone="error">{refusal}</Notice>}
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
      <Invitation {...table} />
      {winner !== null && <Notice tone="info">{bandName(game, winner)} is the last warband standing.</Notice>}
      {Phase ? (
        <>
          <div className="grid items-start gap-4 md:grid-cols-2">
            <Phase {...table} />
            <div className="min-w-0 space-y-4">
              <Warbands {...table} />
            </div>
          </div>
          <NewGame onConfirm={dropDiceAnd(log.reset)} />
        </>
      ) : (
        <Setup {...table} />
      )}
    </>
  );
}
