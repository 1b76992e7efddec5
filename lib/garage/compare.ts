import type { Evaluation } from '@/lib/report/evaluate';
import type { ReportLine } from '@/lib/report/report';
import { linesOf } from '@/lib/report/summary';
import type { Figures } from '@/lib/stats/figures';
import { dollars, number, pounds } from '@/lib/stats/format';
import { capitalized } from '@/lib/stats/words';
import { bindingLimit } from '@/lib/stats/loading';

export const COMPARED = { fewest: 2, most: 4 } as const;

export interface ComparisonRow {
  readonly name: string;
  /** One for each design, in order. */
  readonly cells: readonly { readonly lines: readonly string[]; readonly best: boolean }[];
  readonly differs: boolean;
}

type Measure = readonly [
  name: string,
  /** Null where it does not apply. */
  of: (figures: Figures) => number | null,
  format: (value: number) => string,
  /** Absent where neither more nor less is plainly better. */
  best?: (...values: number[]) => number,
];

const mph = (value: number): string => `${number(value)} mph`;

function ifPowered(of: Measure[1]): Measure[1] {
  return (figures) => (figures.powered ? of(figures) : null);
}

const MEASURES: readonly Measure[] = [
  ['Cost', ({ cost }) => cost, dollars, Math.min],
  ['Weight', ({ weight }) => weight, pounds],
  ['Spaces used', ({ spacesUsed }) => spacesUsed, number],
  ['Acceleration', ifPowered(({ power }) => power.acceleration), mph, Math.max],
  ['Top speed', ifPowered(({ power }) => power.topSpeed), mph, Math.max],
  ['Handling class', ifPowered(({ handling }) => handling.road.hc), number, Math.max],
  // A point of metal is worth several of plastic, and how many depends on the weapon.
  ['Armor points', ({ armorPoints }) => armorPoints, number],
  ['Spare load', (figures) => bindingLimit(figures) && figures.cargo.weight, pounds],
  ['Range', ifPowered(({ power }) => power.range), (miles) => `${number(miles)} mi`, Math.max],
  ['Towing capacity', ({ towing }) => towing?.capacity ?? null, pounds, Math.max],
];

function measureRow(all: readonly Evaluation[], [name, of, format, best]: Measure): ComparisonRow {
  const values = all.map(({ figures }) => of(figures));
  const differs = new Set(values).size > 1;
  const known = values.filter((value) => value !== null);
  // The figures of a design that was not read in full may be wrong.
  const compares = new Set(known).size > 1 && all.every(({ design }) => !design.doubts?.length);
  const top = compares ? best?.(...known) : undefined;
  const cells = values.map((value) => ({
    lines: [value === null ? '–' : format(value)],
    best: value === top,
  }));
  return { name, cells, differs };
}

/** The ledger ends each wheel's lines with its position, which the diagram shows better. */
const WHEEL_POSITION = /, [^,]*$/;

/** Like parts are counted, not repeated. */
function tallied(lines: readonly ReportLine[]): string[] {
  const counts = new Map<string, number>();
  for (const line of lines) {
    const part = line.section === 'wheels' ? line.part.replace(WHEEL_POSITION, '') : line.part;
    counts.set(part, (counts.get(part) ?? 0) + 1);
  }
  return Array.from(counts, ([part, count]) => `${capitalized(part)}${count > 1 ? ` × ${count}` : ''}`);
}

function listRow(name: string, lists: readonly string[][]): ComparisonRow {
  const differs = new Set(lists.map((lines) => lines.toSorted().join('\n'))).size > 1;
  return { name, cells: lists.map((lines) => ({ lines, best: false })), differs };
}

function equipmentRows(all: readonly Evaluation[]): ComparisonRow[] {
  const ledgers = all.map(({ figures }) => linesOf(figures).filter(({ section }) => section !== 'rounding'));
  return [...new Set(ledgers.flat().map(({ section }) => section))].map((section) =>
    listRow(
      capitalized(section),
      ledgers.map((ledger) => tallied(ledger.filter((line) => line.section === section))),
    ),
  );
}

/** Designs side by side: their figures, their equipment by section of the ledger, and the rules that they break. */
export function compare(all: readonly Evaluation[]): ComparisonRow[] {
  const errors = all.map(({ findings }) =>
    findings.filter(({ severity }) => severity === 'error').map(({ message }) => message),
  );
  return [
    ...MEASURES.filter(([, of]) => all.some(({ figures }) => of(figures) !== null)).map((measure) =>
      measureRow(all, measure),
    ),
    ...equipmentRows(all),
    ...(errors.flat().length > 0 ? [listRow('Errors', errors)] : []),
  ];
}
