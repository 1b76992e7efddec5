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
import { struckOut } from './read/text/clean';
import { rewritten, type Span } from './read/text/span';
import { tokenize } from './read/text/tokens';
import { writeStatBlock } from './write';

export { unknownStretch } from './read/suggest';
export { rewritten, struckOut };

export const PLACES = ['front', 'back', 'left', 'right', 'top', 'underbody', 'in turret'] as const;
export type WrittenPlace = (typeof PLACES)[number] | '';

export interface Placing {
  readonly count: number;
  readonly place: WrittenPlace;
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

/** They say nothing of which part is meant, and would find "Sand" for "and", or "Pack" for "back". */
const SMALL_WORD = /^(?:and|the|for|with|out|some|that|this|front|back|rear|left|right|top|side|one|two|three|four)$/;

function resembles(word: string, written: string): boolean {
  const isPart = written.length > 4 && word.startsWith(written);
  return isPart || distance(word, written) <= (word.length > 4 ? word.length / 3 : 0);
}

/** Those that a query finds. Without one, all of them, the ones most like the piece first. */
export function choicesFor(choices: readonly Searchable[], piece: string, query: string): Searchable[] {
  if (query.trim()) return search(choices, query);
  const written = wordsOf(piece)
    .filter((word) => !SMALL_WORD.test(word))
    .slice(0, 8);
  const likeness = (choice: Searchable): number => {
    const own = wordsOf(nameOf(choice));
    const shared = own.filter((word) => written.some((other) => resembles(word, other)));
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

/** A piece with a stretch of it struck out, along with the "and" that would be left dangling. */
export function struckWithin(piece: string, stretch: Span): string {
  const start = piece.slice(0, stretch.start).replace(/\S+\s$/, '').length;
  const end = start > 0 ? stretch.end : piece.length - piece.slice(stretch.end).replace(/^\s\S+/, '').length;
  return rewritten(piece, { start, end }, struckOut(piece.slice(start, end)));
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
  // A unit keeps what no stat block tells.
  const units = read.design.units.map((unit, index) => ({ ...design.units[index], ...unit }));
  return { ...withoutDoubt(design, doubt), units, links: read.design.links };
}
