import { describe, expect, it } from 'vitest';
import { bodies, accessories, ammunition, weapons } from '@/lib/catalog';
import { newWeapon } from '@/lib/design/create';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { elsewhere } from './elsewhere';
import { newMountOptions } from './mount-options';
import { nameOf, search } from '@/lib/catalog/search';
import { ammoOptions } from './options';

const noChange = () => (): void => undefined;

describe('pickers', () => {
  it('offer every kind of ammunition under some weapon', () => {
    const offered = weapons.all.flatMap(({ id }) => ammoOptions(newWeapon('w1', id, 'front'), noChange));
    expect(new Set(offered.map(({ item }) => item))).toEqual(new Set(ammunition.all));
  });

  it('put each weapon and accessory first in a search for its name', () => {
    for (const { all } of [weapons, accessories]) {
      const entries = all.map((item) => ({ item }));
      for (const { item } of entries) expect(search(entries, item.name)[0]?.item.name).toBe(item.name);
    }
  });

  it('rank a whole word of the name above the start of one', () => {
    const entries = ['armored-battle-vest', 'body-armor'].map((id) => ({ item: accessories.get(id) }));
    expect(search(entries, 'armor')[0]?.item.id).toBe('body-armor');
  });

  it('offer side pods first once the top is taken', () => {
    const turret = { id: 'm1', item: 'two-space-turret', side: 'top' as const, fittings: [] };
    const found = search(newMountOptions('units.0', bodies.get('mid-sized'), [turret]), 'pod').map(nameOf);
    expect(found[0]).toBe('Two-Space External Weapon Pod, side pair');
  });

  it('point to another picker, but not to a book that is off', () => {
    const where = (rules: string): string[] => elsewhere('turbo', resolveRuleset({ rules })).map((sign) => sign.where);
    expect(where('pyramid')).toEqual(['Power › Modification']);
    expect(where('classic')).toEqual([]);
  });
});

it('a search forgives one slip, and points to the spinal mount', () => {
  const entries = weapons.all.map((item) => ({ item }));
  expect(search(entries, 'vulcn')[0].item.id).toBe('vulcan-machine-gun');
  expect(elsewhere('spinal', resolveRuleset())[0].where).toContain('Spinal mount');
});

it('a search takes a plural, and the item’s name where an option has one of its own', () => {
  const entries = weapons.all.map((item) => ({ item }));
  for (const query of ['machine guns', 'MGs']) expect(search(entries, query)[0].item.id).toBe('machine-gun');
  expect(search(entries, 'machine guns')).toEqual(search(entries, 'machine gun'));

  const guards = [{ item: accessories.all.find(({ name }) => name === 'Wheelguard'), name: 'Front guards' }];
  for (const query of ['wheelguard', 'wheelguards']) expect(search(guards, query)).toEqual(guards);
});
