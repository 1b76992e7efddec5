import { describe, expect, it } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { addWeapon, edit } from '@/lib/design/edits';
import { leadUnit } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { compare } from './compare';
import { divisionsIn, EVERYTHING, park, search, type Parked, type GarageSearch } from './search';

function parked(name: string, division: number | null, updatedAt: number, design: Design = defaultDesign()): Parked {
  return park({ id: name, design: { ...design, name }, rules: 'classic', division, updatedAt, revision: 1 });
}

// The default car costs $7,160: over the budget of Division 5. A loaded smokescreen adds $350.
const smoky = edit(defaultDesign(), (draft) => void addWeapon(draft, leadUnit(draft), 'smokescreen', 'back'));
const garage = [parked('Émile', 10, 1), parked('Brick', 5, 3), parked('Fog', null, 2, smoky)];

describe('searching', () => {
  it.each<[Partial<GarageSearch>, string[]]>([
    [{}, ['Brick', 'Fog', 'Émile']],
    [{ order: 'name' }, ['Brick', 'Émile', 'Fog']],
    [{ text: ' EMILE ' }, ['Émile']],
    [{ text: 'machine smokescreen' }, ['Fog']],
    [{ text: '.*' }, []],
    [{ division: '10' }, ['Émile']],
    [{ division: 'none' }, ['Fog']],
    [{ legality: 'illegal' }, ['Brick']],
    [{ legality: 'legal', division: '5' }, []],
  ])('for %j finds %j', (wanted, names) => {
    expect(search(garage, { ...EVERYTHING, ...wanted }).map(({ name }) => name)).toEqual(names);
  });

  it('offers the divisions in use, lowest first', () => {
    expect(divisionsIn(garage)).toEqual([5, 10]);
  });
});

describe('words and parts', () => {
  const armed = (name: string, weapon: string, notes = ''): Parked => {
    const design = edit(defaultDesign(), (draft) => void addWeapon(draft, leadUnit(draft), weapon, 'back'));
    return parked(name, null, 0, { ...design, notes });
  };
  const fleet = [
    armed('Ace', 'heavy-rocket'),
    armed('Boom', 'autocannon', 'Spare batteries'),
    armed('Fog', 'smokescreen'),
    armed('戦車一号', 'rocket-launcher', 'Heavy going'),
  ];

  it.each<[string, string[]]>([
    ['AC', ['Boom']],
    ['ACs', ['Boom']],
    ['SS', ['Fog']],
    ['smoke screen', ['Fog']],
    ['rockets', ['Ace', '戦車一号']],
    ['heavy rockets', ['Ace']],
    ['HR', ['Ace']],
    ['armour', ['Ace', 'Boom', 'Fog', '戦車一号']],
    ['tyres fog', ['Fog']],
    ['battery', ['Boom']],
    ['戦車', ['戦車一号']],
    ['cannon boo', []],
    ['rock', []],
  ])('"%s" finds %j', (text, names) => {
    expect(search(fleet, { ...EVERYTHING, text }).map(({ name }) => name)).toEqual(names);
  });
});

describe('comparing', () => {
  const rows = compare(garage.map(({ evaluation }) => evaluation));
  const row = (name: string): (typeof rows)[number] | undefined => rows.find((candidate) => candidate.name === name);

  it('marks the best of figures that differ', () => {
    expect(row('Cost')?.cells).toEqual([
      { lines: ['$7,160'], best: true },
      { lines: ['$7,160'], best: true },
      { lines: ['$7,510'], best: false },
    ]);
  });

  it('marks none where all are equal', () => {
    expect(row('Armor points')).toMatchObject({ differs: false, cells: Array(3).fill({ best: false }) });
  });

  it('counts like tires as one line', () => {
    expect(row('Wheels')?.cells[0]?.lines).toEqual([expect.stringMatching(/ tire × 4$/)]);
  });

  it('lists errors under the design that has them', () => {
    expect(row('Errors')?.cells.map(({ lines }) => lines.length)).toEqual([0, 1, 0]);
  });
});
