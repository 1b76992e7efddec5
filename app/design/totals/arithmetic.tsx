import type { ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Ledger } from '@/app/_components/vehicle/ledger';
import { LIMITS } from '@/lib/design/limits';
import { bodyOf, unitAt } from '@/lib/design/queries';
import type { Evaluation } from '@/lib/report/evaluate';
import { linesOf } from '@/lib/report/summary';
import { TOWING_NOTE, towingRows } from '@/lib/report/towing';
import type { HcFigure, HcModifier, UnitFigures } from '@/lib/stats/figures';
import { dollars, number, pounds, signed } from '@/lib/stats/format';
import { capitalized, plural } from '@/lib/stats/words';
import { bindingLimit } from '@/lib/stats/loading';
import { driveOf, speedConstant } from '@/lib/stats/power';
import { NumberField } from '../fields/number-field';
import type { TotalName } from './totals';

type Step = readonly [label: string, value: string];

const COLUMNS: Partial<Record<TotalName, 'cost' | 'weight' | 'spaces'>> = {
  Cost: 'cost',
  Weight: 'weight',
  Spaces: 'spaces',
};

function hcSteps(where: string, { hc, uncapped, modifiers }: HcFigure): Step[] {
  const terms = modifiers.map(({ label, value }: HcModifier) => `${signed(value)} ${label.toLowerCase()}`);
  return [[`${where}: ${['base', ...terms].join(', ')}${uncapped > hc ? ', held at the cap' : ''}`, number(hc)]];
}

/** Each unit's share, for a vehicle that has several. */
function unitSteps({ design, figures: { units } }: Evaluation, share: (unit: UnitFigures) => string): Step[] {
  return units.length > 1 ? units.map((unit, index) => [bodyOf(unitAt(design, index)).name, share(unit)]) : [];
}

function stepsOf(name: TotalName, evaluation: Evaluation): Step[] {
  const {
    design,
    ruleset: { budget, division },
    figures,
  } = evaluation;
  const { cost, weight, maxWeight, powered, power, handling, cargo } = figures;
  if (!powered && ['Accel', 'Top speed', 'HC'].includes(name))
    return [['A trailer goes as the vehicle that tows it does', '–']];
  const drive = driveOf(design);
  const rated = drive?.plant.truck;
  const given: Step[] = [
    rated ? ['The plant’s rating', pounds(power.powerFactors)] : ['Power factors', number(power.powerFactors)],
    ['Weight', pounds(weight)],
  ];
  const ifPowered = (...steps: Step[]): Step[] => (powered ? steps : []);
  const pull = rated ? 'rating' : 'power factors';
  switch (name) {
    case 'Cost':
      if (budget === null) return [];
      return [
        [`Division ${division} allows`, dollars(budget)],
        [cost > budget ? 'Over budget' : 'Left to spend', dollars(Math.abs(budget - cost))],
      ];
    case 'Towing':
      return towingRows(figures);
    case 'Spaces':
      return unitSteps(evaluation, (unit) => `${number(unit.spacesUsed)} of ${number(unit.spaces)}`);
    case 'Weight':
      return [
        ...unitSteps(
          evaluation,
          (unit) => pounds(unit.load) + (unit.maxWeight === null ? '' : ` of ${pounds(unit.maxWeight)}`),
        ),
        ...(maxWeight === null ? [] : [['The chassis carries', pounds(maxWeight)] as const]),
        ...ifPowered(
          ['The plant can move', pounds(power.maxWeight)],
          ['Room before acceleration drops', pounds(power.weightBeforeSlower)],
        ),
      ];
    case 'Accel':
      return [
        ...given,
        ...(drive?.steps ?? []).map(({ upTo, acceleration }): Step => [
          `Up to ${pounds(Math.floor(upTo))}`,
          `${acceleration} mph a turn`,
        ]),
        ...power.modes.map((mode): Step => [
          `With ${mode.name.toLowerCase()} engaged`,
          `${mode.acceleration} mph a turn`,
        ]),
      ];
    case 'Top speed':
      return [
        ...given,
        [
          `${drive ? speedConstant(drive.plant) : 'A constant'} × ${pull} ÷ (${pull} + weight),${rated ? '' : ' after any bodywork, pods and chains,'} in steps of 2.5`,
          `${power.topSpeed} mph`,
        ],
        ...power.modes.map((mode): Step => [`With ${mode.name.toLowerCase()} engaged`, `${mode.topSpeed} mph`]),
        ['Range at cruising speed', plural(power.range, 'mile')],
      ];
    case 'HC':
      return [
        ...handling.baseParts.map(({ label, value }): Step => [capitalized(label), signed(value)]),
        [handling.cap === null ? 'Base' : `Base, which caps HC at ${handling.cap}`, number(handling.base)],
        ...hcSteps('On the road', handling.road),
        ...hcSteps('Above 60 mph', handling.atSpeed),
        ...hcSteps('Off-road', handling.offRoad),
      ];
    case 'Cargo':
      return [
        [
          'Spare load, within what both chassis and plant allow',
          bindingLimit(figures) ? pounds(cargo.weight) : 'up to its tractor',
        ],
        ['Spare spaces', number(cargo.spaces)],
        ...ifPowered(
          ['Acceleration fully loaded', number(cargo.loaded.acceleration)],
          ['Top speed fully loaded', `${cargo.loaded.topSpeed} mph`],
        ),
      ];
  }
}

export function Arithmetic({
  name,
  evaluation,
  onClose,
}: {
  name: TotalName;
  evaluation: Evaluation;
  onClose: () => void;
}): ReactNode {
  const column = COLUMNS[name];
  const reserved = evaluation.design.reservedCargo;
  return (
    <Dialog title={name} onClose={onClose}>
      <dl className="mb-3 divide-y text-sm empty:hidden">
        {stepsOf(name, evaluation).map(([label, value], index) => (
          <div key={index} className="flex justify-between gap-6 py-1.5">
            <dt>{label}</dt>
            <dd className="font-semibold whitespace-nowrap">{value}</dd>
          </div>
        ))}
      </dl>
      {name === 'Towing' && <p className="text-muted text-xs">{TOWING_NOTE}</p>}
      {column && <Ledger lines={linesOf(evaluation.figures)} />}
      {name === 'Cargo' && (
        <div className="flex flex-wrap items-center gap-3">
          <span className="caption">Reserve</span>
          <NumberField
            at="reservedCargo.weight"
            label="Pounds to reserve"
            value={reserved.weight}
            max={LIMITS.amount}
            unit="lb"
          />
          <NumberField at="reservedCargo.spaces" label="Spaces to reserve" value={reserved.spaces} unit="spaces" />
        </div>
      )}
    </Dialog>
  );
}
