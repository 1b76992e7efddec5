import { Activity, useMemo, useState, type ReactNode } from 'react';
import { forgetInputs } from '@/app/_components/calculators/use-inputs';
import { onDemand } from '@/app/_components/form/on-demand';
import { useGameLog } from '@/app/_components/table/use-game-log';
import { useWakeLock } from '@/app/_components/table/use-wake-lock';
import { Notice } from '@/app/_components/ui/notice';
import { displayName } from '@/lib/design/queries';
import { KeptUnder } from './context';
import { CornerTab } from './corner-tab';
import { DamagePanel, DamageTab } from './damage-tab';
import { DriveTab } from './drive-tab';
import { FireTab } from './fire-tab';
import { FootBar } from './foot-bar';
import { Gauges } from './gauges';
import { LogTab } from './log-tab';
import type { PinnedDesign } from './pinned';
import { RamTab } from './ram-tab';
import { Steps } from './steps';
import { storedGame } from './stored-game';

const Calculators = onDemand(async () => (await import('./calculators')).Calculators);

const TABS = ['Drive', 'Fire', 'Ram', 'Damage', 'Corner', 'Tools', 'Log'] as const;
type Tab = (typeof TABS)[number];
const NEED_A_DRIVER: readonly Tab[] = ['Drive', 'Ram', 'Corner'];

export function LiveSheet({
  gameKey,
  entrant,
  outdated,
  onReset,
}: {
  gameKey: string;
  entrant: PinnedDesign;
  /** The design has been edited since this game began. */
  outdated?: boolean;
  onReset: () => void;
}): ReactNode {
  const game = useMemo(() => storedGame(gameKey, entrant), [gameKey, entrant]);
  const { vehicle } = game;
  const log = useGameLog(game);
  const { powered } = vehicle.figures;
  const tabs = TABS.filter((name) => powered || !NEED_A_DRIVER.includes(name));
  const [tab, setTab] = useState<Tab>(powered ? 'Drive' : 'Damage');
  const [angle, setAngle] = useState(90);
  useWakeLock();

  const busy = !!log.state.waiting;
  const now = { vehicle, sheet: log.state.sheet };
  const props = { now, act: log.dispatch };
  // While its dice are rolled, an attack is shown as it was planned.
  const planning = { ...props, now: { vehicle, sheet: log.state.waiting?.from ?? now.sheet } };
  const content: Partial<Record<Tab, ReactNode>> = {
    Drive: <DriveTab {...props} />,
    Damage: <DamageTab {...props} busy={busy} />,
    Fire: <FireTab {...planning} />,
    Ram: <RamTab {...planning} />,
    Corner: (
      <CornerTab key={`${now.sheet.started} ${now.sheet.speed} ${now.sheet.status}`} {...{ now, angle, setAngle }} />
    ),
    Log: (
      <LogTab
        steps={log.steps}
        onReset={() => {
          log.reset();
          forgetInputs(`${gameKey}:`);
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
          <KeptUnder value={gameKey}>
            {content[tab]}
            {/* Kept alive, or what is typed over the sheet's own figures would be lost on leaving the tab. */}
            <Activity mode={tab === 'Tools' ? 'visible' : 'hidden'}>
              <Calculators now={now} />
            </Activity>
          </KeptUnder>
        </fieldset>
        <FootBar tabs={tabs} tab={tab} onChange={setTab}>
          <Steps
            vehicle={vehicle}
            game={log.state}
            act={log.dispatch}
            onUndo={log.steps.length > 0 ? log.undo : undefined}
            errors={[log.problem, log.refusal]}
          />
        </FootBar>
      </div>
      <DamagePanel {...props} busy={busy} />
    </div>
  );
}
