/** Second tries at a clause that could not be read as it stands: with its clipped words, or its shared ones, filled out. */
import { vocabulary, wordsClippedTo } from '../text/lexicon';
import { Cursor, Stream } from '../text/cursor';
import { takeSpots } from './places';
import { respelt, type Token } from '../text/tokens';
import { parseClause, type ParsedClause } from './clause';
import type { ClauseContext, Step } from './steps';

const MOST_TRIES = 40;
const MOST_TOKENS = 60;

export const isUnknown = ({ kind, text }: Token): boolean => kind === 'word' && !vocabulary.has(text);

/** Every way to spell out the unknown words, if each begins some word of the catalog. */
function spelledOut(tokens: readonly Token[]): (readonly Token[])[] {
  let spellings = [tokens];
  for (const [at, token] of tokens.entries()) {
    if (!isUnknown(token)) continue;
    const words = wordsClippedTo(token.text);
    spellings = spellings.flatMap((spelling) => words.map((word) => spelling.with(at, respelt(token, word))));
    if (spellings.length > MOST_TRIES) return [];
  }
  return spellings;
}

/** A word of ours may be clipped from a longer one too: "fire ext", "mach gun" and "auto cannon" all begin with one. */
function withOneLonger(tokens: readonly Token[]): (readonly Token[])[] {
  const isClipped = (at: number): boolean =>
    (!!tokens[at + 1]?.soft && tokens[at + 1]?.kind === 'word') || tokens[at]?.text === 'comp';
  return tokens.flatMap((token, at) =>
    isClipped(at) ? wordsClippedTo(token.text).map((word) => tokens.with(at, respelt(token, word))) : [],
  );
}

const isJoint = ({ text }: Token): boolean => text === 'and' || text === '/';

/** "HD brakes and shocks" with its "HD" repeated, and "smoke and oil dischargers" with its "dischargers". */
function withSharedWords(tokens: readonly Token[]): Token[][] {
  const joints = tokens.flatMap((token, at) => (isJoint(token) && at + 1 < tokens.length ? [at] : []));
  const tries: Token[][] = [];
  const copy = (words: readonly Token[], place: Token): Token[] =>
    words.map((word) => ({ ...word, start: place.start, end: place.start, hyphened: true }));
  for (const [index, first] of joints.entries()) {
    for (const shared of new Set([joints.slice(index), [first]])) {
      const repeat = (words: readonly Token[], after: number): Token[] =>
        tokens.flatMap((token, at) =>
          shared.includes(at) ? [token].toSpliced(after, 0, ...copy(words, token)) : token,
        );
      for (let from = Math.max((joints[index - 1] ?? -1) + 1, first - 4); from < first; from += 1)
        for (let to = Math.max(first - 1, from + 1); to > from; to -= 1) tries.push(repeat(tokens.slice(from, to), 1));
      const last = shared.at(-1) ?? first;
      for (const noun of tokens.slice(last + 2, last + 4)) {
        const one = respelt(noun, noun.text.replace(/(?<=er)s$/, ''));
        tries.push(repeat([one], 0).map((token) => (token === noun ? one : token)));
      }
    }
  }
  return tries;
}

/** "Tinted no-paint windshield" is a tinted windshield and a no-paint one. */
function withNounRepeated(tokens: readonly Token[]): Token[][] {
  const noun = tokens.at(-1);
  if (!noun || tokens.length > 6) return [];
  return tokens
    .slice(1, -1)
    .map((token, at) =>
      tokens.toSpliced(at + 1, 0, ...[noun.text, 'and'].map((text) => ({ ...respelt(token, text), end: token.start }))),
    );
}

const DROPPERS: Readonly<Record<string, string>> = {
  smoke: 'smokescreen',
  oil: 'oil jet',
  paint: 'paint spray',
  spikes: 'spikedropper',
  mines: 'minedropper',
};

/** "Smoke rear" names a weapon by what it drops. */
function withDropperNamed(tokens: readonly Token[]): Token[] | undefined {
  const isDropper = (text: string, at: number): boolean =>
    Object.hasOwn(DROPPERS, text) &&
    /^(?:and|:|)$/.test(tokens[at - 1]?.text ?? '') &&
    !!takeSpots(new Cursor(new Stream(tokens), at + 1), false);
  const named = tokens.flatMap((token, at) =>
    isDropper(token.text, at) ? (DROPPERS[token.text] ?? '').split(' ').map((word) => respelt(token, word)) : token,
  );
  return named.some((token, at) => token !== tokens[at]) ? named : undefined;
}

function meaningOf(steps: readonly Step[]): string {
  return JSON.stringify(
    steps.map(({ phrase }) => phrase),
    (key, value: unknown) => (key === 'plural' ? undefined : ((Object(value) as { id?: string }).id ?? value)),
  );
}

export interface ExpandedClause extends ParsedClause {
  readonly readAs: string;
}

const SPOKEN: Readonly<Record<string, string>> = { heavyduty: 'HD', extraheavy: 'extra-heavy', '\0body': '…' };

function filled(parsed: ParsedClause, tokens: readonly Token[]): ExpandedClause {
  const words = tokens.map(({ text }) => SPOKEN[text] ?? text).join(' ');
  return { ...parsed, readAs: words.replace(/ (?=[),:/])|(?<=[($/]) /g, '') };
}

function onlyMeaning(tries: readonly (readonly Token[])[], context: ClauseContext): ExpandedClause | undefined {
  const meanings = new Map<string, ExpandedClause>();
  for (const tokens of tries.slice(0, MOST_TRIES)) {
    const parsed = parseClause(tokens, context);
    if (parsed) meanings.set(meaningOf(parsed.steps), filled(parsed, tokens));
  }
  return meanings.size === 1 ? [...meanings.values()][0] : undefined;
}

/** The clause as written, or else with its shorthand filled out, provided that this can be done in one way only. */
export function parseLoosely(
  tokens: readonly Token[],
  context: ClauseContext,
): ParsedClause | ExpandedClause | undefined {
  const plain = parseClause(tokens, context);
  if (plain || tokens.length > MOST_TOKENS) return plain;
  const dropper = withDropperNamed(tokens);
  const named = dropper && parseClause(dropper, context);
  if (named) return filled(named, dropper);
  const spellings = spelledOut(tokens);
  const clipped = onlyMeaning(
    [...(tokens.some(isUnknown) ? spellings : []), ...spellings.flatMap(withOneLonger)],
    context,
  );
  if (clipped || spellings.length !== 1) return clipped;
  for (const shared of withSharedWords(spellings[0] ?? []).slice(0, MOST_TRIES)) {
    const parsed = parseClause(shared, context);
    // A shared word must join those beside it, and cannot be a phrase of its own.
    if (parsed?.steps.every(({ start, end }) => end > start)) return filled(parsed, shared);
  }
  for (const doubled of withNounRepeated(spellings[0] ?? [])) {
    const parsed = parseClause(doubled, context);
    if (parsed?.steps.every(({ phrase }) => phrase.kind === 'fitting')) return filled(parsed, doubled);
  }
  return undefined;
}
