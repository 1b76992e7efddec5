import { isSidecar, unitAt } from '@/lib/design/queries';
import type { Unit } from '@/lib/design/schema';
import type { Report } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';

/** A checked vehicle, and whatever else goes on its record sheet. */
export interface RecordSheet {
  readonly report: Report;
  readonly ruleset: Ruleset;
  /** Printed as a QR code. */
  readonly url?: string;
  /** Without one, the sheet has a line to write on. */
  readonly player?: string;
  readonly refereeNote?: string;
  readonly entry?: {
    readonly event: string;
    readonly firepower: string;
    readonly admitted: boolean;
    readonly colour?: string;
  };
}

/** The part of a record sheet that starts a page: a unit, with its sidecar if it has one. */
export interface Leaf extends RecordSheet {
  /** Their places in the design. */
  readonly units: readonly number[];
}

export function leavesOf(sheet: RecordSheet): Leaf[] {
  const { units } = sheet.report.design;
  const pageOf = (unit: Unit, index: number): number => (isSidecar(unit) ? 0 : index);
  return [...new Set(units.map(pageOf))].map((page) => ({
    ...sheet,
    units: units.flatMap((unit, index) => (pageOf(unit, index) === page ? index : [])),
  }));
}

export function unitsOn({ report, units }: Leaf): Unit[] {
  return units.map((index) => unitAt(report.design, index));
}

/** The first leaf also has what belongs to the whole vehicle. */
export function isFirst({ units }: Leaf): boolean {
  return units.includes(0);
}
