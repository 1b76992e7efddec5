import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { partsOf, readAll, readOne, workbookOf, wren } from '@/lib/testing/reading';
import { textOfFile } from './file';

const TEXT = wren('MG front', 'Büro – “Kart”');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', iconv.encode(TEXT, 'windows-1252')],
])('a file in %s gives its text', async (_, bytes) => {
  expect(await textOfFile(bytes)).toBe(TEXT);
});

test('one stray byte spoils only itself', async () => {
  expect(await textOfFile(Buffer.concat([Buffer.from(`${TEXT}\n`), Buffer.of(0xe9)]))).toContain(TEXT);
});

test('a declared charset is honored', async () => {
  expect(await textOfFile(iconv.encode('Жук', 'koi8-r'), 'koi8-r')).toBe('Жук');
});

test.each([
  ['%PDF-1.7', /a PDF/],
  ['PK\x03\x04 cut short', /damaged/],
  ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', /not a text file/],
])('%j is refused as what it is', async (start, message) => {
  await expect(textOfFile(Buffer.from(start, 'latin1'))).rejects.toThrow(message);
  await expect(textOfFile(Buffer.from(start, 'latin1'), undefined, 'cars.txt')).rejects.toThrow(/^cars\.txt is /);
});

const HEADINGS = [
  'Name',
  'Body',
  'Chassis',
  'Suspension',
  'Power plant',
  'Tires',
  'Weapons',
  'F',
  'R',
  'L',
  'B',
  'T',
  'U',
  'Cost',
];
const row = (name, weapons, cost) => [
  name,
  'Luxury',
  'Extra-heavy',
  'Heavy',
  'Super',
  '4 PR',
  weapons,
  20,
  15,
  15,
  20,
  10,
  10,
  cost,
];
const ROWS = [HEADINGS, row('Wren', 'MG front\nOJ back', 10_400), row('Lark, the Second', 'RL in turret', 1)];
const csv = (rows, delimiter = ',') => Buffer.from(Papa.unparse(rows, { delimiter }));
const blank = HEADINGS.map(() => '');

test.each([
  ['commas', () => csv(ROWS)],
  ['semicolons', () => csv(ROWS, ';')],
  ['tabs', () => csv(ROWS, '\t')],
  ['a sep= line', () => Buffer.concat([Buffer.from('sep=^\r\n'), csv(ROWS, '^')])],
  ['a title and empty rows', () => csv([blank.with(0, 'Club cars'), blank, ROWS[0], ROWS[1], blank, ROWS[2], blank])],
  [
    'headings in capitals',
    () =>
      csv(
        ROWS.with(
          0,
          HEADINGS.map((title) => title.toUpperCase()),
        ),
      ),
  ],
  ['a vehicle in each column', () => csv(HEADINGS.map((_, at) => ROWS.map((cells) => cells[at])))],
  ['xlsx', () => workbookOf([['Club cars'], ...ROWS])],
])('a table with %s gives each vehicle', async (_, bytes) => {
  const { reports } = readAll(await textOfFile(await bytes()));
  expect(reports.map(partsOf)).toEqual(
    ['MG front, OJ back', 'RL in turret'].map((parts) => partsOf(readOne(wren(parts)))),
  );
  expect(reports).toMatchObject([
    { name: 'Wren', mismatches: [] },
    { name: 'Lark, the Second', mismatches: [{ field: 'cost', stated: 1 }] },
  ]);
});

test('a row whose cells have shifted is not called legal', () => {
  expect(readOne([HEADINGS, row('Wren', 'MG front, OJ back', 10_400)].join('\n')).verdict).not.toBe('legal');
});
