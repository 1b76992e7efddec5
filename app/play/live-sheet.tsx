import { useMemo, useState, type ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import { BigButton } from '@/app/_components/table/big-button';
import { rollTotal } from '@/app/_components/table/roll-field';
import { useGameLog, type GameLog } from '@/app/_components/table/use-game-log';
import { useWakeLock } from '@/app/_components/table/use-wake-lock';
import { Notice } from '@/app/_components/ui/notice';
import { displayName } from '@/lib/design/queries';
import {
  actionSchema,
  GAME_FORMAT,
  NEW_GAME,
  reducerFor,
  remainingRolls,
  upgradeActions,
  type Action,
  type Game,
} from '@/lib/play/game';
import { vehicleOf, type Vehicle } from '@/lib/combat/vehicle';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { CornerTab } from './corner-tab';
import { DamagePanel, DamageTab } from './damage-tab';
import { DriveTab } from './drive-tab';
import { Gauges } from './gauges';
import { LogTab } from './log-tab';
import type { Entrant } from './pinned';
import { QuestionForm } from './question';
import { WeaponsTab } from './weapons-tab';

const Calculators = onDemand(async () => (await import('./calculators')).Calculators);

const TABS = ['Drive', 'Damage', 'Fire', 'Corner', 'Tools', 'Log'] as const;
type Tab = (typeof TABS)[number];

function Steps({ log, vehicle }: { log: GameLog<Game, Action>; vehicle: Vehicle }): ReactNode {
  const { powered } = vehicle.figures;
  const { sheet, notes, waiting } = log.state;
  const stopped = !sheet.started || !!waiting;
  // Debris asks a rig for a roll on each of 18 tires.
  const inSeries = !!waiting && 'dice' in waiting.question && waiting.answers.length > 0;
  const rollTheRest = (): void => remainingRolls(vehicle, log.state, rollTotal).forEach((roll) => log.dispatch(roll));
  return (
    <div className="grid gap-2 px-3 pt-2">
      {log.problem && <Notice tone="error">{log.problem}</Notice>}
      {log.refusal && <Notice tone="error">{log.refusal}</Notice>}
      <p
        role="status"
        aria-label="What happened"
        tabIndex={0}
        className="max-h-32 overflow-y-auto text-sm empty:hidden"
      >
        {notes.join(' ')}
      </p>
      {waiting && (
        <QuestionForm
          key={log.steps.length}
          question={waiting.question}
          onAnswer={(value) => log.dispatch({ type: 'roll', value })}
        />
      )}
      <div className="flex gap-1.5 *:basis-0">
        <BigButton className="grow-2" disabled={log.steps.length === 0} onClick={log.undo}>
          Undo
        </BigButton>
        {inSeries && (
          <BigButton className="grow-7" onClick={rollTheRest}>
            Roll the rest for me
          </BigButton>
        )}
        {powered && !inSeries && (
          <>
            <BigButton className="grow-3" disabled={stopped} onClick={() => log.dispatch({ type: 'end-turn' })}>
              End turn
            </BigButton>
            <BigButton
              className="grow-4"
              variant="primary"
              disabled={stopped}
              onClick={() => log.dispatch({ type: 'next-phase' })}
            >
              Next phase
            </BigButton>
          </>
        )}
      </div>
    </div>
  );
}

export function LiveSheet({
  gameKey,
  entrant,
  outdated,
  onReset,
}: {
  gameKey: string;
  entrant: Entrant;
  /** The design has been edited since this game began. */
  outdated?: boolean;
  onReset: () => void;
}): ReactNode {
  const vehicle = useMemo(() => vehicleOf(entrant.design, resolveRuleset({ rules: entrant.rules })), [entrant]);
  const log = useGameLog(
    useMemo(
      () => ({
        key: gameKey,
        version: GAME_FORMAT,
        upgrade: upgradeActions,
        actionSchema,
        initial: NEW_GAME,
        reducer: reducerFor(vehicle),
      }),
      [gameKey, vehicle],
    ),
  );
  const { powered } = vehicle.figures;
  const tabs = TABS.filter((name) => powered || (name !== 'Drive' && name !== 'Corner'));
  const [tab, setTab] = useState<Tab>(powered ? 'Drive' : 'Damage');
  const [angle, setAngle] = useState(90);
  useWakeLock();

  const busy = !!log.state.waiting;
  const now = { vehicle, sheet: log.state.sheet };
  const props = { now, act: log.dispatch };
  const content: Record<Tab, ReactNode> = {
    Drive: <DriveTab {...props} />,
    Damage: <DamageTab {...props} busy={busy} />,
    Fire: <WeaponsTab {...props} />,
    Corner: <CornerTab key={`${now.sheet.speed} ${now.sheet.status}`} {...{ now, angle, setAngle }} />,
    Tools: <Calculators now={now} />,
    Log: (
      <LogTab
        steps={log.steps}
        onReset={() => {
          log.reset();
          onReset();
        }}
      />
    ),
  };

  return (
    <div className="mx-auto grid max-w-2xl grid-cols-1 items-start gap-6 lg:max-w-6xl lg:grid-cols-[42rem_1fr]">
      <div className="flex min-h-dvh flex-col">
        <div className="flex items-baseline justify-between gap-3 px-3 py-2">
          <h1 className="min-w-0 truncate text-2xl">{displayName(vehicle.design)}</h1>
          <p className="caption shrink-0">{vehicle.rules.advancedManeuvers ? 'Advanced Maneuvering' : 'Classic'}</p>
        </div>
        {outdated && tab !== 'Log' && (
          <Notice tone="warning" className="mx-3 mb-2">
            This game began before the design was last changed. To play it as it is now,{' '}
            <button type="button" className="link" onClick={() => setTab('Log')}>
              start a new game
            </button>
            .
          </Notice>
        )}
        {now.sheet.started && <Gauges now={now} />}
        <fieldset disabled={busy} className="grid min-w-0 grow grid-cols-1 content-start gap-4 p-3">
          {content[tab]}
        </fieldset>
        <div className="bg-panel border-muted/55 sticky bottom-0 z-20 border-t sm:border-x">
          <Steps log={log} vehicle={vehicle} />
          <nav aria-label="Live sheet" className="flex px-1">
            {tabs.map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={name === tab}
                onClick={() => {
                  setTab(name);
                  window.scrollTo(0, 0);
                }}
                className="caption aria-pressed:border-accent aria-pressed:text-ink min-h-12 grow border-b-4 border-transparent text-base -outline-offset-2"
              >
                {name}
              </button>
            ))}
          </nav>
        </div>
      </div>
      <DamagePanel {...props} busy={busy} />
    </div>
  );
}
