import { accessories, type Accessory } from '@/lib/catalog';
import type { CrewMember } from '@/lib/design/schema';
import { fittingGe } from './fittings';

const CARRYING_LIMIT = 6;

/** What a battle vest holds at no further bulk (Classic p. 45). */
const VEST_POCKETS: readonly { holds: (item: Accessory) => boolean; count: number }[] = [
  { holds: ({ pocket }) => pocket === 'pistol', count: 1 },
  { holds: ({ category }) => category === 'grenade', count: 2 },
  { holds: ({ pocket }) => pocket === 'clip', count: 2 },
  { holds: ({ pocket }) => pocket === 'knife', count: 1 },
];

export function carryingLimit({ fittings }: CrewMember): number {
  return fittings.reduce((limit, { item }) => limit + (accessories.get(item).carryChange ?? 0), CARRYING_LIMIT);
}

/** Grenade equivalents that count against the limit. */
export function carriedGe({ fittings }: CrewMember): number {
  const total = fittings.reduce((sum, fitting) => sum + fittingGe(fitting), 0);
  if (!fittings.some(({ item }) => accessories.get(item).group === 'vest')) return total;
  const pocketed = VEST_POCKETS.flatMap(({ holds, count }) =>
    fittings
      .filter(({ item }) => holds(accessories.get(item)))
      .flatMap((fitting) => Array<number>(Math.min(count, fitting.count)).fill(fittingGe(fitting) / fitting.count))
      .sort((a, b) => b - a)
      .slice(0, count),
  );
  return pocketed.reduce((left, ge) => left - ge, total);
}
