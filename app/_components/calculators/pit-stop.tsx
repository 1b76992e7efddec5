'use client';

import type { ReactNode } from 'react';
import {
  DEFAULT_PIT_WORK,
  duration,
  looseTire,
  PIT_RANGES,
  pitStopSchema,
  pitTimes,
  type PitWork,
} from '@/lib/play/calculators/pit-stop';
import { Answer, odds, OurReading, RulingPanel } from './answer';
import { RangeField, Switches } from './fields';
import { useInputs, type Starting } from './use-inputs';

const SWITCHES = { changeTires: 'Change tires', wheelDestroyed: 'Wheel destroyed', tankDestroyed: 'Tank destroyed' };

function fallsOff(highest: number): string {
  if (highest === 0) return 'Stays on';
  return highest === 6 ? 'Comes off' : `Off on ${highest === 1 ? '1' : `1–${highest}`} on 1d6`;
}

export function PitStop(starting: Starting<PitWork>): ReactNode {
  const [work, enter] = useInputs(pitStopSchema, DEFAULT_PIT_WORK, starting);
  const { tires, fuel, total, refused } = pitTimes(work);
  const loose = looseTire(work);
  return (
    <RulingPanel title="Pit stop" ruling="pitstops">
      <Answer label="Time stopped" value={duration(total)}>
        {tires > 0 && <p>Tires: {duration(tires)}, to remove, mount and fasten.</p>}
        {fuel > 0 && <p>Fuel: {duration(fuel)}. A second at rest, then 2 gallons a phase.</p>}
        {refused.map((reason) => (
          <p key={reason} className="text-bad font-medium">
            {reason}
          </p>
        ))}
        <p>Any fire goes out at once.</p>
      </Answer>
      <RangeField
        label="Gallons to add"
        value={work.gallons}
        range={PIT_RANGES.gallons}
        onChange={(gallons) => enter({ gallons })}
      />
      <Switches labels={SWITCHES} values={work} onChange={enter} />
      <OurReading>all the tires are changed at once, while the fuel goes in.</OurReading>
      <Answer label="A tire left unfastened" value={fallsOff(loose.highest)}>
        <p>Roll for each at every maneuver or hazard: {odds(loose.chance)} to lose it here.</p>
      </Answer>
      <RangeField
        label="Its difficulty (D)"
        value={work.difficulty}
        range={PIT_RANGES.difficulty}
        onChange={(difficulty) => enter({ difficulty })}
      />
      <Switches labels={{ pivot: 'It is a pivot' }} values={work} onChange={enter} />
    </RulingPanel>
  );
}
