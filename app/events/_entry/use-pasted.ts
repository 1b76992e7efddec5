import { useDeferredValue, useMemo } from 'react';
import { parseInput, type Input, type InputVehicle } from '@/lib/notation/input';
import type { Ruleset } from '@/lib/ruleset/resolve';

export interface Pasted {
  readonly text: string;
  readonly input: Input;
  /** The entry's vehicle, unless the text holds none or several. */
  readonly vehicle: InputVehicle | null;
  readonly isSeveral: boolean;
}

export const SEVERAL = 'This text has several vehicles. An entry is one.';

/** An entry's stat block, read a moment behind the typing. */
export function usePasted(typed: string, ruleset: Ruleset): Pasted {
  const text = useDeferredValue(typed);
  return useMemo(() => {
    const input = parseInput(text, ruleset);
    const isSeveral = input.ok && input.vehicles.length + input.skipped.length > 1;
    return { text, input, isSeveral, vehicle: input.ok && !isSeveral ? input.vehicles[0] : null };
  }, [text, ruleset]);
}
