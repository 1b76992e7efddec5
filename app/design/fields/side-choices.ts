import type { Choice } from '@/app/_components/form/select';
import { sideName, type Side } from '@/lib/catalog';
import { capitalized } from '@/lib/stats/words';

/** The sides on offer, and the current one even if it is not. */
export function sideChoices<Value extends Side>(sides: readonly Value[], current?: Value): Choice<Value>[] {
  const all = current && !sides.includes(current) ? [...sides, current] : sides;
  return all.map((value) => ({ value, label: capitalized(sideName(value)) }));
}
