/** Printed totals that differ from ours. */
import { leadUnit, ownMaterials } from '@/lib/design/queries';
import { armorPrice } from '@/lib/stats/body';
import { dollars, number, pounds } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import type { Mismatch, Report, ReportLine } from './report';

/** Combat Garage rounds each line up, so totals this close count as reproduced. */
export const ROUNDING_MARGIN = 6;

/** The figures that a stat block prints. */
export const PRINTED_FIGURES: Readonly<Record<Mismatch['field'], { name: string; format: (value: number) => string }>> =
  {
    cost: { name: 'Cost', format: dollars },
    weight: { name: 'Weight', format: pounds },
    acceleration: { name: 'Acceleration', format: number },
    topSpeed: { name: 'Top speed', format: number },
    hc: { name: 'HC', format: number },
    armorPoints: { name: 'Armor points', format: number },
  };

/** Whether a difference is only a few dollars or pounds. */
export function isRounding({ field, stated, computed }: Mismatch): boolean {
  return (field === 'cost' || field === 'weight') && Math.abs(stated - computed) <= ROUNDING_MARGIN;
}

export function realMismatches({ mismatches }: Pick<Report, 'mismatches'>): Mismatch[] {
  return mismatches.filter((mismatch) => !isRounding(mismatch));
}

export function describeMismatch({ field, stated, computed }: Mismatch): string {
  const { name, format } = PRINTED_FIGURES[field];
  return `${name} is printed as ${format(stated)}, and works out at ${format(computed)}.`;
}

interface Piece {
  readonly name: string;
  readonly cost: number;
  readonly weight: number;
}

function together(name: string, lines: Report['ledger']): Piece {
  return {
    name,
    cost: lines.reduce((sum, { cost }) => sum + cost, 0),
    weight: lines.reduce((sum, { weight }) => sum + weight, 0),
  };
}

/** What a sum by hand might leave out or count twice: a line, a weapon with its load, or all the ammunition. */
function piecesOf({ ledger }: Pick<Report, 'ledger'>): Piece[] {
  // A weapon's loads follow it, under its own path.
  const lines = ledger.filter(({ path }) => path.at(-2) === 'weapons');
  const weapons = lines.filter(({ path }, at) => path.join() !== lines[at - 1]?.path.join());
  const ammunition = lines.filter((line) => !weapons.includes(line));
  const loadsOf = ({ path }: ReportLine): ReportLine[] => ammunition.filter((line) => line.path.join() === path.join());
  return [
    ...(ammunition.length > 1 ? [together('the ammunition', ammunition)] : []),
    ...weapons
      .filter((line) => loadsOf(line).length > 0)
      .map((line) => together(`“${line.part}” with its load`, [line, ...loadsOf(line)])),
    ...ledger.map(({ part, cost, weight }) => ({ name: `“${part}”`, cost, weight })),
  ];
}

/** The one simple slip that gives exactly the printed cost and the printed weight. With none, or several, nothing. */
export function slipIn(report: Pick<Report, 'ledger' | 'design'>, printed: readonly Mismatch[]): string | null {
  const [cost, weight] = (['cost', 'weight'] as const).map((name) => printed.find(({ field }) => field === name));
  if (!cost || !weight || (isRounding(cost) && isRounding(weight))) return null;
  const [extraCost, extraWeight] = [cost.stated - cost.computed, weight.stated - weight.computed];
  const explains = (piece: Omit<Piece, 'name'>, times: number): boolean =>
    Math.abs(times * piece.cost - extraCost) < 1 && Math.abs(times * piece.weight - extraWeight) < 1;
  const slips = piecesOf(report).flatMap((piece) =>
    explains(piece, -1) ? `leave out ${piece.name}` : explains(piece, 1) ? `count ${piece.name} twice` : [],
  );

  const unit = leadUnit(report.design);
  for (const material of ownMaterials(unit)) {
    const point = armorPrice(unit, material, 1);
    const points = Math.round(extraWeight / point.weight);
    if (points !== 0 && explains(point, points) && slips.length === 0)
      slips.push(`count ${plural(Math.abs(points), 'point')} of armor too ${points > 0 ? 'many' : 'few'}`);
  }
  const [slip, another] = new Set(slips);
  return slip && !another ? `The printed totals seem to ${slip}.` : null;
}
