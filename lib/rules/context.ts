import { isFitted, partsOf } from '@/lib/design/parts';
import { bodyOf, unitAt } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import type { Ruleset } from '@/lib/ruleset/resolve';
import type { Figures } from '@/lib/stats/figures';
import type { Context, UnitContext } from './rule';

export function contextOf(design: Design, ruleset: Ruleset, figures: Figures): Context {
  const units = figures.units.map((own, index): UnitContext => {
    const unit = unitAt(design, index);
    return { unit, index, body: bodyOf(unit), figures: own, at: (...keys) => ['units', index, ...keys] };
  });
  const [lead] = units;
  if (!lead) throw new Error('A design has at least one unit.');
  const parts = partsOf(design);
  return { design, ruleset, figures, lead, units, parts, fitted: parts.filter(isFitted) };
}
