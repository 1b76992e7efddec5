/** The shelf as a designer sees it. */
import {
  accessories,
  bodies,
  chassisTypes,
  mounts,
  plants,
  sideName,
  suspensions,
  tanks,
  tires,
  weapons,
  type Item,
  type CatalogTable,
} from '@/lib/catalog';
import type { Design, Fitting, Layers, RebodyMove, Unit, Wheel } from '../shape';

export interface Shelved {
  readonly move: RebodyMove;
  /** Such as "Driver" or "Left armor". */
  readonly name: string;
  /** What is shelved with it. */
  readonly detail: string;
}

type Words = readonly [name: string, ...details: (string | false | null | undefined)[]];

function nameIn(table: CatalogTable<Item>, id: string): string {
  return table.get(id).name;
}

function namesOf(fittings: readonly Fitting[]): string[] {
  return fittings.map(({ item }) => nameIn(accessories, item));
}

function startingCapital(text: string): string {
  return text.replace(/^./, (letter) => letter.toUpperCase());
}

function powerWords({ plant, tank }: Pick<Unit, 'plant' | 'tank'>): Words | null {
  const fuel = tank && `${tank.gallons}-gallon ${nameIn(tanks, tank.item)}`;
  if (!plant) return fuel ? [fuel] : null;
  return [nameIn(plants, plant.item), ...namesOf(plant.fittings), fuel];
}

function wheelWords(wheels: readonly Wheel[]): Words {
  return [
    `Set of ${wheels.length} ${wheels.length === 1 ? 'tire' : 'tires'}`,
    ...new Set(wheels.map(({ tire }) => nameIn(tires, tire.item))),
    wheels.some(({ guard }) => guard) && 'wheelguards',
    wheels.some(({ hub }) => hub) && 'hubs',
  ];
}

function armorWords(location: string, { plastic, metal }: Layers): Words | null {
  if (plastic + metal === 0) return null;
  const name = startingCapital(`${location.replaceAll('-', ' ')} armor`);
  return [name, plastic > 0 && `${plastic} plastic`, metal > 0 && `${metal} metal`];
}

/** Null for what nobody would miss, such as a side with no armor or a link that is one weapon short. */
function wordsFor({ slot, own, standIn }: RebodyMove): Words | null {
  if (!own) return null;
  switch (slot) {
    case 'chassis':
      return [`${nameIn(chassisTypes, own)} chassis`];
    case 'suspension':
      return own === 'light' ? null : [`${nameIn(suspensions, own)} suspension`];
    case 'power':
      return powerWords(own);
    case 'wheels':
      return wheelWords(own);
    case 'crew':
      return standIn ? null : [startingCapital(own.role), ...namesOf(own.fittings)];
    case 'mounts':
      return standIn?.item === own.item ? null : [nameIn(mounts, own.item), ...namesOf(own.fittings)];
    case 'weapons':
      return standIn ? null : [nameIn(weapons, own.item), !own.mount && sideName(own.side), ...namesOf(own.fittings)];
    case 'fittings':
    case 'shells':
    case 'links':
      return standIn ? null : [nameIn(accessories, own.item)];
    case 'units':
      return [nameIn(bodies, own.body), 'with all that is on it'];
    default:
      return armorWords(slot, own);
  }
}

function described(move: RebodyMove): Shelved[] {
  const [name, ...details] = wordsFor(move) ?? [];
  return name ? [{ move, name, detail: details.filter(Boolean).join(', ') }] : [];
}

export function shelved({ shelf = [] }: Pick<Design, 'shelf'>): Shelved[] {
  return shelf.flatMap(({ moves }) => moves.flatMap(described));
}

/** Throws away the entries of `shelved` at these positions. What stood in for them becomes the designer's own. */
export function discard(draft: Design, positions: readonly number[]): void {
  const gone = new Set(shelved(draft).flatMap(({ move }, position) => (positions.includes(position) ? [move] : [])));
  for (const shelf of draft.shelf ?? []) shelf.moves = shelf.moves.filter((move) => !gone.has(move));
  if (shelved(draft).length === 0) delete draft.shelf;
}

function without(some: readonly Shelved[], others: readonly Shelved[]): string[] {
  const left = others.map(({ name, detail }) => name + detail);
  return some.flatMap(({ name, detail }) => {
    const index = left.indexOf(name + detail);
    if (index >= 0) left.splice(index, 1);
    return index < 0 ? [name] : [];
  });
}

/** The names of what a change puts on the shelf, and of what it takes off. */
export function shelfChange(before: Design, after: Design): { shelves: string[]; returns: string[] } {
  const [was, is] = [shelved(before), shelved(after)];
  return { shelves: without(is, was), returns: without(was, is) };
}
