import { LIMITS } from '@/lib/design/limits';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { number } from '@/lib/stats/format';
import { TextError, type Reading } from './reading';
import { sourcesOf } from './source';
import { readVehicle } from './vehicle';

export type { Span } from './draft';
export * from './reading';

/**
 * The vehicles in a text, one at a time. There may be none. A stat block that is refused throws a `TextError`,
 * unless `onRefused` takes it, in which case reading goes on.
 */
export function* readVehicles(
  text: string,
  ruleset: Ruleset,
  mostVehicles: number = LIMITS.vehiclesPerRequest,
  onRefused?: (error: TextError) => void,
): Generator<Reading> {
  let count = 0;
  for (const source of sourcesOf(text)) {
    count += source.segments.length;
    if (count > mostVehicles) {
      throw new TextError(
        'too-large',
        `This text has at least ${number(count)} vehicles; the limit is ${number(mostVehicles)}.`,
      );
    }
    for (const segment of source.segments) {
      try {
        yield readVehicle(source, segment, ruleset);
      } catch (error) {
        if (!onRefused || !(error instanceof TextError)) throw error;
        onRefused(error);
      }
    }
  }
}
