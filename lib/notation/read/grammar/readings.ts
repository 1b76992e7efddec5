/** Every phrase that can begin at each position of a clause. It depends on the clause's own words alone. */
import { Cursor, Stream } from '../text/cursor';
import type { Lexicon } from '../text/lexicon';
import type { Token } from '../text/tokens';
import { armorHeading, figureThenSide, sideThenFigure } from './armor';
import { headcount, person, skill } from './crew';
import { capacity, figure, otherValue } from './figures';
import { customPart, fitting, plating } from './fittings';
import { absence, answeredNo, label, reference, setting, spotLabel } from './labels';
import { load } from './loads';
import type { LabelSubject, Phrase, Production } from './phrases';
import { mount } from './places';
import { body, chassis, leadBody, plant, suspension, tank, unitLabel } from './running-gear';
import { link, shell } from './shells';
import { another, details, weapon } from './weapons';
import { tireGroup, wheelArmor } from './wheels';

/** The longest phrase at a position is tried first. Among equals, `attach` chooses, and else the first here wins. */
const PRODUCTIONS: readonly Production[] = [
  leadBody,
  answeredNo,
  absence,
  setting,
  chassis,
  suspension,
  plant,
  body,
  tank,
  capacity,
  wheelArmor,
  person,
  skill,
  headcount,
  sideThenFigure,
  figureThenSide,
  armorHeading,
  plating,
  shell,
  link,
  mount,
  tireGroup,
  weapon,
  fitting,
  load,
  customPart,
  spotLabel,
  another,
  details,
  unitLabel,
  label,
  reference,
  figure,
  otherValue,
];

const MASKS = new Map<Lexicon<unknown>, number[]>();
PRODUCTIONS.forEach(({ needs = [] }, index) =>
  needs.forEach((lexicon) => MASKS.set(lexicon, [...(MASKS.get(lexicon) ?? []), index])),
);

/** The productions whose words a clause has. */
function wantedBy(stream: Stream): boolean[] {
  const wanted = PRODUCTIONS.map(({ needs }) => !needs);
  for (let at = 0; at < stream.tokens.length; at += 1)
    for (const { senses } of stream.matchesAt(at))
      for (const lexicon of senses.keys()) for (const index of MASKS.get(lexicon) ?? []) wanted[index] = true;
  return wanted;
}

/** The phrases that end at one token. */
interface Readings {
  readonly end: number;
  readonly readings: Phrase[];
}

export class Wording {
  readonly stream: Stream;
  private readonly wanted: boolean[];
  private readonly known: Partial<Record<LabelSubject | 'none', Readings[][]>> = {};

  constructor(tokens: readonly Token[]) {
    this.stream = new Stream(tokens);
    this.wanted = wantedBy(this.stream);
  }

  /** The longest come first. */
  readingsAt(at: number, field: LabelSubject | undefined): readonly Readings[] {
    return ((this.known[field ?? 'none'] ??= [])[at] ??= this.read(at, field));
  }

  private read(at: number, field: LabelSubject | undefined): Readings[] {
    const found: Readings[] = [];
    const cursor = new Cursor(this.stream, at);
    PRODUCTIONS.forEach((production, index) => {
      if (!this.wanted[index] && !(field && production.fields?.includes(field))) return;
      cursor.at = at;
      const phrase = production.read(cursor, field);
      if (!phrase || cursor.at === at) return;
      const same = found.find(({ end }) => end === cursor.at);
      if (same) same.readings.push(phrase);
      else found.push({ end: cursor.at, readings: [phrase] });
    });
    return found.sort((a, b) => b.end - a.end);
  }
}

const LONGEST_KEPT = 16;
const MOST_KEPT = 3000;
const kept = new Map<string, Wording>();

/** All that a production can tell of a token: its text, its length and how it is set off from the one before. */
function keyOf(tokens: readonly Token[]): string {
  let [key, reached] = ['', tokens[0]?.start ?? 0];
  for (const { kind, text, value, start, end, breaks, soft, hyphened } of tokens) {
    const flags =
      Math.min(2, Math.max(0, start - reached)) +
      4 * Math.min(breaks, 2) +
      16 * Number(soft) +
      32 * Number(hyphened) +
      64 * Number(value < 0) +
      128 * Number(kind === 'quoted');
    key += String.fromCharCode(flags, end - start, text.length) + text;
    reached = end;
  }
  return key;
}

/** Most clauses of a collection, such as "hvy. suspension" or "F20", have been met before. */
export function wordingOf(tokens: readonly Token[]): Wording {
  if (tokens.length > LONGEST_KEPT) return new Wording(tokens);
  const key = keyOf(tokens);
  let wording = kept.get(key);
  if (!wording) {
    if (kept.size === MOST_KEPT) kept.clear();
    kept.set(key, (wording = new Wording(tokens)));
  }
  return wording;
}
