import type { Choice } from '@/app/_components/form/select';
import { hasHalves, type Body, type Side } from '@/lib/catalog';
import { spotName, spotsOn, type Spot } from '@/lib/design/weapon-edits';
import { capitalized } from '@/lib/stats/words';

export function spotValue(body: Body, { side, half = 'front' }: Spot): string {
  return hasHalves(body, side) ? `${side}:${half}` : side;
}

/** The sides on offer, by halves on a long body, and the current one even if it is not. */
export function spotChoices<On extends Side>(
  body: Body,
  sides: readonly On[],
  current?: On,
): (Choice<string> & { spot: Spot<On> })[] {
  const all = current && !sides.includes(current) ? [...sides, current] : sides;
  return spotsOn(body, all).map((spot) => ({
    spot,
    value: spotValue(body, spot),
    label: capitalized(spotName(body, spot)),
  }));
}
