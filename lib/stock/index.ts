import type { Design } from '@/lib/design/schema';
import { slug } from '@/lib/catalog/table';
import { readVehicles } from '@/lib/notation/read';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { STOCK } from './stat-blocks';

export interface StockVehicle {
  readonly id: string;
  readonly division: number;
  readonly rules: string;
  /** How to drive it. */
  readonly advice: string;
  readonly design: Design;
}

let vehicles: StockVehicle[] | undefined;

/** Ready-made vehicles of our own, cheapest division first. */
export function stockVehicles(): readonly StockVehicle[] {
  vehicles ??= STOCK.flatMap(({ division, format = 'avro-duel', advice, text }) => {
    const rules = `${format},advanced-maneuvering`;
    return Array.from(readVehicles(text, resolveRuleset({ rules })), ({ design }) => ({
      id: slug(design.name),
      division,
      rules,
      advice,
      design: { ...design, notes: advice },
    }));
  }).sort((a, b) => a.division - b.division);
  return vehicles;
}
