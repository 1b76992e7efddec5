import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { useInputs } from '@/app/_components/calculators/use-inputs';
import { Select } from '@/app/_components/form/select';
import { BigButton } from '@/app/_components/table/big-button';
import type { CounterKind } from '@/lib/catalog';
import { allCounters } from '@/lib/combat/counters';
import type { Passage } from '@/lib/combat/crossing';
import { refusalOf } from '@/lib/combat/deeds';
import { useKeepAs, type PlayProps } from './context';
import { Group } from './controls';

const HARMFUL: readonly CounterKind[] = ['mines', 'spikes', 'flaming-oil', 'paint', 'debris'];
const COUNTERS = HARMFUL.flatMap((kind) => allCounters().filter((counter) => counter.kind === kind)).map(
  ({ id, name }) => ({ value: id, label: name }),
);
const PASSAGES: readonly (readonly [Passage, string, string?])[] = [
  ['over', 'Cross it'],
  ['beside', 'Pass beside it', 'through the next square'],
  ['near', 'Caught in its blast', 'set off by another'],
];

const choiceSchema = z.object({ counter: z.enum(COUNTERS.map(({ value }) => value)) });

export function Counters({ now, act, mustWait }: PlayProps): ReactNode {
  const keepAs = useKeepAs()('counter');
  const [{ counter }, choose] = useInputs(choiceSchema, { counter: COUNTERS[0]?.value ?? '' }, { keepAs });
  return (
    <Group title="Counters" note="Mines, spikes, flaming oil and paint. For oil or ice, change the surface.">
      <Select
        aria-label="Dropped by"
        value={counter}
        choices={COUNTERS}
        onChange={(next) => choose({ counter: next })}
        className="w-full"
      />
      <div className="flex gap-1.5 *:basis-0">
        {PASSAGES.map(([passage, name, detail]) => {
          const deed = { type: 'cross', counter, passage } as const;
          const wait = mustWait?.(deed);
          return (
            !refusalOf(now, deed) && (
              <BigButton
                key={passage}
                className="grow px-1! text-sm"
                detail={detail}
                disabled={!!wait}
                title={wait}
                onClick={() => act(deed)}
              >
                {name}
              </BigButton>
            )
          );
        })}
      </div>
    </Group>
  );
}
