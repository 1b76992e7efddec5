import { expect, test } from 'vitest';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { checkText } from './check-text';

const GEAR = 'x-hvy. chassis, hvy. suspension, super power plant, 4 PR tires';
const ARMOR = 'Armor: F30, R20, L20, B20, T5, U5';
const read = (text, choice?) => checkText(text, resolveRuleset(choice))[0];
const luxury = (parts, { gear = GEAR, armor = ARMOR } = {}) =>
  read(`X -- Luxury, ${gear}, driver, ${parts}. ${armor}.`);

function expectAlike(loose, plain) {
  expect([loose.unread, plain.unread]).toEqual([[], []]);
  expect(loose.statBlock).toBe(plain.statBlock);
}

test.each([
  ['2 MGs front, MGs linked', '2 linked MGs front'],
  ['2 MGs front. The MGs are linked', '2 linked MGs front'],
  ['MG left, MG right, both MGs linked', 'MG left, MG right, link (MG left, MG right)'],
  ['MG left, MG right, linked', 'MG left, MG right, link (MG left, MG right)'],
  ['MG left and MG right (linked)', 'MG left, MG right, link (MG left, MG right)'],
  ['MG left (linked), MG right (linked)', 'MG left, MG right, link (MG left, MG right)'],
  ['SS back, linked MG front and RL front', 'SS back, MG front, RL front, link (MG, RL)'],
  ['smokescreen linked to oil jet rear', 'SS back, OJ back, link (SS, OJ)'],
  ['2 MGs front, RL back, extra magazine for the MGs', '2 MGs front each w/extra magazine, RL back'],
  ['2 MGs front, 2 extra magazines for the MGs', '2 MGs front each w/extra magazine'],
  ['2 MGs front, 2 extra magazines', '2 MGs front each w/extra magazine'],
  ['2 RRs front, 2 extra magazines for each RR', '2 RRs front each w/2 extra magazines'],
  ['2 MGs front, 1 extra magazine per MG', '2 MGs front each w/extra magazine'],
  ['MG front, MG back, extra magazine for the front MG', 'MG front w/extra magazine, MG back'],
  ['MG left, MG right, both with extra magazines', 'MG left w/extra magazine, MG right w/extra magazine'],
  ['MG left, MG right. Both MGs are loaded with HD ammo', 'MG left w/HD ammo, MG right w/HD ammo'],
  ['laser front, MG back, laser has IR', 'IR laser front, MG back'],
  ['RL front, MG back, RL ammo x6', 'RL front w/6 shots, MG back'],
  ['FT rear, FT ammo 6', 'FT back w/6 shots'],
  ['MD (Spear 1000) rear', 'SMD back'],
  ['Machine Gun (MG) front, fire extinguisher (FE)', 'MG front, FE'],
  ['MG turret', 'MG in turret'],
  ['MG, turret', 'MG in turret'],
  ['MG up front, OJ out the back, no turret', 'MG front, OJ back'],
  ['MG and RL in turret', 'MG in turret, RL in turret'],
  ['MG and RL left, laser and OJ back', 'MG left, RL left, laser front, OJ back'],
  ['MG in top turret, RL in left sponson', 'MG in turret, RL in sponson left'],
  ['2 MGs each side', '2 MGs left, 2 MGs right'],
  ['2xMG(F), 1xRL(T), FTx2 back', '2 MGs front, RL top, 2 FTs back'],
  ['MG front, plus another MG back', 'MG front, MG back'],
  ['2 MGs front, RL back, MG ammo x40', '2 MGs front each w/20 shots, RL back'],
  ['quad MGs front, RL back x2', '4 MGs front, 2 RLs back'],
  ['left: MG, RL; back: OJ; FT', 'MG left, RL left, OJ back, FT front'],
  ['Weapons: Front - 2 MG; Rear - MD; Turret - RL', '2 MGs front, MD back, RL in turret'],
  ['2 MGs front, 40 rounds', '2 MGs front each w/20 shots'],
  ['MG front, MG ammo (10), RL back without ammo', 'MG front w/10 shots, RL back w/no ammo'],
  ['FT back with high-temp fuel and component armor (10 pts)', 'FT back w/HT ammo and 10-pt. CA'],
  ['10-pt. hubs on the front wheels', '2 10-pt. hubs front'],
  ['10-pt. wheelguards x4', '4 10-pt. wheelguards'],
])('weapons: %s', (loose, plain) => expectAlike(luxury(loose), luxury(plain)));

test.each([
  ['gunner, targeting computer for driver and gunner', 'targeting computer', 'targeting computer'],
  ['gunner, MG front, targeting computers for both crew', 'targeting computer', 'targeting computer'],
  ['gunner, MG front, 2 targeting computers (driver, gunner)', 'targeting computer', 'targeting computer'],
  ['gunner, MG front, targeting computers', 'targeting computer', 'targeting computer'],
  ['gunner, MG front, both with body armor and SMG', 'body armor and SMG', 'body armor and SMG'],
  ['gunner. The driver has an SMG and the gunner wears body armor', 'SMG', 'body armor'],
  ["gunner, MG front, gunner's body armor, driver's SMG", 'SMG', 'body armor'],
  ['gunner. Personal equipment: Driver: SMG; Gunner: rifle', 'SMG', 'rifle'],
])('crew: %s', (loose, driver, gunner) => {
  const gun = loose.includes('MG front') ? ', MG front' : '';
  expectAlike(luxury(loose), read(`X -- Luxury, ${GEAR}, driver w/${driver}, gunner w/${gunner}${gun}. ${ARMOR}.`));
});

test.each([
  ['Xhvy, hvy. suspension, super power plant, 4 PRs', GEAR],
  ['chassis extra-heavy, suspension heavy, plant super, tires PR (4)', GEAR],
  ['heavy chassis and suspension, super PP, 4 Solid', 'heavy chassis, heavy suspension, super PP, 4 solid tires'],
])('running gear: %s', (loose, plain) =>
  expectAlike(luxury('MG front', { gear: loose }), luxury('MG front', { gear: plain })),
);

test.each([
  ['Armor: Fr 30, Rt 20, Lt 20, Bk 20, Tp 5, Un 5', ARMOR],
  ['Armor: F9 R8 L7 B6 T5 U4 (fireproof)', 'FP armor: F9 R8 L7 B6 T5 U4'],
  ['Armor: F9 R8 L7 B6 T5 U4, all laser-reflective', 'LR armor: F9 R8 L7 B6 T5 U4'],
  ['Armor: F9 R8 L7 B6 T5 U4 (metal)', 'Metal armor: F9 R8 L7 B6 T5 U4'],
  ['Armor: F9/1 R8/2 L7/3 B6/4 T5/0 U4/0 (plastic/metal)', 'Armor: F1/9 R2/8 L3/7 B4/6 T0/5 U0/4'],
  ['Armor: F30 S20 B20 T5 U5', ARMOR],
  ['It has 30 points of armor front and back', 'Armor: F30, B30'],
  ['20 points of armor on all sides', 'Armor: F20, R20, L20, B20, T20, U20'],
])('armor: %s', (loose, plain) =>
  expectAlike(luxury('MG front', { armor: loose }), luxury('MG front', { armor: plain })),
);

test.each(['2 MGs front, the MG has an extra magazine', 'VMG front, 20 extra VMG rounds', 'MG front, 5th wheel'])(
  'what cannot be placed is unread, and adds no part: %s',
  (parts) => {
    const { verdict, design } = luxury(parts);
    expect(verdict).toBe('incomplete');
    expect(design.units[0].weapons).toHaveLength(parts.startsWith('2') ? 2 : 1);
    expect(design.units[0].plant.fittings).toEqual([]);
  },
);

test('a weapon on another side is another weapon, with or without "the"', () => {
  expectAlike(luxury('the MG front and the MG back'), luxury('MG front, MG back'));
});

test('a long body’s halves are read in either order, and one figure for a side covers both', () => {
  const trailer = (armor) => read(`X -- 40' van trailer, 8 solid tires, kingpin. Armor: F20, B40, ${armor}.`);
  const plain = trailer('RF30, RB30, LF25, LB25, TF10, TB10, UF5, UB5');
  expectAlike(trailer('FR30, BR30, FL25, BL25, FT10, BT10, FU5, BU5'), plain);
  expectAlike(trailer('R30, L25, T10, U5'), plain);
  expect(trailer('R30, L25, T10, U5').assumptions).toContainEqual(expect.stringContaining('both halves'));
});

test('a trailer keeps its own parts, whatever verb brings it in', () => {
  const towing = (verb) =>
    read(`X -- Luxury, ${GEAR}, driver, heavy hitch. ${verb} 6' van trailer, 2 PR tires, MD back.`);
  expectAlike(towing('Pulls a'), towing('Towing'));
  expect(towing('Lugs a').design.units.map(({ weapons }) => weapons.length)).toEqual([0, 1]);
});

test('missing armor, and a division other than the one checked, are pointed out', () => {
  expect(read(`X -- Luxury, ${GEAR}, driver.`).assumptions).toEqual([
    'No armor is given for the Luxury; none is assumed.',
  ]);
  expect(read(`X -- Luxury, ${GEAR}, driver, no armor.`).assumptions).toEqual([]);
  expect(read(`X -- Luxury, ${GEAR}, driver. Armor: 20 points each side.`).assumptions).toEqual([
    'No armor is given for the front, back, top or underbody; none is assumed.',
  ]);
  const text = `X -- Luxury, ${GEAR}, driver. ${ARMOR}. Division 5.`;
  expect(read(text, { division: 15 }).assumptions).toEqual([
    'The text names Division 5, but is checked for Division 15.',
  ]);
  expect(read(text, { division: 5 }).assumptions).toEqual([]);
});

test('a name past its limit is refused, and a long lead-in is set aside', () => {
  expect(read(`${'N'.repeat(120)} -- Luxury, ${GEAR}.`).name).toHaveLength(120);
  expect(() => read(`${'N'.repeat(121)} -- Luxury, ${GEAR}.`)).toThrow('a name may have 120');
  expect(read(`${'Well now, '.repeat(15)}: Luxury, ${GEAR}.`).assumptions).toContainEqual(
    expect.stringContaining('Set aside'),
  );
});

test.each([
  ['From: Bob Ames <bob@example.com>', 'Bob Ames'],
  ['From: "Bob Ames" [mailto:bob@example.com]', 'Bob Ames'],
  ['From: bob@example.com', 'bob'],
])('a sender’s address is not kept: %s', (line, designer) => {
  expect(read(`${line}\nX -- Luxury, ${GEAR}.`).design.designer).toBe(designer);
});

test.each([
  ['after', (item, count) => `${item}\t${count}\t$100\t50`, 'Item\tQty\tCost\tWeight'],
  ['after, in CSV,', (item, count) => `${item},${count},"$1,000",50`, 'Item,Qty,Cost,Weight'],
  ['last of all, after', (item, count) => `50; 100; ${item}; ${count}.0`, 'Weight; Cost; Item; Qty'],
  ['before', (item, count) => `${count}\t${item}\t$100\t50`, 'Qty\tItem\tCost\tWeight'],
])('a spreadsheet’s counts are read from their column, %s the item', (_, row, heading) => {
  const parts = Object.entries({
    Luxury: 1,
    'Extra-heavy chassis': 1,
    'Heavy suspension': 1,
    'Super power plant': 1,
    'PR tires': 4,
    Driver: 1,
    Gunner: 2,
    'MG front': 3,
    'RL back': 0,
    'Laser battery': 2,
  });
  const sheet = ['X', heading, ...parts.map(([item, count]) => row(item, count)), ARMOR].join('\n');
  expectAlike(read(sheet), luxury('2 gunners, 3 MGs front, 2 laser batteries'));
  expect(read(sheet).statBlock).toContain('2 laser batteries');
});

test('a sidecar that is named with its cycle has its parts under its own heading', () => {
  const cycle = 'hvy. suspension, super cycle PP, 2 PR tires, cyclist. Armor: F10, B10.';
  expectAlike(
    read(`X -- Heavy cycle w/heavy sidecar, ${cycle} Sidecar: 1 PR tire, RL front. Armor: F5.`),
    read(`X -- Heavy cycle, ${cycle} Heavy sidecar, 1 PR tire, RL front. Armor: F5.`),
  );
  expect(read(`X -- Heavy cycle, ${cycle} Sidecar: RL front.`).verdict).toBe('incomplete');
});

test('a "medium trike plant" is no second vehicle', () => {
  const trike = (plant) => read(`X -- Light trike, hvy. suspension, ${plant}, 3 HD tires, cyclist. ${ARMOR}.`);
  expectAlike(trike('med trike PP'), trike('medium cycle power plant'));
});

test('a column that may hold counts, and a role in brackets, add nothing silently', () => {
  expect(read(`X\nLuxury\t800\t1800\n${GEAR}\nMG front\t2\t3000\t400`).verdict).toBe('incomplete');
  const { verdict, design } = luxury('gunner, MG front, HRSWC (gunner, MG)');
  expect([verdict, design.units[0].crew.length]).toEqual(['legal', 2]);
});

test('fittings that multiply past all bounds are refused', () => {
  expect(() => luxury(`400 MGs front with ${'mag each and '.repeat(200)}mag each`)).toThrow('at most 500 parts');
});

test.each(['[i]by Ada[/i]', '<i>by Ada</i>', 'by [b]Ada[/b]', '[b]Designer:[/b] Ada', 'by Ada<br>', '*by Ada*'])(
  'markup is no part of a designer’s name: %s',
  (line) => expect(read(`${line}\nX -- Luxury, ${GEAR}.`).design.designer).toBe('Ada'),
);
