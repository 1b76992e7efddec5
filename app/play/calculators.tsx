import type { ReactNode } from 'react';
import { Foam } from '@/app/_components/calculators/foam';
import { PitStop } from '@/app/_components/calculators/pit-stop';
import { RammingRotors } from '@/app/_components/calculators/ramming-rotors';
import { RoofRiders } from '@/app/_components/calculators/roof-riders';
import { has, leadUnit } from '@/lib/design/queries';
import { isGone, topArmorState } from '@/lib/combat/condition';
import type { Situation } from '@/lib/combat/state';
import { useKeepAs } from './context';

export function Calculators({ now }: { now: Situation }): ReactNode {
  const unit = leadUnit(now.vehicle.design);
  const speed = Math.floor(Math.abs(now.sheet.speed));
  const keepAs = useKeepAs();
  return (
    <>
      <RoofRiders
        keepAs={keepAs('roof-riders')}
        speed={speed}
        sloped={has(unit, 'sloped-armor')}
        streamlined={has(unit, 'streamlining')}
        topArmor={topArmorState(now)}
      />
      <PitStop
        keepAs={keepAs('pit-stop')}
        gallons={unit.tank?.gallons ?? 0}
        tankDestroyed={isGone(now, '0/tank')}
        wheelDestroyed={now.sheet.lostWheels.length > 0}
      />
      <Foam keepAs={keepAs('foam')} />
      <RammingRotors keepAs={keepAs('ramming-rotors')} speed={speed} weight={now.vehicle.figures.weight} />
    </>
  );
}
