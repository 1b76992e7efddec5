import { accessories } from '@/lib/catalog';
import { newDesign } from '@/lib/design/create';
import { LIMITS } from '@/lib/design/limits';
import { partsOf } from '@/lib/design/parts';
import { listed } from '@/lib/stats/format';
import { crewOf } from '@/lib/design/queries';
import type { Design, Fitting } from '@/lib/design/schema';
import type { Ruleset } from '@/lib/ruleset/resolve';
import type { Draft, Span } from '../draft';
import { TextError } from '../reading';
import { selected, type Assembly, type PlacedWeapon } from './context';
import { assembleUnit } from './unit';

/** A draft made into a design, with what was assumed and what was left open on the way. */
export interface Assembled {
  readonly design: Design;
  readonly unread: Span[];
  readonly assumptions: string[];
  /** Each open point, with how many readings it has. */
  readonly points: ReadonlyMap<string, number>;
}

/** Which reading to take for each open point. Those not named take the usual one. */
export type Answers = ReadonlyMap<string, number>;

/** More than a design within its limits could have any use for. */
const MOST_DETAILS = 10 * LIMITS.parts;

function settleGear(assembly: Assembly, design: Design): void {
  const weighs = ({ item }: Fitting): boolean =>
    accessories.get(item).ge !== undefined && accessories.get(item).weight > 0;
  design.weighGear = assembly.draft.weighGear;
  if (design.weighGear || !crewOf(design).some(({ fittings }) => fittings.some(weighs))) return;
  if (assembly.ruleset.weighGear) assembly.assumptions.push('Personal gear is weighed, as these rules require.');
  else {
    design.weighGear = assembly.choose('gear', [
      { value: false, said: 'Personal gear is read as weighing nothing, as is usual.' },
      { value: true, said: 'Personal gear is read as counting toward the weight, under the optional rule.' },
    ]);
  }
}

function settleDisputes(assembly: Assembly, design: Design): void {
  design.disputedFigures = !!assembly.draft.disputedFigures;
  const names = new Set(partsOf(design).flatMap(({ item }) => (item.disputed ? [item.name] : [])));
  if (design.disputedFigures || names.size === 0) return;
  const dispute = `The sources disagree on the ${listed([...names])}`;
  design.disputedFigures = assembly.choose('disputed', [
    { value: false, said: `${dispute}; our catalog's figure is used.` },
    { value: true, said: `${dispute}; Combat Garage's higher figure is used.` },
  ]);
}

export function assemble(draft: Draft, ruleset: Ruleset, answers: Answers): Assembled {
  const points = new Map<string, number>();
  const counters = new Map<string, number>();
  let detailCount = 0;
  const later: ((placed: readonly PlacedWeapon[]) => void)[] = [];
  const assembly: Assembly = {
    draft,
    ruleset,
    unread: [...draft.unread],
    assumptions: [...draft.assumptions],
    choose(point, options) {
      points.set(point, options.length);
      const { value, said } = options[answers.get(point) ?? 0] ?? options[0];
      assembly.assumptions.push(said);
      return value;
    },
    nextId(prefix) {
      counters.set(prefix, (counters.get(prefix) ?? 0) + 1);
      return `${prefix}${counters.get(prefix)}`;
    },
    counted(details) {
      if ((detailCount += details.length) > MOST_DETAILS)
        throw new TextError('malformed', `A design holds at most ${LIMITS.parts} parts.`);
      return details;
    },
    afterWeapons: (work) => later.push(work),
  };

  const design = newDesign([]);
  const placed: PlacedWeapon[] = [];
  for (const source of draft.units) {
    const made = assembleUnit(assembly, source, design.units[0]);
    design.units.push(made.unit);
    design.links.push(...made.links);
    placed.push(...made.placed);
  }
  for (const work of later) work(placed);
  for (const { item, selectors, from, span } of draft.links) {
    const own = placed.filter(({ group }) => group === from).map(({ weapon }) => weapon.id);
    const named = selected(selectors, placed);
    if (!named) assembly.unread.push(span);
    design.links.push({ item, weapons: [...new Set([...own, ...(named ?? [])])] });
  }
  design.reservedCargo = draft.reservedCargo ?? design.reservedCargo;
  if (draft.division !== undefined && draft.division !== ruleset.division) {
    const checked = ruleset.division === null ? 'with no budget' : `for Division ${ruleset.division}`;
    assembly.assumptions.push(`The text names Division ${draft.division}, but is checked ${checked}.`);
  }
  settleGear(assembly, design);
  settleDisputes(assembly, design);
  return { design, points, unread: assembly.unread, assumptions: [...new Set(assembly.assumptions)] };
}
