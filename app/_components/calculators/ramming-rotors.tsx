'use client';

import type { ReactNode } from 'react';
import {
  DEFAULT_ROTOR_RAM,
  ramRoll,
  ramRotor,
  ROTOR_RANGES,
  rotorRamSchema,
  type RotorRam,
} from '@/lib/play/calculators/ramming-rotors';
import { plural } from '@/lib/stats/words';
import { Answer, RulingPanel } from './answer';
import { RangeField } from './fields';
import { useInputs, type Starting } from './use-inputs';

export function RammingRotors(starting: Starting<RotorRam>): ReactNode {
  const [ram, enter] = useInputs(rotorRamSchema, DEFAULT_ROTOR_RAM, starting);
  const { toRotor, lost, rotorLeft, toRammer } = ramRotor(ram);
  return (
    <RulingPanel title="Ramming fans or rotors" ruling="ramming-rotors">
      <Answer label="The rammer takes" value={plural(toRammer, 'point')}>
        <p>
          The fan or rotor takes {toRotor}, and {rotorLeft > 0 ? `has ${rotorLeft} left` : 'is destroyed'}.
          {lost > 0 && ` The other ${lost} ${lost === 1 ? 'is' : 'are'} lost.`}
        </p>
      </Answer>
      <RangeField
        label="Collision speed, mph"
        value={ram.speed}
        range={ROTOR_RANGES.speed}
        onChange={(speed) => enter({ speed })}
      />
      <RangeField
        label="Rammer’s weight, lb"
        value={ram.weight}
        range={ROTOR_RANGES.weight}
        onChange={(weight) => enter({ weight })}
      />
      <p className="text-sm">
        Roll the ram as usual: <strong className="font-semibold">{ramRoll(ram)}</strong>.
      </p>
      <RangeField
        label="Damage done"
        value={ram.damage}
        range={ROTOR_RANGES.damage}
        onChange={(damage) => enter({ damage })}
      />
      <RangeField
        label="Fan or rotor’s DP"
        value={ram.rotorDp}
        range={ROTOR_RANGES.rotorDp}
        onChange={(rotorDp) => enter({ rotorDp })}
      />
    </RulingPanel>
  );
}
