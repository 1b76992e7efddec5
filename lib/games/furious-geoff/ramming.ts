import { sumOf, type Sum } from '@/lib/play/calculators/inputs';
import { accept, type Outcome } from '@/lib/play/log';
import { chanceOfAtLeast } from '@/lib/stats/dice';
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

export interface RamBlow extends Sum {
  readonly chance: number;
  readonly damage: number;
}

/** What one side of a ram must roll, and what it then does to the other. */
export function blowOf(ownType: number, otherType: number, role: 'rammer' | 'target'): RamBlow {
  const needed = sumOf(
    { label: 'Base', value: 7 },
    { label: `Type ${ownType} against ${otherType}`, value: otherType - ownType },
    role === 'rammer' ? { label: 'Ramming', value: -1 } : { label: 'Being rammed', value: 1 },
  );
  return { ...needed, chance: chanceOfAtLeast(needed.total, 1, 10), damage: Math.max(1, ownType - otherType) };
}

export function mayRam(game: GeoffGame, vehicle: GeoffVehicle): Outcome<GeoffGame> {
  if (vehicle.type === 1) return forbid('ramming', `${called(vehicle)} cannot ram: bikes and trikes never do.`);
  if (game.mover !== vehicle.id || isStationary(vehicle)) {
    return forbid('ramming', `${called(vehicle)} can ram only once, as it moves.`);
  }
  return accept(game);
}

export function ram(
  game: GeoffGame,
  vehicle: GeoffVehicle,
  target: GeoffVehicle,
  { roll, targetRoll }: ActionOf<'ram'>,
): Outcome<GeoffGame> {
  const allowed = mayRam(game, vehicle);
  if (!allowed.ok) return allowed;
  if (target.band === vehicle.band) return forbid('ramming', 'Only an opponent can be rammed.');
  const damageOf = ({ total, damage }: RamBlow, die: number): number => (die >= total ? damage : 0);
  const dealt = damageOf(blowOf(vehicle.type, target.type, 'rammer'), roll);
  const taken = damageOf(blowOf(target.type, vehicle.type, 'target'), targetRoll);
  const after = changed(damaged(damaged(game, target, dealt), vehicle, taken), target, { stressed: game.stress });
  const news = `A ram, rolling ${roll} against ${targetRoll}. ${harm(target, dealt)} ${harm(vehicle, taken)}`;
  return accept({ ...after, mover: null, news });
}
