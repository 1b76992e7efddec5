import { markedName } from '@/lib/garage/saved-design';

/** "Heat 1" is followed by "Heat 2", and "Spring Duel" by "Spring Duel (round 2)". */
export function nextRoundName(name: string): string {
  const next = name.replace(/(?<=\b(?:round|heat) )\d{1,3}\b/i, (count) => String(Number(count) + 1));
  return next === name ? markedName(name, 'round 2') : next;
}
