import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { odds as inPercent } from '@/app/_components/calculators/answer';
import { useInputs } from '@/app/_components/calculators/use-inputs';
import { AimFields, DEFAULT_AIM, tidied } from '@/app/_components/combat/aim-fields';
import { OddsList } from '@/app/_components/combat/odds-list';
import { BigButton } from '@/app/_components/table/big-button';
import { Chips } from '@/app/_components/table/chips';
import { Notice } from '@/app/_components/ui/notice';
import { aimSchema, type Deed } from '@/lib/combat/actions';
import { refusalOf } from '@/lib/combat/deeds';
import { gunsOf, nextRound, powerLeft, roundsLeft } from '@/lib/combat/guns';
import { blowbackOf } from '@/lib/combat/shots';
import type { Aim } from '@/lib/combat/targeting';
import {
  ableFirers,
  freeFirers,
  isReady,
  orderRefusal,
  triggerRefusal,
  triggersOf,
  type Order,
} from '@/lib/combat/volleys';
import { plural } from '@/lib/stats/words';
import { useKeepAs, type PlayProps } from './context';
import { Group } from './controls';
import { bestGunner, gunName, oddsRows, takesAim, triggerDetail, triggerName } from './fire-choices';

const AUTOMATIC = 'automatic';

const choicesSchema = z.object({
  aim: aimSchema,
  trigger: z.optional(z.string()),
  /** A seat's key, or `AUTOMATIC`. If absent, the best of those who are free. */
  gunner: z.optional(z.string()),
  round: z.optional(z.int()),
});
type Choices = Omit<z.infer<typeof choicesSchema>, 'aim'> & { aim: Aim };

type OrderProps = PlayProps & { order: Order };

function Shoot({ now, act, mustWait, order, at }: OrderProps & { at: string }): ReactNode {
  const { trigger, gunner, aim, round } = order;
  const rows = oddsRows(now, order);
  const deed = { type: 'shoot', trigger: trigger.key, gunner: gunner?.key, aim, round } as const;
  const refusal = orderRefusal(now, order) ?? mustWait?.(deed);
  const odds = rows.flatMap((row) => row.odds ?? []);
  const needs = new Set(odds.map(({ needs, chance }) => `${needs} (${inPercent(chance)})`));
  return (
    <>
      {rows.length > 0 && <OddsList rows={rows} />}
      {/* In reach, just above the foot bar, so that a second shot needs no scrolling. */}
      <div className="bg-ground sticky bottom-[var(--bar,0px)] z-10 -mx-3 -my-2 grid px-3 py-2 has-disabled:static">
        <BigButton
          variant="primary"
          disabled={!!refusal}
          detail={
            refusal ?? `Its ${aim.side}, ${aim.range}" away at ${aim.targetSpeed} mph: needs ${[...needs].join(', ')}`
          }
          onClick={() => act(deed)}
        >
          {gunner ? `Fire at ${at}` : 'Fire on automatic'}
        </BigButton>
      </div>
    </>
  );
}

/** For what is dropped, and for a shot that the players resolve themselves. */
function Discharge({
  now,
  act,
  mustWait,
  order: { trigger, gunner, round },
  isUsual,
}: OrderProps & { isUsual: boolean }): ReactNode {
  const { link, guns, key } = trigger;
  const drops = guns.every((gun) => gun.rounds.some(({ counter }) => counter));
  const deed = (ahead: boolean): Deed =>
    link === undefined
      ? { type: 'fire', weapon: key, ahead, gunner: gunner?.key, round }
      : { type: 'fire-link', link, ahead, gunner: gunner?.key };
  const refusal = triggerRefusal(now, trigger, gunner) ?? mustWait?.(deed(false));
  return (
    <>
      <BigButton
        variant={isUsual ? 'primary' : 'plain'}
        disabled={!!refusal}
        detail={isUsual ? (refusal ?? (!drops && 'Where it lands is for the players to settle')) : 'Only uses the shot'}
        onClick={() => act(deed(false))}
      >
        {drops ? 'Drop' : 'Fire with no target'}
      </BigButton>
      {guns.some((gun) => blowbackOf(now, gun) === 'if-ahead') && (
        <BigButton variant="danger" disabled={!!refusal} onClick={() => act(deed(true))}>
          Fire with no target, along the direction of travel
        </BigButton>
      )}
    </>
  );
}

function Automatics({ now, act, mustWait, order }: OrderProps): ReactNode {
  return order.trigger.guns
    .filter(({ rounds }) => rounds.some(({ counter }) => counter))
    .map((gun) => {
      const deed = { type: 'automatic', weapon: gun.key, on: !now.sheet.automatic.includes(gun.key) } as const;
      const refusal = refusalOf(now, deed) ?? mustWait?.(deed);
      return (
        <BigButton
          key={gun.key}
          disabled={!!refusal}
          detail={refusal ?? 'Takes a firing action'}
          onClick={() => act(deed)}
        >
          {deed.on ? `Put ${gunName(gun)} on automatic` : `Take ${gunName(gun)} off automatic`}
        </BigButton>
      );
    });
}

interface FireTabProps extends PlayProps {
  /** What is known of the target without asking, and so is not asked. */
  known?: Partial<Aim>;
  /** What the target is called, and the control that chooses it. */
  at?: string;
  chooser?: ReactNode;
  /** The controls that say where on a rig the shot falls, which depends on the side. */
  sectionOf?: (aim: Aim) => ReactNode;
}

export function FireTab({ now, act, mustWait, known = {}, at = 'it', chooser, sectionOf }: FireTabProps): ReactNode {
  const { vehicle, sheet } = now;
  const [chosen, choose] = useInputs<Choices>(choicesSchema, { aim: DEFAULT_AIM }, { keepAs: useKeepAs()('fire') });
  const triggers = triggersOf(vehicle);
  const trigger = triggers.find(({ key }) => key === chosen.trigger) ?? triggers[0];
  if (!trigger) return <p className="text-muted">This vehicle has no mounted weapons.</p>;

  const { round } = chosen;
  const isAimed = takesAim(now, trigger, round);
  const arcs = [...new Set(trigger.aimed.flatMap((gun) => gun.arcs))];
  const onlyArc = arcs.length === 1 ? { arc: arcs[0] ?? chosen.aim.arc } : {};
  const given = { ...onlyArc, ...known };
  const aim = tidied({ ...chosen.aim, ...given });
  // What is known of this target must not be remembered for the next.
  const unasked = Object.fromEntries(Object.keys(known).map((field) => [field, chosen.aim[field as keyof Aim]]));
  const free = freeFirers(now);
  const gunner =
    isAimed && chosen.gunner === AUTOMATIC
      ? undefined
      : (free.find(({ key }) => key === chosen.gunner) ?? bestGunner(now, { trigger, aim, round }));
  const props = { now, act, mustWait, order: { trigger, gunner, aim, round } };

  const firers = [
    ...ableFirers(now).map((seat) => [seat.key, seat.name, free.includes(seat) ? undefined : 'has fired'] as const),
    ...(isAimed ? [[AUTOMATIC, 'On automatic'] as const] : []),
  ];
  const switched = (trigger.link === undefined ? trigger.guns : trigger.aimed).find(
    ({ choosesShot, rounds }) => choosesShot && rounds.length > 1,
  );
  const drains = gunsOf(vehicle).some(({ item }) => item.powerDrain);
  return (
    <>
      {!sheet.started && vehicle.figures.powered && (
        <Notice tone="info">The game has not started, so this vehicle counts as standing still.</Notice>
      )}
      <Group title="Weapon" note={drains && `Power for lasers: ${plural(powerLeft(now), 'unit')}.`}>
        <Chips
          label="Weapon or link"
          value={trigger.key}
          choices={triggers.map((each) => [each.key, triggerName(now, each), triggerDetail(now, each)])}
          onChange={(key) => choose({ trigger: key, gunner: undefined, round: undefined })}
        />
        {firers.length > 1 && (
          <Chips
            captioned
            label="Who fires"
            value={gunner?.key ?? AUTOMATIC}
            choices={firers}
            onChange={(key) => choose({ gunner: key })}
          />
        )}
        {switched && (gunner || !isAimed) && (
          <Chips
            captioned
            label="Load"
            value={nextRound(now, switched, round)}
            choices={switched.rounds.map(({ name }, nth) => [
              nth,
              name || 'Normal',
              `${roundsLeft(now, switched, nth)} left`,
            ])}
            onChange={(nth) => choose({ round: nth })}
          />
        )}
      </Group>
      {isAimed && (
        <Group title="Target">
          {chooser}
          <AimFields
            aim={aim}
            hidden={Object.keys(given) as (keyof Aim)[]}
            onChange={(next) => choose({ aim: { ...next, ...unasked } })}
            afterSide={sectionOf?.(aim)}
          />
        </Group>
      )}
      {trigger.guns.some((gun) => isReady(now, gun) && blowbackOf(now, gun)) && (
        <Notice tone="warning">At this speed, fired along the direction of travel, it burns your own vehicle.</Notice>
      )}
      {isAimed && <Shoot {...props} at={at} />}
      {(gunner || !isAimed) && <Discharge {...props} isUsual={!isAimed} />}
      <Automatics {...props} />
    </>
  );
}
