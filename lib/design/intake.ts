/** What is asked of a design that is sent now. One that was stored is never held to it, and so always opens. */
import { cleanName, cleanText } from './clean-text';
import type { Flaw } from './integrity';
import { LIMITS } from './limits';
import type { Design, Fitting, Unit } from './shape';

function total<Item>(items: readonly Item[], count: (item: Item) => number | undefined): number {
  return items.reduce((sum, item) => sum + (count(item) ?? 0), 0);
}

function fittingsIn(unit: Unit): Fitting[] {
  return [unit, unit.plant, ...unit.crew, ...unit.mounts, ...unit.weapons].flatMap((host) => host?.fittings ?? []);
}

export interface LimitedCount {
  readonly what: string;
  readonly count: number;
  readonly limit: number;
}

/** The lists within parts, which the limit on parts does not count. */
export function talliesOf({ units, links }: Design): LimitedCount[] {
  const fittings = units.flatMap(fittingsIn);
  const loads = units.flatMap((unit) => unit.weapons).flatMap((weapon) => weapon.loads ?? []);
  const tires = [...units.flatMap((unit) => unit.wheels), ...fittings].flatMap(({ tire }) => tire ?? []);
  const skills = total(units, ({ crew }) => total(crew, (person) => person.skills.length));
  const members = total(links, (link) => link.weapons.length + (link.fittings?.length ?? 0));
  const modifications = total([...loads, ...tires], ({ mods }) => mods.length);
  const covered = total(units, ({ shells }) => total(shells, ({ covers }) => covers.length));
  const served = total(fittings, ({ weapons }) => weapons?.length);
  return [
    { what: 'ammunition loads', count: loads.length, limit: LIMITS.loads },
    { what: 'skills', count: skills, limit: LIMITS.skills },
    { what: 'link members', count: members, limit: LIMITS.linkMembers },
    { what: 'modifications of tires and ammunition', count: modifications, limit: LIMITS.modifications },
    { what: 'ties from component armor and accessories to parts', count: covered + served, limit: LIMITS.ties },
  ];
}

/** The first limit that a design is over, if any. */
export function excessIn(design: Design): Flaw | undefined {
  const over = talliesOf(design).find(({ count, limit }) => count > limit);
  if (!over) return undefined;
  const [limit, count] = [over.limit, over.count].map((figure) => figure.toLocaleString('en-US'));
  return { path: ['units'], message: `A design holds at most ${limit} ${over.what}; this one has ${count}.` };
}

export function withCleanText(design: Design): Design {
  return {
    ...design,
    name: cleanName(design.name),
    designer: cleanName(design.designer),
    notes: cleanText(design.notes),
    units: design.units.map((unit) => ({
      ...unit,
      customParts: unit.customParts.map((part) => ({ ...part, name: cleanName(part.name) })),
    })),
  };
}
