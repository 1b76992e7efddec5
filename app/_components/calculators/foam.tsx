'use client';

import type { ReactNode } from 'react';
import { DEFAULT_FOAMING, extinguish, FOAM_RANGES, foamSchema, type Foaming } from '@/lib/play/calculators/foam';
import { Answer, odds, OurReading, RulingPanel, Working } from './answer';
import { RangeField } from './fields';
import { useInputs, type Starting } from './use-inputs';

export function Foam(starting: Starting<Foaming>): ReactNode {
  const [foaming, enter] = useInputs(foamSchema, DEFAULT_FOAMING, starting);
  const { total, chance, terms } = extinguish(foaming);
  return (
    <RulingPanel title="Foam" ruling="foam">
      <Answer label="To put the fire out" value={`${total === 1 ? '1' : `1–${total}`} on 1d6`}>
        <p>It goes out {odds(chance)} of the time.</p>
        <Working terms={terms} />
      </Answer>
      <RangeField
        label="Chance for one item"
        value={foaming.baseChance}
        range={FOAM_RANGES.baseChance}
        onChange={(baseChance) => enter({ baseChance })}
      />
      <RangeField
        label="Items that hit together"
        value={foaming.items}
        range={FOAM_RANGES.items}
        onChange={(items) => enter({ items })}
      />
      <p className="text-sm normal-nums">
        The ruling gives no chance for one item: enter the foam rocket’s, from your book. Counters crossed in one phase
        count as items, and crossing foam gives -2 to hit for three turns.
      </p>
      <OurReading>the chance is out of 6, on one die.</OurReading>
    </RulingPanel>
  );
}
