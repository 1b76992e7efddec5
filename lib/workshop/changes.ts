import { chassisTypes, suspensions, tanks } from '@/lib/catalog';
import { bodyOf, leadUnit } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import type { ReportStats } from '@/lib/report/report';
import { number } from '@/lib/stats/format';
import { plantName } from './plant-choices';

export interface PartChange {
  readonly part: string;
  readonly from: string;
  readonly to: string;
}

export function tankName({ tank }: Unit): string | null {
  return tank && `${tank.gallons}-gallon ${tanks.get(tank.item).name.toLowerCase()}`;
}

const CHOICES: Readonly<Record<string, (unit: Unit) => string>> = {
  Body: (unit) => bodyOf(unit).name,
  Chassis: ({ chassis }) => chassisTypes.get(chassis).name,
  Suspension: ({ suspension }) => suspensions.get(suspension).name,
  Wheels: ({ wheels }) => String(wheels.length),
  Plant: plantName,
  Tank: (unit) => tankName(unit) ?? 'none',
};

/** Which of the optimizer's choices differ between two designs. */
export function changesBetween(before: Design, after: Design): PartChange[] {
  return Object.entries(CHOICES)
    .map(([part, nameOf]) => ({ part, from: nameOf(leadUnit(before)), to: nameOf(leadUnit(after)) }))
    .filter(({ from, to }) => from !== to);
}

/** As in "accel 5, 97.5 mph, HC 3, 200 miles". */
export function describePerformance({ acceleration, topSpeed, hc, range }: ReportStats): string {
  return `accel ${acceleration}, ${topSpeed} mph, HC ${hc}, ${number(range ?? 0)} miles`;
}
