import { ARMOR_LOCATIONS, armorTypes, locationName, type Body } from '@/lib/catalog';
import { bodyOf, displayName, layerPoints, layersAt, roleName } from '@/lib/design/queries';
import type { Unit } from '@/lib/design/schema';
import { dollars, number, pounds, signed } from '@/lib/stats/format';
import { capitalized, listed, plural } from '@/lib/stats/words';
import type { Evaluation } from './evaluate';
import { VERDICT_NAMES } from './verdict';
import { listParts, type ListedPart } from './part-list';

export interface DesignDifference {
  readonly kind: 'added' | 'removed' | 'changed';
  readonly text: string;
}

export interface Changes {
  /** What the designer did. Empty only if the designs and their rules are the same. */
  readonly parts: readonly DesignDifference[];
  /** What came of it. */
  readonly totals: readonly DesignDifference[];
}

/** Things that can be said of a design, each under its name. */
type Facts = Readonly<Record<string, string>>;
type PlacedChange = DesignDifference & Pick<ListedPart, 'where'>;

const changed = (text: string): DesignDifference => ({ kind: 'changed', text });

function factChanges(before: Facts, after: Facts): DesignDifference[] {
  return Object.keys(after)
    .filter((name) => name in before && before[name] !== after[name])
    .map((name) => changed(`${name}: ${before[name]} → ${after[name]}`));
}

function take(parts: ListedPart[], matches: (part: ListedPart) => boolean): ListedPart | undefined {
  const index = parts.findIndex(matches);
  return index < 0 ? undefined : parts.splice(index, 1)[0];
}

/** The same change in several places is told once. */
function merged(changes: readonly PlacedChange[]): DesignDifference[] {
  const groups = new Map<string, DesignDifference & { places: (string | undefined)[] }>();
  for (const { kind, text, where } of changes) {
    const key = [kind, text, where === undefined].join();
    groups.set(key, { kind, text, places: [...(groups.get(key)?.places ?? []), where] });
  }
  return Array.from(groups.values(), ({ kind, text, places }) => {
    const named = [...new Set(places)].filter((place) => place !== undefined);
    const times = places.length > Math.max(1, named.length) ? ` ×${places.length}` : '';
    return { kind, text: `${text}${times}${named.length > 0 ? ` (${listed(named)})` : ''}` };
  });
}

function partChanges(before: readonly ListedPart[], after: readonly ListedPart[]): DesignDifference[] {
  const gone = [...before];
  const fresh = after.filter((part) => !take(gone, ({ name, where }) => name === part.name && where === part.where));
  const arrivals = fresh.map(({ slot, name, where }): PlacedChange => {
    const old = take(gone, (part) => part.slot === slot);
    return old ? { ...changed(`${old.name} → ${name}`), where } : { kind: 'added', text: name, where };
  });
  return merged([
    ...arrivals,
    ...gone.map(({ name, where }): PlacedChange => ({ kind: 'removed', text: name, where })),
  ]);
}

/** Both sides of a comparison name their armor as one body does. */
function unitFacts(unit: Unit, namedAs: Body): Facts {
  const { armor, crew } = unit;
  const materials = (['plastic', 'metal'] as const)
    .filter((layer) => layerPoints(unit, layer) > 0)
    .map((layer) => armorTypes.get(armor[layer]).name);
  const sides = ARMOR_LOCATIONS.map((facing) => {
    const { plastic, metal } = layersAt(unit, facing);
    return [
      `${capitalized(locationName(namedAs, facing))} armor`,
      metal > 0 ? `${metal} metal + ${plastic} plastic` : String(plastic),
    ];
  });
  const skills = crew.map((person) => [
    `${roleName(unit, person)}’s skills`,
    listed(person.skills.map(({ skill, level }) => `${capitalized(skill)} ${signed(level)}`)) || 'base level',
  ]);
  return {
    'Armor type': listed(materials) || 'none',
    ...Object.fromEntries([...sides, ...skills]),
    'Front to back': unit.layout.join(', '),
    'Driver’s seat': unit.driverSide,
  };
}

function unitChanges(before: Evaluation, after: Evaluation, index: number): DesignDifference[] {
  const [old, now] = [before, after].map(({ design, figures }) => {
    const unit = design.units[index];
    return unit && { unit, parts: listParts(unit, figures.units[index]?.ledger ?? []) };
  });
  const changes = [
    ...partChanges(old?.parts ?? [], now?.parts ?? []),
    ...(old && now ? factChanges(unitFacts(old.unit, bodyOf(now.unit)), unitFacts(now.unit, bodyOf(now.unit))) : []),
  ];
  const unit = (now ?? old)?.unit;
  if (index === 0 || !unit) return changes;
  const { name } = bodyOf(unit);
  return changes.map(({ kind, text }) => ({ kind, text: text.includes(name) ? text : `${name}: ${text}` }));
}

function designFacts({ design, ruleset }: Evaluation): Facts {
  return {
    Name: displayName(design),
    Designer: design.designer || 'none',
    Paint: design.paint ?? 'none',
    Rules: ruleset.label,
    'Reserved cargo': `${pounds(design.reservedCargo.weight)} and ${plural(design.reservedCargo.spaces, 'space')}`,
    'Personal gear counts by weight': design.weighGear ? 'yes' : 'no',
    'Disputed figures follow Combat Garage': design.disputedFigures ? 'yes' : 'no',
  };
}

function totalFacts({ figures }: Evaluation): Facts {
  return {
    Cost: dollars(figures.cost),
    Weight: pounds(figures.weight),
    'Spaces used': number(figures.spacesUsed),
    'Armor points': number(figures.armorPoints),
    ...(figures.powered && {
      Acceleration: number(figures.power.acceleration),
      'Top speed': `${number(figures.power.topSpeed)} mph`,
      HC: number(figures.handling.road.hc),
    }),
    ...(figures.towing && { 'Towing capacity': pounds(figures.towing.capacity) }),
  };
}

const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

/** What changed from one design to another, in a player's words. */
export function changesBetween(before: Evaluation, after: Evaluation): Changes {
  const [old, now] = [before.design, after.design];
  const unitCount = Math.max(old.units.length, now.units.length);
  const parts = [
    ...factChanges(designFacts(before), designFacts(after)),
    ...Array.from({ length: unitCount }, (_, index) => unitChanges(before, after, index)).flat(),
  ];
  const relinked = old.links.length === now.links.length && differ(old.links, now.links);
  if (relinked) parts.push(changed('Which weapons are linked'));
  if (old.notes !== now.notes) parts.push(changed('The designer’s notes'));
  if (parts.length === 0 && differ(old, now))
    parts.push(changed('Smaller details, such as the order of parts or shots'));
  const legality =
    after.verdict === 'illegal' && before.verdict === 'legal'
      ? 'No longer legal'
      : `Now ${VERDICT_NAMES[after.verdict].toLowerCase()}`;
  const totals = factChanges(totalFacts(before), totalFacts(after));
  return { parts, totals: before.verdict === after.verdict ? totals : [...totals, changed(legality)] };
}

export function describeChange({ kind, text }: DesignDifference): string {
  return kind === 'changed' ? text : `${capitalized(kind)} ${text}`;
}
