import { talliesOf } from '@/lib/design/intake';
import { LIMITS } from '@/lib/design/limits';
import { partsOf } from '@/lib/design/parts';
import type { Report } from '@/lib/report/report';

/** Parts, loads, skills, remarks and the like, all told. A weapon counts three times, as it takes longer to draw. */
const MOST_ITEMS = 200;

/** Whether a vehicle takes too long to work out and draw for the server's own thread. */
export function isLarge(
  vehicle: Pick<Report, 'design'> & Record<'assumptions' | 'mismatches', readonly unknown[]>,
): boolean {
  const { design, assumptions, mismatches } = vehicle;
  const { units, doubts = [] } = design;
  const lists = [
    doubts,
    assumptions,
    mismatches,
    ...units.flatMap((unit) => [unit.crew, unit.customParts, unit.weapons, unit.weapons]),
  ];
  const counts = [...lists.map((list) => list.length), ...talliesOf(design).map(({ count }) => count)];
  const items = counts.reduce((sum, count) => sum + count);
  if (items > MOST_ITEMS || JSON.stringify(doubts).length > LIMITS.statBlock) return true;
  return items + partsOf(design).filter(({ kind }) => kind !== 'detail').length > MOST_ITEMS;
}
