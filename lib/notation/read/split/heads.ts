/** Finds where vehicles begin: at a body that parts follow, or at parts that can belong to no vehicle above them. */
import { traitsOfBody, type Body } from '@/lib/catalog';
import type { BodyPhrase } from '../grammar/phrases';
import { CHASSIS, SUSPENSION, takeBody } from '../grammar/running-gear';
import { TIRE_NOUN } from '../grammar/wheels';
import { ARMOR, PLANT_NOUN, ROLES, WEAPONS } from '../grammar/words';
import { Cursor, type Stream } from '../text/cursor';
import type { Lexicon } from '../text/lexicon';
import type { Token } from '../text/tokens';

/** The kinds of part that a stretch of text names, as bits. */
export const SIGNS = {
  chassis: 1,
  suspension: 2,
  plant: 4,
  tires: 8,
  armor: 16,
  price: 32,
  crew: 64,
  weapon: 128,
} as const;
export const RUNNING_GEAR = SIGNS.chassis | SIGNS.suspension | SIGNS.plant | SIGNS.tires;
/** What a unit has only one of. */
export const ONE_EACH = RUNNING_GEAR | SIGNS.armor | SIGNS.price;

const SIGN_WORDS = new Map<Lexicon<unknown>, number>([
  [CHASSIS, SIGNS.chassis],
  [SUSPENSION, SIGNS.suspension],
  [PLANT_NOUN, SIGNS.plant],
  [TIRE_NOUN, SIGNS.tires],
  [ARMOR, SIGNS.armor],
  [ROLES, SIGNS.crew],
  [WEAPONS, SIGNS.weapon],
]);

export function kindsIn(bits: number): number {
  let kinds = 0;
  for (let rest = bits; rest > 0; rest &= rest - 1) kinds += 1;
  return kinds;
}

/** A body's words. Indexes are into the text's tokens. */
export interface Head {
  readonly phrase: BodyPhrase;
  readonly at: number;
  readonly end: number;
}

/** A text's tokens, with the signs and bodies among them. What is in an option counts for nothing. */
export class Survey {
  readonly bodies: Head[] = [];
  /** Where a sidecar, a carrier or a trailer is named. */
  readonly unitStarts = new Set<number>();
  private readonly signs: Uint8Array;

  constructor(
    readonly stream: Stream,
    isSkipped: (at: number) => boolean,
  ) {
    const { tokens } = stream;
    this.signs = new Uint8Array(tokens.length);
    for (let at = 0, free = 0; at < tokens.length; at += 1) {
      if (isSkipped(at)) continue;
      const matches = stream.matchesAt(at);
      let signs = tokens[at]?.text === '$' ? SIGNS.price : 0;
      for (const { senses } of matches) for (const lexicon of senses.keys()) signs |= SIGN_WORDS.get(lexicon) ?? 0;
      this.signs[at] = signs;
      if (at < free || matches.length === 0) continue;
      const head = this.bodyAt(at);
      if (head) this.bodies.push(head);
      if (head && isAttachable(head.phrase)) this.unitStarts.add(at);
      free = head?.end ?? matches[0]?.end ?? 0;
    }
  }

  signsBetween(from: number, to: number): number {
    let signs = 0;
    for (let at = from; at < to; at += 1) signs |= this.signs[at] ?? 0;
    return signs;
  }

  private bodyAt(at: number): Head | undefined {
    const { stream } = this;
    const cursor = new Cursor(stream, at);
    const phrase = takeBody(cursor);
    // "Compact TV" is an accessory, and "F1" is most often a point of front armor.
    if (!phrase || (stream.matchesAt(at)[0]?.end ?? 0) > cursor.at) return undefined;
    const isArmor =
      stream.tokens[at]?.text === 'f' &&
      ![1, 2, 3].some((ahead) => new Cursor(stream, cursor.at + ahead).sees(CHASSIS));
    return isArmor || isPlantSize(stream, at, cursor.at) ? undefined : { phrase, at, end: cursor.at };
  }
}

/** "Medium cycle" and "medium trike" are also sizes of plant. */
function isPlantSize(stream: Stream, at: number, end: number): boolean {
  const labelled =
    /^[:—]$/.test(stream.tokens[at - 1]?.text ?? '') && new Cursor(stream, Math.max(0, at - 2)).sees(PLANT_NOUN);
  const noun = new Cursor(stream, end);
  const named = noun.peek()?.breaks === 0 && !!noun.take(PLANT_NOUN) && !noun.mark(':');
  return /^(cycle|trike)$/.test(stream.tokens[end - 1]?.text ?? '') && (labelled || named);
}

export function lineStart(tokens: readonly Token[], at: number, floor = 0): number {
  let start = at;
  while (start > floor && tokens[start]?.breaks === 0) start -= 1;
  return start;
}

/** "15' Van" is a carrier behind a ten-wheeler's cab, and otherwise a trailer. */
export function bodyAfter({ bodies }: BodyPhrase, lead: Body | undefined): Body {
  const carrier = lead?.family === 'ten-wheeler' ? bodies.find(({ family }) => family === 'carrier') : undefined;
  return (carrier ?? bodies[0]) as Body;
}

const HITCHED = /^(?:towing|tows|pulling|pulls|hauling|hauls|to|trailer)$/;

/** Sidecars and carriers always belong to the vehicle before. A trailer does if the text says so, or if it has no name and could be towed. */
function belongsTo(
  ahead: Head,
  { phrase, at }: Head,
  tokens: readonly Token[],
  isNamed: (at: number, floor: number) => boolean,
): boolean {
  const lead = bodyAfter(ahead.phrase, undefined);
  const { attachesTo, towed } = traitsOfBody(bodyAfter(phrase, lead));
  if (!towed) return attachesTo !== undefined;
  const before = tokens
    .slice(Math.max(lineStart(tokens, at, ahead.end), at - 3), at)
    .filter((token) => !/^(an?|:)$/.test(token.text));
  if (HITCHED.test(before.at(-1)?.text ?? '')) return true;
  const canTow = lead.family === 'tractor' || tokens.slice(ahead.end, at).some((token) => token.text === 'hitch');
  return canTow && !isNamed(at, ahead.end);
}

function isBroughtAlong(tokens: readonly Token[], { end }: Head, next?: Head): boolean {
  const between = next && traitsOfBody(bodyAfter(next.phrase, undefined)).attachesTo ? tokens.slice(end, next.at) : [];
  return between.length > 0 && between.every(({ text }) => /^(with|and|an?|\+|,)$/.test(text));
}

export function isLabelled(tokens: readonly Token[], at: number): boolean {
  return (
    /^[:—,]$/.test(tokens[at - 1]?.text ?? '') && /^(?:body|type|style|frame|size)$/.test(tokens[at - 2]?.text ?? '')
  );
}

/** A body begins a vehicle when parts follow it. One in a name, or mentioned in passing, has none before the next. */
export function headsIn(survey: Survey, isNamed: (at: number, floor: number) => boolean): Head[] {
  const {
    bodies,
    stream: { tokens },
  } = survey;
  const heads: Head[] = [];
  bodies.forEach((head, index) => {
    const { at, end } = head;
    // In "heavy cycle with heavy sidecar, …" the parts that follow are the cycle's.
    const next = bodies[index + (isBroughtAlong(tokens, head, bodies[index + 1]) ? 2 : 1)];
    const to = next?.at ?? tokens.length;
    const ahead = heads.at(-1);
    if (ahead && belongsTo(ahead, head, tokens, isNamed)) return;
    if (isLabelled(tokens, at) && tokens[at - 1]?.text !== ',') return void heads.push(head);

    const signs = survey.signsBetween(end, to);
    const gear = kindsIn(signs & RUNNING_GEAR);
    const inName =
      next &&
      gear < 2 &&
      tokens[next.at - 1]?.text === '—' &&
      tokens.slice(end, to).every(({ breaks, text }) => breaks === 0 && text !== '$');
    const isTitle = next && gear === 0 && (tokens[end]?.breaks ?? 0) > 0;
    const introduced =
      at === 0 ||
      (tokens[at]?.breaks ?? 0) > 1 ||
      /^[—:]$/.test(tokens[at - 1]?.text ?? '') ||
      (/^an?$/.test(tokens[at - 1]?.text ?? '') && /^(?:is|its)$/.test(tokens[at - 2]?.text ?? ''));
    const listed = /^(?:,|with|;)$/.test(tokens[end]?.text ?? '') && (introduced || !ahead);
    // "This compact has …" speaks of the vehicle that is being described, unless it gives that its running gear again.
    const repeats =
      !ahead ||
      introduced ||
      (tokens[at]?.breaks ?? 0) > 0 ||
      (signs & RUNNING_GEAR & survey.signsBetween(Math.max(ahead.end, at - 400), at)) !== 0;
    const enough =
      (gear > 1 && repeats) || ((listed || !ahead) && gear > 0) || (listed && (signs & ~SIGNS.price) !== 0);
    if (enough && !inName && !isTitle) heads.push(head);
  });
  return heads;
}

export function isAttachable({ bodies }: BodyPhrase): boolean {
  return bodies.some((body) => traitsOfBody(body).attachesTo ?? traitsOfBody(body).towed);
}
