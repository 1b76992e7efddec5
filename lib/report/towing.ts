import type { Figures, Performance } from '@/lib/stats/figures';
import { number, pounds } from '@/lib/stats/format';

export type TowingRow = readonly [label: string, value: string];

function performance(label: string, { acceleration, topSpeed }: Performance): TowingRow {
  return [label, acceleration > 0 ? `accel ${number(acceleration)}, ${number(topSpeed)} mph` : 'cannot move'];
}

export const TOWING_NOTE = 'Towing figures come from a single fan source. Performance with a trailer is our reading.';

/** What a vehicle can tow, and how it goes with and without its trailer. Empty for one that cannot tow. */
export function towingRows({ towing, power, cargo }: Figures): TowingRow[] {
  if (!towing) return [];
  const { capacity, rating, trailerWeight, unhitched } = towing;
  const hitched: TowingRow[] = [
    ['The trailer weighs', pounds(trailerWeight)],
    performance('With the trailer, empty', power),
    performance('With the trailer, loaded', cargo.loaded),
  ];
  return [
    [`Towing capacity, set by the ${rating === capacity ? 'hitch' : 'plant'}`, pounds(capacity)],
    ...(trailerWeight > 0 ? hitched : []),
    performance('Without a trailer, empty', unhitched.empty),
    performance('Without a trailer, loaded', unhitched.loaded),
  ];
}
