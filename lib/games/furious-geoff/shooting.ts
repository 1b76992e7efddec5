import { sumOf, type Sum } from '@/lib/play/calculators/inputs';
import { accept, type Outcome } from '@/lib/play/log';
import { chanceOfAtLeast, successOdds, type Odds } from '@/lib/stats/dice';
import { plural } from '@/lib/stats/words';
import { shootingOrder } from './movement';
import { forbid } from './rules';
import {
  called,
  changed,
  damaged,
  harm,
  isStationary,
  type ActionOf,
  type GeoffGame,
  type GeoffVehicle,
} from './state';
import { gunOf, TYPES, type GeoffGun } from './tables';

export const SAVE_ON = 8;

export interface GeoffAttack {
  readonly gun: GeoffGun;
  readonly toHit: Sum;
  /** The chance of each amount of damage. */
  readonly damage: Odds;
  readonly save: 'chief' | 'marker' | null;
}

export function attackOf(shooter: GeoffVehicle, target: GeoffVehicle, range: number, useSave: boolean): GeoffAttack {
  const gun = gunOf(shooter);
  const toHit = sumOf(
    { label: 'Base', value: 5 },
    shooter.markers.includes('focus') && { label: 'Focus', value: -1 },
    isStationary(shooter) && { label: 'Shooter stationary', value: -1 },
    target.markers.includes('evade') && { label: 'Evade', value: 1 },
    { label: TYPES[target.type].name, value: TYPES[target.type].toHit },
    { label: `Range band ${range}`, value: range - 2 },
    isStationary(target) && { label: 'Target stationary', value: -1 },
  );
  const marker = useSave && target.markers.includes('save') ? 'marker' : null;
  const save = target.chief ? 'chief' : marker;
  const through = chanceOfAtLeast(toHit.total, 1, 10) * (save ? 1 - chanceOfAtLeast(SAVE_ON, 1, 10) : 1);
  const damage = new Map([...successOdds(gun.shots, through)].map(([hits, chance]) => [hits * gun.damage, chance]));
  return { gun, toHit, damage, save };
}

const atLeast = (target: number, dice: readonly number[]): number => dice.filter((die) => die >= target).length;

/** One for each hit, if the target has a save. */
export function savesToRoll({ toHit, save }: GeoffAttack, rolls: readonly number[]): number {
  return save ? atLeast(toHit.total, rolls) : 0;
}

function inTurn(game: GeoffGame, vehicle: GeoffVehicle): Outcome<GeoffGame> {
  if (shootingOrder(game)[0]?.id !== vehicle.id) return forbid('dice-cup', `${called(vehicle)} is not next to shoot.`);
  return accept({ ...changed(game, vehicle, { hasShot: true }), lastToShoot: vehicle.band });
}

export function holdFire(game: GeoffGame, vehicle: GeoffVehicle): Outcome<GeoffGame> {
  return inTurn({ ...game, news: `${called(vehicle)} holds its fire.` }, vehicle);
}

export function mayShoot(game: GeoffGame, vehicle: GeoffVehicle, range = 1): Outcome<GeoffGame> {
  const gun = gunOf(vehicle);
  if (vehicle.stressed) return forbid('stress', `${called(vehicle)} is stressed, so it cannot shoot.`);
  if (vehicle.move === 'search')
    return forbid('objectives', `${called(vehicle)} is searching, which takes the whole turn.`);
  if (range > gun.range) return forbid('shooting', `${called(vehicle)} reaches only range band ${gun.range}.`);
  return inTurn(game, vehicle);
}

export function shoot(
  game: GeoffGame,
  vehicle: GeoffVehicle,
  target: GeoffVehicle,
  action: ActionOf<'shoot'>,
): Outcome<GeoffGame> {
  const { range, useSave, rolls, saves } = action;
  const fired = mayShoot(game, vehicle, range);
  if (!fired.ok) return fired;
  if (target.band === vehicle.band) return forbid('shooting', 'Only an opponent can be shot at.');
  const attack = attackOf(vehicle, target, range, useSave);
  const { gun, toHit, save } = attack;
  if (rolls.length !== gun.shots) return forbid('shooting', `This attack rolls ${plural(gun.shots, 'die', 'dice')}.`);
  const owed = savesToRoll(attack, rolls);
  if (saves.length !== owed) return forbid('markers', `This attack calls for ${plural(owed, 'save')}.`);

  const [hits, saved] = [atLeast(toHit.total, rolls), atLeast(SAVE_ON, saves)];
  const damage = (hits - saved) * gun.damage;
  const markers = target.markers.filter((marker) => marker !== 'save' || save !== 'marker' || hits === 0);
  const saving = saves.length > 0 ? `, ${saved} saved (${saves.join(', ')})` : '';
  const news = `${called(vehicle)} rolls ${rolls.join(', ')}: ${plural(hits, 'hit')}${saving}. ${harm(target, damage)}`;
  return accept({ ...changed(damaged(fired.state, target, damage), target, { markers }), news });
}
