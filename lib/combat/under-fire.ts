/** Being hit: where an attack lands, and the hazard that it brings (Classic pp. 15 and 26). */
import { endOf } from '@/lib/catalog';
import { isSidecar, unitAt } from '@/lib/design/queries';
import type { Hit } from './actions';
import { riskFire } from './burning';
import { isGone } from './condition';
import { meetHazard, withAftermath } from './control';
import { takeHit } from './hits';
import { backHalf, outlineOf } from './outline';
import { targetsOf } from './paths';
import { isCrash } from './penetration';
import { hazardRisk } from './risk';
import type { Attack } from './shots';
import { roll, type Procedure, type Situation, type Combatant } from './state';
import { enemyFireDifficulty } from './tables';
import { onUnit, perVehicle, tiresOf, type CombatVehicle } from './vehicle';

type Spot = Pick<Hit, 'unit' | 'target'>;

/** Sidecars are drawn on the right. */
export const SIDECAR_SIDE = 'right';

const spotName = ({ target }: Pick<Spot, 'target'>): string =>
  typeof target === 'object' ? `tire ${target.tire}` : target;

const namesOf = perVehicle((vehicle) =>
  vehicle.design.units.map((_, unit) => new Map(targetsOf(vehicle, unit).map((each) => [spotName(each), each.name]))),
);

/** Undefined if the vehicle has no such place. */
export function placeOf(vehicle: CombatVehicle, spot: Spot): string | undefined {
  const name = namesOf(vehicle)[spot.unit]?.get(spotName(spot));
  return name && onUnit(vehicle.design, spot.unit, name);
}

/** These hits are one attack, and so one hazard. */
export function* suffer(combatant: Combatant, hits: readonly Hit[]): Procedure {
  let felt = 0;
  function* land(hit: Hit): Procedure {
    const harmed = yield* takeHit(combatant, hit);
    if (isCrash(hit)) return;
    riskFire(combatant, hit, harmed);
    if (hit.kind !== 'soft' || harmed.length > 0) felt += hit.damage;
  }
  for (const hit of hits) {
    combatant.emit({ type: 'hit', hit, place: placeOf(combatant.vehicle, hit) ?? '' });
    yield* withAftermath(combatant, land(hit));
  }
  if (felt > 0) yield* meetHazard(combatant, hazardRisk(combatant, 'Enemy fire', enemyFireDifficulty(felt)));
}

/** Our reading: the firer takes the nearest tire that still has its wheel, the front one first unless it fires at the back half. */
function nearestTire(now: Situation, { side, unit = 0, half = 'front' }: Omit<Attack, 'gun'>): Spot | undefined {
  const tires = tiresOf(now.vehicle, unit).filter(({ key }) => !now.sheet.lostWheels.includes(key));
  const facing = tires.filter(({ wheel }) => wheel?.position.includes(side));
  const rank = ({ key, wheel }: (typeof tires)[number]): number =>
    2 * Number(isGone(now, key)) + Number(!!wheel && endOf(wheel.position) !== half);
  const position = (facing.length > 0 ? facing : tires).toSorted((a, b) => rank(a) - rank(b))[0]?.wheel?.position;
  return position && { unit, target: { tire: position } };
}

function* spotOf(now: Situation, attack: Omit<Attack, 'gun'>): Procedure<Spot> {
  const { side, part, unit = 0, half } = attack;
  const { design } = now.vehicle;
  const hasTurret = unitAt(design, unit).mounts.some((mount) => mount.side === 'top');
  const sidecar = design.units.findIndex(isSidecar);
  const inHalf = (facing: typeof side | 'top'): Spot => ({
    unit,
    target: (half === 'back' && backHalf(outlineOf(now.vehicle)[unit], facing)) || facing,
  });
  if (part === 'tire') return nearestTire(now, attack) ?? inHalf(side);
  if (part === 'turret' || part === 'top') return hasTurret ? { unit, target: 'turret' } : inHalf('top');
  if (part === 'rider') return { unit: 0, target: 'rider' };
  if (sidecar < 0 || (side !== SIDECAR_SIDE && part !== 'sidecar')) return inHalf(side);
  const isSidecarHit = part === 'sidecar' || (yield roll('Cycle or sidecar', '1–4: the cycle. 5–6: the sidecar.')) >= 5;
  return { unit: isSidecarHit ? sidecar : 0, target: side };
}

export function* sufferAttack(combatant: Combatant, attack: Omit<Attack, 'gun'>): Procedure {
  const spot = yield* spotOf(combatant, attack);
  yield* suffer(
    combatant,
    attack.blows.map((blow) => ({ ...spot, ...blow })),
  );
}
