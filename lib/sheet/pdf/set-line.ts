/** Sets a line of text: a font for each letter, and the letters in order from left to right. */
import bidiFactory, { type Bidi } from 'bidi-js';
import { languageOf, RIGHT_TO_LEFT } from '../page/scripts';
import type { Language, TextShape } from '../primitives';
import { faceFor, features, type Face } from './fonts';
import { eastAsianLetters, scriptFor, shapedWord, type Letter, type Script } from './noto';

const REPLACEMENT = '\ufffd';
/** Joiners, direction marks and variation selectors, which have no look of their own. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const JOINER = /[\u200c\u200d]/;
const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u33ff\uff00-\uffef]/u;
const NEVER_EAST_ASIAN = /[\p{Emoji_Presentation}\p{Default_Ignorable_Code_Point}\u0590-\u08ff]/u;
/** Arabic is measured only roughly, and the lines of its paragraphs should end level on the right. */
const MOST_STRETCH = 1.08;

type Content = { readonly face: Face; readonly text: string } | { readonly letters: readonly Letter[] };

/** A stretch of a line in one font. Its offset is from the left of the line, before any squeeze. */
export type Run = Content & { readonly offset: number };

export interface SetLine {
  readonly runs: readonly Run[];
  readonly x: number;
  /** Below 1 for a line that came out wider than the layout allowed for. */
  readonly squeeze: number;
}

interface Stretch {
  text: string;
  /** What has no look has no source. */
  readonly source?: Face | Script | Letter;
  readonly leftward?: boolean;
}

/** Amid East Asian text, its fonts also give signs such as ★. */
function eastAsianIn(text: string): string[] {
  if (!EAST_ASIAN.test(text)) return [];
  return [...text.normalize()].filter((letter) => !faceFor(letter) && !NEVER_EAST_ASIAN.test(letter));
}

const languageIn = ({ text, language }: TextShape): Language | undefined => language ?? languageOf(text);

/** Finds a page's letters together, so that no font file is opened again for each line. */
export function readAhead(shapes: readonly TextShape[]): void {
  const lines = shapes.filter(({ text }) => EAST_ASIAN.test(text));
  for (const language of new Set(lines.map(languageIn))) {
    const own = lines.filter((shape) => languageIn(shape) === language);
    eastAsianLetters(eastAsianIn(own.map(({ text }) => text).join('')), language);
  }
}

function charactersOf(shape: TextShape): Stretch[] {
  const wanted = eastAsianIn(shape.text);
  const eastAsian = wanted.length > 0 ? eastAsianLetters(wanted, languageIn(shape)) : undefined;
  let source: Stretch['source'];
  return [...shape.text.normalize()].map((text) => {
    if (INVISIBLE.test(text)) return { text, source: JOINER.test(text) && source === 'arabic' ? source : undefined };
    source = faceFor(text) ?? eastAsian?.get(text) ?? scriptFor(text);
    return source ? { text, source } : { text: REPLACEMENT, source: faceFor(REPLACEMENT) };
  });
}

let bidi: Bidi | undefined;

/** By Unicode's bidirectional algorithm, which also turns brackets round. */
function fromLeftToRight(characters: Stretch[]): Stretch[] {
  // The library counts in UTF-16 units, so a letter that takes two has a stand-in.
  const line = characters.map(({ text }) => (text.length > 1 ? 'a' : text)).join('');
  const { getEmbeddingLevels, getReorderedIndices, getMirroredCharacter } = (bidi ??= bidiFactory());
  const embedding = getEmbeddingLevels(line, 'auto');
  return getReorderedIndices(line, embedding).flatMap((index) => {
    const character = characters[index];
    if (!character) return [];
    const leftward = (embedding.levels[index] ?? 0) % 2 === 1;
    const mirrored = leftward && getMirroredCharacter(character.text);
    const face = mirrored && faceFor(mirrored);
    return face ? { text: mirrored, source: face } : { ...character, leftward };
  });
}

function contentsOf(shape: TextShape): Content[] {
  const characters = charactersOf(shape);
  const hasDirections = RIGHT_TO_LEFT.test(shape.text) || shape.text.includes('\u2067');
  const stretches: Stretch[] = [];
  for (const character of hasDirections ? fromLeftToRight(characters) : characters) {
    const [{ text, source, leftward }, last] = [character, stretches.at(-1)];
    if (!last || last.source !== source) stretches.push(character);
    else if (typeof source !== 'string') last.text += text;
    else if (last.leftward !== leftward) stretches.push(character);
    // A word is shaped in the order in which it is read.
    else last.text = leftward ? text + last.text : last.text + text;
  }
  return stretches.flatMap(({ text, source, leftward = false }): Content | [] => {
    if (!source) return [];
    if (typeof source === 'string') return { letters: shapedWord(text, source, leftward) };
    return 'font' in source ? { face: source, text } : { letters: [...text].map(() => source) };
  });
}

function emsOf(content: Content): number {
  if ('letters' in content) return content.letters.reduce((sum, { advance }) => sum + advance, 0) / 1000;
  const { font } = content.face;
  return font.layout(content.text, features()).advanceWidth / font.unitsPerEm;
}

export function setLine(shape: TextShape): SetLine {
  const { text, size, x, width, flush } = shape;
  let natural = 0;
  const runs = contentsOf(shape).map((content) => {
    const offset = natural;
    natural += emsOf(content) * size;
    return { ...content, offset };
  });
  const most = flush && RIGHT_TO_LEFT.test(text) ? MOST_STRETCH : 1;
  const squeeze = natural * most > width ? width / natural : most;
  return { runs, squeeze, x: flush ? x : x + (width - natural * squeeze) / 2 };
}
