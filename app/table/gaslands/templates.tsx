'use client';

import type { ReactNode } from 'react';
import { Answer } from '@/app/_components/calculators/answer';
import { ChoiceField, RangeField } from '@/app/_components/calculators/fields';
import { useInputs } from '@/app/_components/calculators/use-inputs';
import { Panel } from '@/app/_components/ui/panel';
import { GEARS, movementSchema, templatesToTry, type Movement } from '@/lib/games/gaslands/house-rules';

const START: Movement = { gear: 1, play: 'remote' };
const PLAY = [
  { value: 'remote', label: 'Remotely' },
  { value: 'in-person', label: 'In person' },
] as const;

export function Templates(): ReactNode {
  const [movement, enter] = useInputs(movementSchema, START, { keepAs: 'gaslands-movement' });
  const tries = templatesToTry(movement);
  return (
    <Panel title="Templates" aside="Movement phase">
      <div className="space-y-2">
        <Answer label="Templates to try" value={tries > 1 ? `Try up to ${tries}, use one` : 'Choose it, use it'}>
          <p>A remote player may try three in gears 1 and 2, and two in gears 3 and 4. Nobody else may try any.</p>
        </Answer>
        <RangeField label="Gear" value={movement.gear} range={GEARS} onChange={(gear) => enter({ gear })} />
        <ChoiceField label="Playing" value={movement.play} choices={PLAY} onChange={(play) => enter({ play })} />
      </div>
    </Panel>
  );
}
