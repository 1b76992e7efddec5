/** Printed figures against ours. */
import type { Mismatch } from '@/lib/report/report';
import { statsOf } from '@/lib/report/summary';
import type { Figures } from '@/lib/stats/figures';
import type { Stated } from './resolve/work';

function nearest(candidates: readonly number[], computed: number): number | undefined {
  return candidates.toSorted((a, b) => Math.abs(a - computed) - Math.abs(b - computed))[0];
}

/** Each printed figure beside ours. A sidecar's totals may be printed apart from its cycle's, or with them. */
export function compare(units: readonly Stated[], figures: Figures): Mismatch[] {
  const stats = statsOf(figures);
  const pairs: Mismatch[] = [];
  for (const field of ['cost', 'weight', 'acceleration', 'topSpeed', 'hc'] as const) {
    const printed = units.flatMap((stated) => stated[field] ?? []);
    const summed = field === 'cost' || field === 'weight';
    const own =
      summed && printed.length < units.length
        ? figures.units[units.findIndex((stated) => stated[field] !== undefined)]?.[field]
        : undefined;
    // A tractor's paragraph may give its performance without the trailer.
    const alone = field === 'acceleration' || field === 'topSpeed' ? figures.towing?.unhitched.empty[field] : own;
    const computed = alone !== undefined && alone === printed[0] ? alone : stats[field];
    const stated = nearest(
      summed && printed.length > 1 ? [printed.reduce((sum, value) => sum + value), ...printed] : printed,
      computed ?? 0,
    );
    if (stated !== undefined && computed !== null) pairs.push({ field, stated, computed });
  }
  units.forEach(({ armorPoints }, at) => {
    if (armorPoints !== undefined)
      pairs.push({ field: 'armorPoints', stated: armorPoints, computed: figures.units[at]?.armorPoints ?? 0 });
  });
  return pairs;
}

export function differs({ field, stated, computed }: Mismatch): boolean {
  return (field === 'cost' || field === 'weight' ? Math.round(stated) : stated) !== computed;
}
