import type { ReactNode } from 'react';
import { Answer, OurReading } from '@/app/_components/calculators/answer';
import { RangeField, Switches } from '@/app/_components/calculators/fields';
import { rangeRefusal } from '@/app/_components/form/number-text';
import { NumberEntry } from '@/app/_components/table/number-entry';
import { Panel } from '@/app/_components/ui/panel';
import {
  OFF_ROAD_RANGES,
  safeSpeed,
  safeSpeedFormula,
  sharpestTurn,
  SURFACE_IDS,
  SURFACES,
  type OffRoadDrive,
} from '@/lib/games/dark-future/off-road';
import { Dial } from './dial';

export interface DriveProps {
  drive: OffRoadDrive;
  enter: (change: Partial<OffRoadDrive>) => void;
}

const SAND = OFF_ROAD_RANGES.sandDivisor;

const mph = (speed: number | null): string => (speed === null ? '–' : `${speed} mph`);
const turn = (angle: number | null): string => (angle === null ? '–' : angle === 0 ? 'None' : `${angle}°`);

export function Turn({ drive, enter }: DriveProps): ReactNode {
  const sharpest = sharpestTurn(drive.speed, drive);
  const ground = `${SURFACES[drive.surface].name}, ${drive.pavement ? 'on pavement' : 'off-road'}`;
  return (
    <Panel title="Turn" aside={ground}>
      <div className="space-y-2">
        <div className="grid grid-cols-2 gap-2">
          <Answer label="Safe speed" value={mph(safeSpeed(drive.angle, drive))}>
            <p className="text-muted text-xs">{safeSpeedFormula(drive.angle, drive)}</p>
          </Answer>
          <Answer label="Sharpest turn" value={turn(sharpest)}>
            <p className="text-muted text-xs">at {drive.speed} mph, shaded below</p>
          </Answer>
        </div>
        <Dial angle={drive.angle} safeUpTo={sharpest ?? 0} onChange={(angle) => enter({ angle })} />
        <RangeField
          label="Turn, degrees"
          value={drive.angle}
          range={OFF_ROAD_RANGES.angle}
          onChange={(angle) => enter({ angle })}
        />
        <RangeField
          label="Speed, mph"
          value={drive.speed}
          range={OFF_ROAD_RANGES.speed}
          slideBy={5}
          onChange={(speed) => enter({ speed })}
        />
      </div>
    </Panel>
  );
}

export function Surfaces({ drive, enter }: DriveProps): ReactNode {
  return (
    <Panel title="Surface">
      <div className="space-y-2">
        <Switches labels={{ pavement: 'On pavement' }} values={drive} onChange={enter} />
        <table className="w-full text-right text-sm">
          <thead>
            <tr className="caption *:pb-1 *:font-semibold">
              <th className="text-left">Surface</th>
              <th>Safe at {drive.angle}°</th>
              <th>Turn at {drive.speed}</th>
              <th className="pr-2">To hit</th>
            </tr>
          </thead>
          <tbody>
            {SURFACE_IDS.map((surface) => (
              <tr key={surface} className="has-checked:bg-accent/10 border-t has-checked:font-semibold">
                <th scope="row" className="text-left font-medium">
                  <label className="flex min-h-10 cursor-pointer items-center gap-2 pl-2">
                    <input
                      type="radio"
                      name="surface"
                      className="size-4"
                      checked={surface === drive.surface}
                      onChange={() => enter({ surface })}
                    />
                    {SURFACES[surface].name}
                  </label>
                </th>
                <td>{mph(safeSpeed(drive.angle, { ...drive, surface }))}</td>
                <td>{turn(sharpestTurn(drive.speed, { ...drive, surface }))}</td>
                <td className="pr-2">{SURFACES[surface].toHit}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {drive.surface === 'sand' && (
          <>
            <NumberEntry
              label="Sand’s divisor"
              decimal
              placeholder={`${SAND.min}–${SAND.max}`}
              button="Set"
              check={(divisor) => rangeRefusal(divisor, SAND)}
              onEnter={(sandDivisor) => enter({ sandDivisor })}
            />
            <p role="status" className="text-sm">
              {drive.sandDivisor === null
                ? 'These rules leave sand to the base game: enter the figure that you play with.'
                : `Sand divides the safe speed by ${drive.sandDivisor}, as you entered.`}
            </p>
          </>
        )}
        <OurReading>
          rain is listed as dividing by both 1.5 and 2, so we call the second heavy rain. Pavement adds its 10 before
          the division, and speeds round down.
        </OurReading>
      </div>
    </Panel>
  );
}
