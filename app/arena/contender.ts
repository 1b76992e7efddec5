import { ignoredEquipment } from '@/lib/arena/ignored';
import { distinctNames } from '@/lib/arena/wording';
import { vehicleOf, type CombatVehicle } from '@/lib/combat/vehicle';
import { PAINTS, type PaintColor } from '@/lib/design/paint';
import { displayName } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { evaluate, type Evaluation } from '@/lib/report/evaluate';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { isolated } from '@/lib/sheet/page/scripts';

/** A vehicle as the arena's pages show it. Its number and color come from its place, as two may be painted alike. */
export interface Contender {
  readonly seat: number;
  /** Isolated, so that it can stand in a sentence. */
  readonly name: string;
  readonly paint: PaintColor;
  /** For lines and bars, on either ground. */
  readonly color: string;
  readonly vehicle: CombatVehicle;
  readonly evaluation: Evaluation;
  readonly ignored: readonly string[];
}

const LIVERIES = [PAINTS.blue, PAINTS.orange, PAINTS.green, PAINTS.purple, PAINTS.pink, PAINTS.olive];

export function contendersOf(designs: readonly Design[], ruleset: Ruleset): Contender[] {
  const names = distinctNames(designs.map((design) => isolated(displayName(design))));
  return designs.map((design, seat) => {
    const paint = LIVERIES[seat] ?? PAINTS.silver;
    const vehicle = vehicleOf(design, ruleset);
    return {
      ...{ seat, paint, vehicle },
      name: names[seat] ?? '',
      color: `light-dark(${paint.hex}, ${paint.tint})`,
      evaluation: evaluate(design, ruleset),
      ignored: ignoredEquipment(vehicle),
    };
  });
}
