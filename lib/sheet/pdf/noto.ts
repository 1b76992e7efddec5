/** Letters that the sheet's own fonts lack, from Fontsource's Noto Sans. No file is read until a letter needs it. */
import { create, type Font, type GlyphRun } from 'fontkit';
import { LRUCache } from 'lru-cache';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Language } from '../primitives';

/** Lengths are in thousandths of an em, with y upwards. */
export interface Letter {
  readonly text: string;
  readonly advance: number;
  /** SVG path data. */
  readonly outline: string;
}

export type Script = 'arabic' | 'hebrew';
type Region = 'sc' | 'tc' | 'jp' | 'kr';

/** As near to Barlow Condensed SemiBold as reads well. `page/measure.ts` has the widths that result. */
const STYLE = { wght: 600, wdth: 80 };

function readFrom(family: Script | Region, file: string): Buffer {
  const name = `@fontsource-variable/noto-sans-${family}`;
  try {
    return readFileSync(createRequire(import.meta.url).resolve(`${name}/${file}`));
  } catch (cause) {
    throw new Error(`The font package ${name} is missing or damaged. Install Scrutineer again.`, { cause });
  }
}

function open(family: Script | Region, subset: string, axis: keyof typeof STYLE): Font {
  return (create(readFrom(family, `files/noto-sans-${family}-${subset}-${axis}-normal.woff2`)) as Font).getVariation(
    STYLE,
  );
}

const codeOf = (letter: string): number => letter.codePointAt(0) ?? 0;

const scriptFonts: Partial<Record<Script, Font>> = {};

function fontOf(script: Script): Font {
  return (scriptFonts[script] ??= open(script, script, 'wdth'));
}

export function scriptFor(letter: string): Script | undefined {
  const script = /\p{scx=Hebrew}|₪/u.test(letter) ? 'hebrew' : /\p{scx=Arabic}/u.test(letter) ? 'arabic' : undefined;
  return script && fontOf(script).hasGlyphForCodePoint(codeOf(letter)) ? script : undefined;
}

/** Each letter with its dots and vowel signs, which are glyphs of their own. They come in the order of reading. */
function clustersOf({ glyphs, positions }: GlyphRun, leftward: boolean): Letter[] {
  let pen = 0;
  const placed = glyphs.map((glyph, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
    pen += xAdvance;
    return { glyph, advance: xAdvance, left: pen - xAdvance, x: pen - xAdvance + xOffset, y: yOffset };
  });
  const groups: (typeof placed)[] = [];
  for (const one of leftward ? placed.reverse() : placed) {
    const last = groups.at(-1);
    if (last && (one.advance === 0 || one.glyph.codePoints.length === 0)) last.push(one);
    else groups.push([one]);
  }
  return groups.map((group) => {
    const left = Math.min(...group.map((one) => one.left));
    return {
      text: String.fromCodePoint(...group.flatMap(({ glyph }) => glyph.codePoints)),
      advance: group.reduce((sum, { advance }) => sum + advance, 0),
      outline: group.map(({ glyph, x, y }) => glyph.path.translate(x - left, y).toSVG()).join(''),
    };
  });
}

/**
 * A word, joined and pointed, from left to right. A PDF reader turns such text round a character at a time, so every
 * character is a letter here: the first of a cluster has its whole outline, and all share its width.
 */
export function shapedWord(word: string, script: Script, leftward: boolean): Letter[] {
  const run = fontOf(script).layout(word, {}, undefined, undefined, leftward ? 'rtl' : 'ltr');
  // fontkit hands joiners back as spaces, and vowel signs in the order in which they are stacked.
  const joiners = word.match(/[\u200c\u200d]/g) ?? [];
  const inOrder = <Item>(items: Item[]): Item[] => (leftward ? items.reverse() : items);
  const clusters = clustersOf(run, leftward).map(({ text, advance, outline }) => {
    const characters = [...(text.replace(/ /g, () => joiners.shift() ?? ' ').normalize() || ' ')];
    return inOrder(characters).map((character, index) => ({
      text: character,
      advance: advance / characters.length,
      outline: index === 0 ? outline : '',
    }));
  });
  return inOrder(clusters).flat();
}

/** A language's own forms first. With nothing to tell by, Chinese characters are taken as Chinese. */
const REGIONS: Readonly<Record<Language | 'zh', readonly Region[]>> = {
  zh: ['sc', 'tc', 'jp', 'kr'],
  ja: ['jp', 'sc', 'tc', 'kr'],
  ko: ['kr', 'jp', 'sc', 'tc'],
};

const subsetIndexes: Partial<Record<Region, Map<number, string>>> = {};

/** Each of these fonts is cut into about a hundred files. */
function subsetIndex(region: Region): Map<number, string> {
  const index = new Map<number, string>();
  const subsets: Record<string, string> = JSON.parse(readFrom(region, 'unicode.json').toString());
  for (const [key, ranges] of Object.entries(subsets)) {
    const subset = /\d+/.exec(key)?.[0];
    if (!subset) continue;
    for (const [, first = '', last = first] of ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)) {
      for (let code = parseInt(first, 16); code <= parseInt(last, 16); code++) index.set(code, subset);
    }
  }
  return index;
}

/** An open file takes nearly 2 MB, so only the letters are kept: more than fit on a page. False is for one that is lacking. */
const kept = new LRUCache<string, Letter | false>({ max: 10_000 });

function lettersIn(region: Region, characters: readonly string[]): Letter[] {
  const index = (subsetIndexes[region] ??= subsetIndex(region));
  const bySubset = new Map<string, string[]>();
  for (const text of characters) {
    const subset = index.get(codeOf(text));
    if (subset && !kept.has(region + text)) bySubset.set(subset, [...(bySubset.get(subset) ?? []), text]);
  }
  for (const [subset, own] of bySubset) {
    const font = open(region, subset, 'wght');
    for (const text of own) {
      const glyph = font.glyphForCodePoint(codeOf(text));
      kept.set(region + text, glyph.id !== 0 && { text, advance: glyph.advanceWidth, outline: glyph.path.toSVG() });
    }
  }
  return characters.flatMap((text) => kept.get(region + text) || []);
}

/** Chinese, Japanese and Korean letters, by their text. Those that no font has are left out. */
export function eastAsianLetters(characters: readonly string[], language?: Language): Map<string, Letter> {
  const found = new Map<string, Letter>();
  for (const region of REGIONS[language ?? 'zh']) {
    const wanted = [...new Set(characters)].filter((text) => !found.has(text));
    if (wanted.length > 0) for (const letter of lettersIn(region, wanted)) found.set(letter.text, letter);
  }
  return found;
}
