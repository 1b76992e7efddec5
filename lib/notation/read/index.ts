import { LIMITS } from '@/lib/design/limits';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { number } from '@/lib/stats/format';
import { TextError, type Reading, type Skipped } from './reading';
import { skippedOf } from './skipped';
import { sourcesOf } from './split/blocks';
import { readVehicle } from './vehicle';

export type { Span } from './text/span';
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
  onSkipped?: (skipped: Skipped) => void,
): Generator<Reading> {
  let count = 0;
  for (const source of sourcesOf(text)) {
    count += source.blocks.length;
    if (count > mostVehicles)
      throw new TextError(
        'too-large',
        `This text has at least ${number(count)} vehicles; the limit is ${number(mostVehicles)}.`,
      );
    for (const block of source.blocks) {
      const { head } = block;
      let reading: Reading | undefined;
      try {
        if ('phrase' in head) reading = readVehicle(source, block, head, ruleset);
        else onSkipped?.(skippedOf(source, block, head));
      } catch (error) {
        if (!(error instanceof TextError && onRefused)) throw error;
        onRefused(error);
      }
      if (reading) yield reading;
    }
  }
}
