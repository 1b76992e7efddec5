import { Activity, useState, type ReactNode } from 'react';
import { rangeRefusal } from '@/app/_components/form/number-text';
import { onDemand } from '@/app/_components/form/on-demand';
import { Fold } from '@/app/_components/table/fold';
import { NumberEntry } from '@/app/_components/table/number-entry';
import { KeptUnder, type PlayProps } from '@/app/play/context';
import { CornerTab } from '@/app/play/corner-tab';
import { DamagePanel, DamageTab } from '@/app/play/damage-tab';
import { DriveTab } from '@/app/play/drive-tab';
import { FootBar } from '@/app/play/foot-bar';
import { Gauges } from '@/app/play/gauges';
import { billOf } from '@/lib/combat/repairs';
import { freeFirers } from '@/lib/combat/volleys';
import { displayName } from '@/lib/design/queries';
import type { DuelAction } from '@/lib/events/duel/actions';
import { actionRefusal } from '@/lib/events/duel/refusals';
import { BEST_STATUS, WORST_STATUS } from '@/lib/stats/driving';
import { Board } from '../_board/board';
import { FireAtOpponent, RamOpponent } from './attack-tabs';
import { BillTables } from './bill';
import { SeatSteps } from './seat-steps';
import { useSituation, type SeatProps } from './use-situation';

const Calculators = onDemand(async () => (await import('@/app/play/calculators')).Calculators);

const TABS = ['Drive', 'Fire', 'Ram', 'Damage', 'Corner', 'Tools', 'Board'] as const;
type Tab = (typeof TABS)[number];

/** One vehicle's live sheet on the shared clock, for its player or for the referee. */
export function Seat({ aside, ...props }: SeatProps & { aside?: ReactNode }): ReactNode {
  const { venue, duel, seat, sender } = props;
  const { entry } = seat;
  const { send } = sender;
  const [tab, setTab] = useState<Tab>('Drive');
  const [angle, setAngle] = useState(90);
  const now = useSituation(duel, seat);
  const isReferee = duel.reader === 'referee';
  const busy = seat.rolling || sender.stalled || (duel.paused && !isReferee);
  const refusalFor = (action: DuelAction): string | undefined => actionRefusal(duel, action, now);
  // As the clock steps on, a sheet may be a phase ahead of it.
  const hasMoved = seat.moved && now.sheet.phase === duel.phase;
  const isMoving = duel.order.some((mover) => mover.entry === entry && mover.begun);
  const play: PlayProps = {
    now,
    act: (deed) => send({ type: 'deed', entry, deed }),
    heldBy: isReferee ? 'referee' : 'player',
    mustWait: (deed) => refusalFor({ type: 'deed', entry, deed }),
  };
  const attack = {
    ...play,
    entry,
    send,
    refusalFor,
    opponents: duel.vehicles.filter((other) => other.entry !== entry),
  };
  const content: Partial<Record<Tab, ReactNode>> = {
    Drive: <DriveTab {...play} />,
    Fire: <FireAtOpponent {...attack} />,
    Ram: <RamOpponent {...attack} />,
    Damage: (
      <>
        {isReferee && (
          <NumberEntry
            signed
            label="Correct the handling status"
            button="Set"
            check={(status) => rangeRefusal(status, { min: WORST_STATUS, max: BEST_STATUS })}
            onEnter={(status) => send({ type: 'status', entry, status })}
          />
        )}
        <Fold title="Repair bill and salvage, so far">
          <BillTables bill={billOf(now)} />
        </Fold>
        <DamageTab {...play} busy={busy} />
      </>
    ),
    Corner: (
      <CornerTab key={`${now.sheet.started} ${now.sheet.speed} ${now.sheet.status}`} {...{ now, angle, setAngle }} />
    ),
  };
  const Heading = isReferee ? 'h2' : 'h1';
  const sheet = (
    <section aria-label={`${seat.player}’s sheet`} className="flex min-h-dvh min-w-0 flex-col">
      <div className="flex items-center justify-between gap-3 px-3 py-2">
        <Heading className="min-w-0 truncate text-2xl">
          <bdi>{seat.player}</bdi> <span className="text-muted font-normal">{displayName(seat.design)}</span>
        </Heading>
        {aside}
      </div>
      {now.sheet.started && (
        <Gauges now={now} basis={seat.firepower} move={hasMoved ? 'has moved' : isMoving ? 'moving' : undefined} />
      )}
      <fieldset disabled={busy && tab !== 'Board'} className="grid min-w-0 grow grid-cols-1 content-start gap-4 p-3">
        <KeptUnder value={`duel:${venue.id}:${duel.number}:${entry}`}>
          {tab === 'Board' ? <Board {...props} /> : content[tab]}
          <Activity mode={tab === 'Tools' ? 'visible' : 'hidden'}>
            <Calculators now={now} />
          </Activity>
        </KeptUnder>
      </fieldset>
      <FootBar tabs={TABS.filter((name) => !isReferee || name !== 'Board')} tab={tab} onChange={setTab}>
        <SeatSteps {...props} hasFirer={freeFirers(now).length > 0} />
      </FootBar>
    </section>
  );
  if (isReferee) return sheet;
  return (
    <div className="mx-auto grid max-w-2xl grid-cols-1 items-start gap-6 lg:max-w-6xl lg:grid-cols-[42rem_1fr]">
      {sheet}
      <DamagePanel {...play} busy={busy} />
    </div>
  );
}
