'use client';

import type { ReactNode } from 'react';
import {
  DEFAULT_RIDER,
  holdOn,
  RIDER_RANGES,
  riderSchema,
  SHAKEN_FROM,
  type Rider,
} from '@/lib/play/calculators/roof-riders';
import { Answer, odds, OurReading, RulingPanel, Working } from './answer';
import { ChoiceField, RangeField, Switches } from './fields';
import { useInputs, type Starting } from './use-inputs';

const CAUSES = [
  { value: 'maneuver', label: 'Maneuver' },
  { value: 'hazard', label: 'Hazard' },
] as const;
const TOP_ARMOR = [
  { value: 'intact', label: 'Intact' },
  { value: 'damaged', label: 'Damaged' },
  { value: 'breached', label: 'Breached' },
] as const;
const SWITCHES = {
  sloped: 'Sloped armor',
  streamlined: 'Streamlined',
  oneHanded: 'One hand only',
  foam: 'Foam on top',
  oil: 'Oil on top',
  ice: 'Ice on top',
};

export function RoofRiders(starting: Starting<Rider>): ReactNode {
  const [rider, enter] = useInputs(riderSchema, DEFAULT_RIDER, starting);
  const roll = holdOn(rider);
  return (
    <RulingPanel title="Roof riders" ruling="roof-riders">
      <Answer label="To stay on" value={roll ? `${roll.total} or more on 2d6` : 'No roll'}>
        {roll ? (
          <>
            <p>The rider holds on {odds(roll.chance)} of the time.</p>
            <Working terms={roll.terms} />
          </>
        ) : (
          <p>
            A {rider.cause} shakes riders only from D{SHAKEN_FROM[rider.cause]}.
          </p>
        )}
      </Answer>
      <RangeField
        label="Speed, mph"
        value={rider.speed}
        range={RIDER_RANGES.speed}
        slideBy={5}
        onChange={(speed) => enter({ speed })}
      />
      <ChoiceField label="Shaken by" value={rider.cause} choices={CAUSES} onChange={(cause) => enter({ cause })} />
      <RangeField
        label="Difficulty (D)"
        value={rider.difficulty}
        range={RIDER_RANGES.difficulty}
        onChange={(difficulty) => enter({ difficulty })}
      />
      <ChoiceField
        label="Top armor"
        value={rider.topArmor}
        choices={TOP_ARMOR}
        onChange={(topArmor) => enter({ topArmor })}
      />
      <RangeField
        label="Extra handgrips"
        value={rider.handgrips}
        range={RIDER_RANGES.handgrips}
        onChange={(handgrips) => enter({ handgrips })}
      />
      <Switches labels={SWITCHES} values={rider} onChange={enter} />
      <OurReading>only a full 10 mph adds to the roll.</OurReading>
    </RulingPanel>
  );
}
