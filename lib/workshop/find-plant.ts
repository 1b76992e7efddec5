import { clone } from '@/lib/design/edits';
import { leadUnit } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { effectOf } from '@/lib/report/effect';
import { evaluate } from '@/lib/report/evaluate';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { inexact } from '@/lib/stats/exact';
import { figuresOf, type Figures } from '@/lib/stats/figures';
import { meets, type Demands } from './demands';
import { faultsOfKind, plantChoices, plantName } from './plant-choices';
import { refitted } from './refit';

export interface PlantOption {
  readonly name: string;
  /** The design with this plant in it. */
  readonly design: Design;
  /** Of the plant, its upgrades and its tank. */
  readonly cost: number;
  readonly weight: number;
  readonly spaces: number;
  readonly acceleration: number;
  readonly topSpeed: number;
  readonly range: number;
  /** What it would newly break, such as the maximum load. */
  readonly problems: string[];
}

const COUNTS = ['cost', 'weight', 'spaces'] as const;

function beats(one: PlantOption, other: PlantOption): boolean {
  return COUNTS.every((count) => one[count] <= other[count]) && COUNTS.some((count) => one[count] < other[count]);
}

function optionOf(design: Design, { units, power: { acceleration, topSpeed, range } }: Figures): PlantOption {
  const lines = units[0]?.ledger.filter(({ section }) => section === 'power') ?? [];
  const total = (count: (typeof COUNTS)[number]): number => inexact(lines.reduce((sum, line) => sum + line[count], 0));
  const name = plantName(leadUnit(design));
  return {
    name,
    design,
    cost: total('cost'),
    weight: total('weight'),
    spaces: total('spaces'),
    acceleration,
    topSpeed,
    range,
    problems: [],
  };
}

/** The plants that give this vehicle the wanted performance, cheapest first. None is beaten on cost, weight and spaces at once. */
export function findPlants(design: Design, ruleset: Ruleset, wanted: Omit<Demands, 'hc'>): PlantOption[] {
  const before = evaluate(design, ruleset);
  const adequate = plantChoices(design, ruleset, wanted.range ?? 0)
    .flatMap(({ parts }) => {
      const changed = refitted(design, parts);
      const figures = figuresOf(changed, ruleset);
      return meets(figures, wanted) ? [optionOf(changed, figures)] : [];
    })
    .sort((a, b) => a.cost - b.cost || a.weight - b.weight || a.spaces - b.spaces);

  const best: PlantOption[] = [];
  for (const option of adequate) {
    if (best.some((cheaper) => beats(cheaper, option))) continue;
    const { newErrors } = effectOf(before, option.design);
    if (faultsOfKind(newErrors).length === 0)
      best.push({ ...option, design: clone(option.design), problems: newErrors.map(({ message }) => message) });
  }
  return best;
}
