import { LIMITS } from '@/lib/design/limits';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { number } from '@/lib/stats/format';
import { inBatches } from '../batches';
import { draftVehicle } from './drafted';
import { TextError, type Reading } from './reading';
import { sourcesOf } from './source';
import { readVehicle } from './vehicle';

export type { Span } from './draft';
export * from './reading';

function orRefusal<Result>(step: () => Result): Result | TextError {
  try {
    return step();
  } catch (error) {
    if (error instanceof TextError) return error;
    throw error;
  }
}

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
    for (const segments of inBatches(source.segments)) {
      const readings = segments
        .map((segment) => orRefusal(() => draftVehicle(source, segment)))
        .map((drafted) => (drafted instanceof TextError ? drafted : orRefusal(() => readVehicle(drafted, ruleset))));
      for (const reading of readings) {
        if (!(reading instanceof TextError)) yield reading;
        else if (onRefused) onRefused(reading);
        else throw reading;
      }
    }
  }
}
