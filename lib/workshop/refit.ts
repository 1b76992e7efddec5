import { leadUnit } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';

/** Other parts for a design's powered unit. */
export interface LeadParts {
  readonly parts: Partial<Unit>;
}

/** A search tries thousands, so each shares all that it leaves alone. Clone one before it is handed out. */
export function refitted(design: Design, parts: Partial<Unit>): Design {
  return { ...design, units: design.units.with(0, { ...leadUnit(design), ...parts }) };
}
