import { expect, test } from 'vitest';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { checkText } from './check-text';
import { decodeText } from './decode';

// Compact $400 + chassis $200 + suspension $600 + plant $1,000 + tires $800 + guns $3,000 + link $50 + 90 × $13 of armor.
// 1,300 + 700 + 200 + 150 + 400 + 90 × 6 lb.
const STATS = { cost: 7220, weight: 3290, acceleration: 5, topSpeed: 105, hc: 3 };
const PLAIN =
  'Heron -- Compact, hvy. chassis, hvy. suspension, medium power plant, 4 puncture-resistant tires, driver, 2 linked MGs front. ' +
  'Armor: F20, R15, L15, B25, T10, U5. Accel. 5, top speed 105, HC 3; 3,290 lbs., $7,220.';
const ITEMS = [
  'Compact',
  'Heavy chassis',
  'Heavy suspension',
  'Medium power plant',
  '4 PR tires',
  'Driver',
  'Machine gun (front)',
  'Machine gun (front)',
  'Link',
  'Armor F20 R15 L15 B25 T10 U5',
];
const wrapped = (text, width) => text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n');
const read = (text) => checkText(text, resolveRuleset());

test.each([
  ['the customary form', PLAIN],
  ['capitals', PLAIN.toUpperCase()],
  ['lower case', PLAIN.toLowerCase()],
  ['hard wraps', wrapped(PLAIN, 24)],
  [
    'words split by wraps',
    PLAIN.replace('suspension', 'sus-\npension').replace('medium', 'med-\nium').replace('puncture-', 'puncture'),
  ],
  ['semicolons', PLAIN.replaceAll(', ', '; ')],
  ['bullets', PLAIN.replaceAll(', ', ' • ')],
  ['no spaces after commas', PLAIN.replaceAll(', ', ',')],
  ['other dashes', PLAIN.replace(' -- ', '—').replace('puncture-', 'puncture–')],
  ['no-break spaces', PLAIN.replaceAll(' ', '\u00a0')],
  ['number words', PLAIN.replace('4 p', 'four p').replace('2 linked', 'two linked').replace('B25', 'back twenty-five')],
  ['British spelling', PLAIN.replace('Armor', 'Armour').replace('tires', 'tyres')],
  [
    'sides spelled out, in another order',
    PLAIN.replace(/F20.*U5/, 'underbody 5, rear: 25, left and right 15, top 10, front 20'),
  ],
  ['points for thousands', PLAIN.replace('3,290', '3.290').replace('7,220', '7.220')],
  ['e-mail quoting', `On Friday, Sam wrote:\r\n${wrapped(PLAIN, 60).replace(/^/gm, '> > ').replaceAll('\n', '\r\n')}`],
  ['forum markup', `[quote="Sam"]${PLAIN.replace('Heron', '[b]Heron[/b]')}[/quote]`],
  ['HTML', `<p><b>Heron</b> &mdash; ${PLAIN.slice(9).replace('. Armor', '.<br>Armor')}</p>`],
  ['one item a line', `Heron\n${ITEMS.join('\n')}`],
  ['a Markdown list', `## Heron\n\n${ITEMS.map((item) => `* ${item}`).join('\n')}`],
  [
    'a spreadsheet',
    `Heron\nItem\tCost\tWeight\n${ITEMS.map((item) => `${item}\t$100\t50`).join('\n')}\nTotal\t7220\t3290`,
  ],
  [
    'labelled fields',
    'Name: Heron\nType: Compact, Chassis: Hvy, Suspension: Hvy, Engine: Medium, Tires: 4 PR, Crew: driver; Weapons: MG x2 (front), linked; Armor: F(20) B(25) R(15) L(15) T(10) U(5)',
  ],
  [
    'the long form',
    'Heron -- Compact, Heavy chassis, Heavy suspension, Medium power plant, 4 Puncture-Resistant tires, Driver, 2 Linked Machine Guns Front, Plastic Armor: F20, L15, R15, B25, T10, U5, Cargo: [2 spaces, 780 lbs. @ Top Speed 90], Acceleration 5, Top Speed 105, HC 3, 3290 lbs., $7220',
  ],
  [
    'prose',
    'The Heron is a compact with a heavy chassis and heavy suspension. It has a medium power plant, rides on four PR tires and carries a driver. It mounts two linked machine guns forward. Armor is 20 points front, 15 on each side, 25 rear, 10 top and 5 underneath. It weighs 3,290 lbs and costs $7,220.',
  ],
])('%s', (_, text) => {
  const [report, ...others] = read(text);
  expect(others).toEqual([]);
  expect(report).toMatchObject({ verdict: 'legal', stats: STATS, unread: [], mismatches: [] });
  expect(report.name.toLowerCase()).toBe('heron');
  expect(report.design.units[0].armor.points.back.plastic).toBe(25);
});

test('a title and a signature are set aside and named, and an option changes nothing', () => {
  const [report, ...others] = read(
    `Spring entries\nby Sam\n\n${PLAIN}\nOption I – Replace the MGs with an RL, and use\na sedan, light chassis and solid tires. $6,000.\n\nSee you Saturday!`,
  );
  expect(others).toEqual([]);
  expect(report).toMatchObject({ name: 'Heron', verdict: 'legal', stats: STATS, design: { designer: 'Sam' } });
  expect(report.assumptions).toEqual(['Spring entries', 'See you'].map((start) => expect.stringContaining(start)));
});

test.each(['\n\n', '\n', ' '])('several vehicles parted by %j', (gap) => {
  const reports = read(['Heron', 'Laser Van', 'Compact Killer'].map((name) => PLAIN.replace('Heron', name)).join(gap));
  expect(reports.map(({ name, stats, unread }) => [name, stats.cost, unread])).toEqual([
    ['Heron', 7220, []],
    ['Laser Van', 7220, []],
    ['Compact Killer', 7220, []],
  ]);
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', (text) => Buffer.from(text.replace('–', '\x96'), 'latin1')],
])('a file saved as %s', (_, encode) => {
  const [report] = read(decodeText(encode(PLAIN.replace('Heron --', 'Héron –'))));
  expect(report).toMatchObject({ name: 'Héron', verdict: 'legal', stats: STATS });
});
