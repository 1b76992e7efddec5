import { inexact, roundSpaces } from '@/lib/stats/exact';
import type { Figures } from '@/lib/stats/figures';
import type { Evaluation } from './evaluate';
import type { ReportFinding, ReportLine, ReportStats } from './report';

export function statsOf(figures: Figures): ReportStats {
  const { power, handling, cargo, powered, towing } = figures;
  const ifPowered = (value: number): number | null => (powered ? value : null);
  return {
    cost: figures.cost,
    weight: figures.weight,
    maxWeight: figures.maxWeight,
    spacesUsed: roundSpaces(figures.spacesUsed),
    spaces: figures.spaces,
    armorPoints: figures.armorPoints,
    acceleration: ifPowered(power.acceleration),
    topSpeed: ifPowered(power.topSpeed),
    hc: ifPowered(handling.road.hc),
    hcAtSpeed: ifPowered(handling.atSpeed.hc),
    hcOffRoad: ifPowered(handling.offRoad.hc),
    range: ifPowered(power.range),
    towCapacity: towing?.capacity ?? null,
    cargoWeight: cargo.weight,
    cargoSpaces: roundSpaces(cargo.spaces),
  };
}

/** The ledger in dollars, pounds and words. */
export function linesOf(figures: Figures): ReportLine[] {
  return figures.units.flatMap(({ ledger }, unit) =>
    ledger.map((line) => ({
      unit,
      section: line.section,
      part: line.label(),
      cost: inexact(line.cost),
      weight: inexact(line.weight),
      spaces: inexact(line.spaces),
      formula: line.formula?.() ?? '',
      path: [...line.path],
      certainty: line.item?.certainty ?? null,
    })),
  );
}

export function findingsOf({ findings }: Evaluation): ReportFinding[] {
  return findings.map(({ rule, severity, message, path, source }) => ({
    rule,
    severity,
    message,
    path: [...path],
    source,
  }));
}
