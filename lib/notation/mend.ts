/** What can take the place of words that were not understood. */
import { distance } from 'fastest-levenshtein';
import {
  accessories,
  bodies,
  chassisTypes,
  mounts,
  plants,
  suspensions,
  tanks,
  tires,
  weapons,
  type Item,
} from '@/lib/catalog';
import { nameOf, search, type Searchable } from '@/lib/catalog/search';
import type { Design, Doubt, Path } from '@/lib/design/schema';
import { evaluate } from '@/lib/report/evaluate';
import type { ReportLine } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { readVehicles, type Mark, type Reading } from './read';
import { inOrder } from './read/marks';
import { tokenize } from './read/text/tokens';
import { writeStatBlock } from './write';

export { struckOut } from './read/text/clean';
export { rewritten } from './read/text/span';

export const PLACES = ['front', 'back', 'left', 'right', 'top', 'underbody', 'in turret'] as const;
export type Place = (typeof PLACES)[number] | '';

export interface Placing {
  readonly count: number;
  readonly place: Place;
}

const named = (group: string, items: readonly Item[], suffix = ''): Searchable[] =>
  items.map((item) => ({ item, group, name: item.name + suffix }));

export const BODY_CHOICES = named('Body', bodies.all);

export const PART_CHOICES = [
  ...named('Weapon', weapons.all),
  ...named('Accessory', accessories.all),
  ...named('Mount', mounts.all),
  ...named('Power', [...plants.all, ...tanks.all]),
  ...named('Tires', tires.all, ' tires'),
  ...named('Chassis', chassisTypes.all, ' chassis'),
  ...named('Suspension', suspensions.all, ' suspension'),
];

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

/** Those that a query finds. Without one, all of them, the ones most like the piece first. */
export function choicesFor(choices: readonly Searchable[], piece: string, query: string): Searchable[] {
  if (query.trim()) return search(choices, query);
  const written = wordsOf(piece).slice(0, 8);
  const likeness = (choice: Searchable): number => {
    const own = wordsOf(nameOf(choice));
    const shared = own.filter((word) => written.some((other) => distance(word, other) <= word.length / 3));
    return shared.length + shared.length / own.length || 0;
  };
  return choices
    .map((choice) => ({ choice, rank: likeness(choice) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ choice }) => choice);
}

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six'];

/** The count and the side that a piece seems to give, to start the choice from. */
export function placingIn(piece: string): Placing {
  const words = tokenize(piece).map(({ text }) => (text === 'rear' ? 'back' : text));
  const [first = ''] = words;
  const count = /^[1-9]$/.test(first) ? Number(first) : COUNTS.indexOf(first) + 1;
  return { count: count || 1, place: PLACES.find((place) => words.includes(place.replace('in ', ''))) ?? '' };
}

export function wordsFor(choice: Searchable, { count, place }: Placing): string {
  const { group = '' } = choice;
  const counted = count > 1 && ['Weapon', 'Accessory'].includes(group);
  return [counted && `${count} ×`, nameOf(choice), group === 'Weapon' && place].filter(Boolean).join(' ');
}

/** The marks of a vehicle and of its options. Only those of `shown` keep their parts, as the others' are in other designs. */
export function marksWithin(vehicle: Reading, shown: Reading = vehicle): Mark[] {
  const others = [vehicle, ...vehicle.variants].filter((one) => one !== shown);
  return inOrder(
    [...shown.marks(), ...others.flatMap((one) => one.marks().map((mark) => ({ ...mark, paths: [] })))],
    0,
  );
}

const leadsTo = (path: Path, other: Path): boolean => path.every((key, at) => key === other[at]);

/** The ledger's lines for the parts that a span gave. */
export function linesFrom({ paths }: Mark, ledger: readonly ReportLine[]): ReportLine[] {
  const lines = paths.flatMap((path) => {
    const above = ledger.filter((line) => leadsTo(line.path, path));
    const depth = Math.max(...above.map((line) => line.path.length));
    return above.filter((line) => line.path.length === depth);
  });
  return ledger.filter((line) => lines.includes(line));
}

export function withoutDoubt({ doubts = [], ...design }: Design, doubt: Doubt): Design {
  const left = doubts.toSpliced(doubts.indexOf(doubt), Number(doubts.includes(doubt)));
  return left.length > 0 ? { ...design, doubts: left } : design;
}

/** A design with a left-out piece fitted as these words, or null if they could be fitted in more than one way, or none. */
export function withPieceAs(design: Design, doubt: Doubt, words: string, ruleset: Ruleset): Design | null {
  const marker = 'unsettled: "piece"';
  const block = writeStatBlock(evaluate({ ...design, name: 'Vehicle', doubts: [{ text: 'piece' }] }, ruleset));
  // Its totals are those without the piece, and must not sway the reading.
  const [read, another] = readVehicles(
    block.replace(/(?:Accel\. .*; )?[\d,.]+ lbs\., \$[\d,.]+$/, '').replace(marker, () => words),
    ruleset,
    2,
    () => undefined,
  );
  if (!read || another || read.design.doubts) return null;
  return { ...withoutDoubt(design, doubt), units: read.design.units, links: read.design.links };
}
