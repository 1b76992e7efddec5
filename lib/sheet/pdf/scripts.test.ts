import { describe, expect, test } from 'vitest';
import { pdfPages, sheetOf, startingCarWith } from '@/lib/testing/sheets';
import { pageMarkup } from '../page/markup';
import { lineWidth } from '../page/measure';
import { isolated } from '../page/scripts';
import { clipped, line, paragraph } from '../page/type';
import { sheetPages } from '../pages';
import type { Block, TextShape } from '../primitives';
import { wrapText } from '../text';
import { sheetsToPdf } from '.';
import type { Letter } from './noto';
import { setLine } from './set-line';

const linesOf = ({ pieces }: Pick<Block, 'pieces'>): TextShape[] =>
  pieces.flatMap(({ shapes }) => shapes.filter((shape) => shape.kind === 'text'));

/** Each line's characters as they stand on paper, from left to right. */
const seen = (block: Pick<Block, 'pieces'>): string[] =>
  linesOf(block).map((shape) =>
    setLine(shape)
      .runs.map((run) => ('letters' in run ? run.letters.map(({ text }) => text).join('') : run.text))
      .join(''),
  );

const lettersOf = (block: Block): Letter[] =>
  linesOf(block).flatMap((shape) => setLine(shape).runs.flatMap((run) => ('letters' in run ? run.letters : [])));

const outlineOf = (letter: string, block: Block): string | undefined =>
  lettersOf(block).find(({ text }) => text === letter)?.outline;

const backwards = (word: string): string => [...word].reverse().join('');
const [TIGER, CAR, DAVID] = ['نمر', 'רכב', 'דוד'];

describe('order', () => {
  test.each([
    [`Tiger 2 ${TIGER}`, `Tiger 2 ${backwards(TIGER)}`],
    [`${CAR} 15 (Mk II)`, `(Mk II) 15 ${backwards(CAR)}`],
    [`${CAR} (${TIGER})!`, `!(${backwards(TIGER)}) ${backwards(CAR)}`],
    [`${TIGER} \u0661\u0662\u0663`, `\u0661\u0662\u0663 ${backwards(TIGER)}`],
    [`${CAR} 🚗 ${TIGER}`, `${backwards(TIGER)} \ufffd ${backwards(CAR)}`],
  ])('%s', (name, expected) => {
    expect(seen(paragraph(isolated(name), 500))).toEqual([expected]);
  });

  test('a name leaves the words around it in their places', () => {
    const sentence = `${isolated(`${CAR} 7`)}, 12 points, ${isolated(TIGER)}.`;
    expect(seen(paragraph(sentence, 500))).toEqual([`7 ${backwards(CAR)}, 12 points, ${backwards(TIGER)}.`]);
  });

  test('every line has the direction of its paragraph, and ends level on that side', () => {
    const block = paragraph(isolated(`${CAR} ${CAR} Mk II!`), lineWidth(`${CAR} ${CAR} `, 9));
    expect(seen(block)).toEqual([`${backwards(CAR)} ${backwards(CAR)}`, '!Mk II']);
    for (const { x, width } of block.pieces) expect(x + width).toBeCloseTo(block.width);
    expect(seen(paragraph(`Roadster ${CAR} X`, lineWidth('Roadster ', 9)))).toEqual([
      'Roadster',
      `${backwards(CAR)} X`,
    ]);
  });

  test('a name that is cut short has its ellipsis where the reading stops', () => {
    expect(seen(clipped(isolated(CAR.repeat(9)), 40, 9, 'ink'))[0]).toMatch(/^…[א-ת]+$/);
  });

  test('a user cannot override the direction', () => {
    expect(seen(paragraph(isolated(`Ab \u202ecd\u2069 ${CAR}`), 500))).toEqual([`Ab cd ${backwards(CAR)}`]);
  });
});

describe('forms', () => {
  test('an Arabic letter has four, and a non-joiner parts it from the next', () => {
    const forms = lettersOf(line('ععع ع')).map(({ outline }) => outline);
    expect(new Set(forms).size).toBe(4);
    expect(lettersOf(line('ع\u200cب')).map(({ outline }) => outline)).toContain(outlineOf('ع', line('ع')));
  });

  test('kana choose the Japanese form, also from another line', () => {
    const japanese = outlineOf('直', line('直す'));
    expect(japanese).toMatch(/^M/);
    expect(outlineOf('直', line('直'))).not.toBe(japanese);
    expect(outlineOf('直', paragraph('まっすぐ直', 36, 9))).toBe(japanese);
  });
});

describe('widths', () => {
  test.each([
    '红色闪电',
    'ｶﾀｶﾅと漢字',
    '붉은 번개',
    'אבגדהוזחטיךכלםמןנסעףפץצקרשת',
    'שָׁלוֹם',
    'نمر الصحراء السريع',
    'مُحَمَّد علي',
    'پیروز گاڑی',
  ])('the tables are within a tenth of the font for %s', (text) => {
    const drawn = lettersOf(line(text.replace(/ /g, '\u200c'))).reduce((sum, { advance }) => sum + advance, 0);
    const spaces = lineWidth(text.replace(/\S/g, ''), 1000);
    expect(Math.abs((lineWidth(text, 1000) - spaces) / drawn - 1)).toBeLessThan(0.1);
  });

  test('text without spaces fills its lines, and none starts with a stop or ends with an opening bracket', () => {
    expect(seen(paragraph('A 一二三四五', 36, 9))).toEqual(['A 一二三', '四五']);
    expect(seen(paragraph('一二三四。五「六」', 36, 9))).toEqual(['一二三', '四。五', '「六」']);
    expect(wrapText('一二三四五六', 9, 36)).toEqual(['一二三四', '五六']);
  });
});

describe('on a sheet', () => {
  const sheetWith = (text: string) => ({
    ...sheetOf(startingCarWith((design) => Object.assign(design, { name: text, notes: text, designer: text }))),
    player: text,
    refereeNote: text,
  });

  test.each([
    '红色闪电 臺灣',
    '馬廄 齜牙',
    '赤い稲妻★',
    '붉은 번개',
    'بنت ثلاثة',
    'مُحَمَّد',
    'می\u200cخواهم',
    'שלום עולם',
  ])('%s can be copied from each of its five places', async (text) => {
    const [page = ''] = pdfPages(await sheetsToPdf([sheetWith(text)], text), '-layout');
    expect(page).not.toContain('\ufffd');
    expect(page.replace(/ +/g, ' ').split(text.normalize())).toHaveLength(6);
  });

  test('more letters than one PDF font holds', async () => {
    const notes = String.fromCodePoint(...Array.from({ length: 300 }, (_, index) => 0xac00 + index));
    const sheet = sheetOf(startingCarWith((design) => void (design.notes = notes)));
    expect(
      pdfPages(await sheetsToPdf([sheet], 'Long'))
        .join('')
        .replace(/\s/g, ''),
    ).toContain(notes);
  });

  test('a player’s name keeps its own direction in the byline and on counters', () => {
    const sheet = {
      ...sheetWith('Kart'),
      player: `${DAVID} B`,
      entry: { event: 'Cup', firepower: 'weapons', admitted: false },
    };
    const lines = sheetPages(sheet, { counters: true }).flatMap(seen);
    expect(lines).toContain(`Player: B ${DAVID}`);
    expect(lines).toContain(`B ${DAVID}`);
  });

  test('a browser is told the language', () => {
    expect(sheetPages(sheetWith('直す')).map((page) => pageMarkup(page))[0]).toMatch(/lang="ja"[^>]*>直す</);
  });
});
