import type { ReactNode } from 'react';
import { Answer, OurReading } from '@/app/_components/calculators/answer';
import { FieldRow, RangeField } from '@/app/_components/calculators/fields';
import { Select } from '@/app/_components/form/select';
import { Panel } from '@/app/_components/ui/panel';
import {
  checkAcceleration,
  frees,
  getsStuck,
  HELP_IDS,
  OFF_ROAD_RANGES,
  SURFACES,
  type Help,
} from '@/lib/games/dark-future/off-road';
import type { DriveProps } from './turning';

const HELP: Readonly<Record<Help, string>> = {
  none: 'None',
  pedestrians: 'Pedestrians push',
  'front-front': 'A car, front to front',
  'front-back': 'A car, front to back',
  'back-back': 'A car, back to back',
  side: 'A car, at the side',
  boosters: 'Rocket boosters',
};

export function Acceleration({ drive, enter }: DriveProps): ReactNode {
  const { kind, limit } = checkAcceleration(drive);
  const verdict = { free: 'No roll', roll: `Roll against ${limit} mph`, impossible: 'Over its maximum' }[kind];
  return (
    <Panel title="Acceleration" aside={SURFACES[drive.surface].name}>
      <div className="space-y-2">
        <Answer label="To speed up" value={verdict}>
          <p>
            In bad weather, anything over a quarter of the maximum needs a roll with that quarter as the safe speed. If
            it fails, the speed stays as it was. Here, up to {limit} mph is free.
          </p>
        </Answer>
        <RangeField
          label="Maximum acceleration"
          value={drive.maxAcceleration}
          range={OFF_ROAD_RANGES.maxAcceleration}
          onChange={(maxAcceleration) => enter({ maxAcceleration })}
        />
        <RangeField
          label="Accelerating by"
          value={drive.acceleration}
          range={{ min: 0, max: drive.maxAcceleration }}
          onChange={(acceleration) => enter({ acceleration })}
        />
        <OurReading>rain, snow and ice are bad weather; mud and sand are not.</OurReading>
      </div>
    </Panel>
  );
}

export function Stuck({ drive, enter }: DriveProps): ReactNode {
  const stuck = getsStuck(drive);
  return (
    <Panel title="Getting stuck" aside={SURFACES[drive.surface].name}>
      <div className="space-y-2">
        <Answer
          label={`Ending the turn at ${drive.speed} mph`}
          value={stuck ? (frees(drive.help) ? 'Freed' : 'Stuck') : 'Not stuck'}
        >
          <p>
            End a turn at speed 0 in mud or snow, off the road, and you stay there for good. Only rocket boosters,
            pedestrians pushing, or a car pushing end to end will get you out.
          </p>
        </Answer>
        {stuck && (
          <FieldRow label="Help">
            <Select
              aria-label="Help"
              value={drive.help}
              choices={HELP_IDS.map((value) => ({ value, label: HELP[value] }))}
              onChange={(help) => enter({ help })}
            />
          </FieldRow>
        )}
      </div>
    </Panel>
  );
}
