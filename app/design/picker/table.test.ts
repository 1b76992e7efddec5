import { describe, expect, it } from 'vitest';
import { armorTypes, plants } from '@/lib/catalog';
import { addWeapon, setPlant } from '@/lib/design/edits';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { mule } from '@/lib/testing/build';
import { armorCells, plantCells, tireCells } from './cells';
import { listing } from './listing';
import { ammoOptions, weaponOptions } from './options';
import { switchedOff } from './switched-off';
import { nextSort, trialsOn } from './trial';

const guns = weaponOptions((id) => (draft) => void addWeapon(draft, draft.units[0], id, 'back'));
const gun = (id) => guns.find(({ item }) => item.id === id);
const trialsFor = (design = mule(), rules = {}) => trialsOn(evaluate(design, resolveRuleset(rules)));
const figuresOf = (option) => Object.fromEntries(trialsFor()(option).own.map(({ heading, text }) => [heading, text]));
const noChange = (): void => undefined;

describe('columns', () => {
  it('divide a machine gun’s 3.5 by its loaded $1,500, 200 lb and one space', () => {
    expect(figuresOf(gun('machine-gun'))).toMatchObject({
      'To hit': '7',
      'Mean damage': '3.5',
      'Per $1,000': '2.3',
      'Per 100 lb': '1.8',
      'Per space': '3.5',
    });
  });

  it('count a whole salvo, and no damage that a vehicle does not take', () => {
    expect(figuresOf(gun('multi-fire-rocket-pod'))).toMatchObject({ Damage: '6 × 1d', 'Mean damage': '21.0' });
    expect(figuresOf(gun('flechette-gun'))).toMatchObject({ Damage: '1d+1', 'Mean damage': '', 'Per space': '' });
    // Half of 3.5, for $100.
    expect(figuresOf(gun('point-defense-grenade'))).toMatchObject({ 'Mean damage': '1.8', 'Per $1,000': '17.5' });
  });

  it('hold a finite figure or none, for every weapon', () => {
    const trials = trialsFor();
    const odd = guns.filter((option) => trials(option).own.some(({ value }) => !Number.isFinite(value ?? 0)));
    expect(odd).toEqual([]);
  });

  it('price a shot with its modifications, and let no roll go below nothing', () => {
    const [weapon] = mule().units[0].weapons;
    const [normal] = ammoOptions(weapon, () => noChange, { ammo: 'normal', shots: 20, mods: ['tracer'] });
    // 1d-1 gives 0 to 5.
    expect(figuresOf(normal)).toMatchObject({ Damage: '1d-1', 'Mean damage': '2.5', 'Weight a shot': '2.5 lb' });
  });

  it('give a plant’s performance in this car', () => {
    const item = plants.get('small-power-plant');
    const change = (draft): void => setPlant(draft, draft.units[0], item.id);
    expect(figuresOf({ item, change, cells: plantCells(item.id) })).toMatchObject({
      'Power factors': '800',
      Moves: '2,400 lb',
      Accel: '0',
      'Top speed': '',
    });
  });

  it('give a tire’s and a point of armor’s own price', () => {
    const solid = tireCells({ item: 'solid', mods: [] }, 'car');
    expect(figuresOf({ change: noChange, cells: solid })).toMatchObject({ DP: '12', 'DP per $100': '2.4' });
    // A luxury's point is $20 and 10 lb.
    const metal = armorCells(armorTypes.get('metal'), 0);
    expect(figuresOf({ change: noChange, cells: metal })).toMatchObject({
      'Cost a point': '$50',
      'Weight a point': '50 lb',
    });
  });
});

describe('a listing', () => {
  const VIEW = { query: '', sort: null, fits: false, affordable: false, showAll: false, wide: true };
  const ids = (view, trials = trialsFor()) =>
    listing(guns, { ...VIEW, ...view }, trials).shown.map(({ item }) => item.id);

  it('opens on every weapon in a table, and on the common ones on a phone until it is sorted', () => {
    expect(ids({})).toHaveLength(guns.length);
    expect(ids({ wide: false })).not.toContain('flechette-gun');
    expect(ids({ wide: false, sort: { heading: 'DP', descending: true } })).toHaveLength(guns.length);
  });

  it('puts rows without the figure last, in either direction', () => {
    for (const descending of [true, false]) {
      const order = ids({ sort: { heading: 'Mean damage', descending } });
      expect(order.indexOf('laser') < order.indexOf('machine-gun')).toBe(descending);
      expect(order.indexOf('smokescreen')).toBeGreaterThan(order.indexOf('laser'));
      expect(order.indexOf('smokescreen')).toBeGreaterThan(order.indexOf('machine-gun'));
    }
  });

  it('sorts best first, then worst first, then not at all', () => {
    const column = { heading: 'To hit', best: 'low' as const };
    const first = nextSort(null, column);
    expect(first).toEqual({ heading: 'To hit', descending: false });
    expect(nextSort(first, column)).toEqual({ heading: 'To hit', descending: true });
    expect(nextSort(nextSort(first, column), column)).toBeNull();
  });

  it('keeps money and room apart', () => {
    // $1,900 is left, and the laser costs $8,000.
    const trials = trialsFor(mule(), { division: 10 });
    expect(ids({ fits: true }, trials)).toContain('laser');
    expect(ids({ fits: true }, trials)).not.toContain('tank-gun');
    expect(ids({ affordable: true }, trials)).not.toContain('laser');
    expect(ids({ affordable: true }, trials)).toContain('machine-gun');
  });

  it('fits no more weight on a car that is overweight already', () => {
    expect(ids({ fits: true }, trialsFor(mule({ armor: [250, 0, 0, 0, 0, 0] })))).not.toContain('machine-gun');
  });
});

describe('a search for gear that the rules leave out', () => {
  const said = (query, rules) => switchedOff(guns, query, resolveRuleset({ rules }));

  it('names everything to turn on', () => {
    expect(said('gatling', 'pyramid')).toEqual(['For Gatling Cannon: under Rules, turn on Military gear.']);
    expect(said('gatling', 'classic')).toEqual([
      'For Gatling Cannon: under Rules, set Books to Catalog From Hell and turn on Military gear.',
    ]);
    expect(said('gatling', 'pyramid,military')).toEqual([]);
  });

  it('says so where the format would still refuse it', () => {
    expect(said('gatling', 'avro-duel')[0]).toContain('This format bans military gear');
  });
});
