import { describe, expect, it } from 'vitest';
import type { Side } from '@/lib/catalog';
import { newDesign, newUnit, newWeapon } from './create';
import { addCrew, addFitting, addWeapon } from './edits';
import { keepingFull } from './part-edits';
import { loadsOf } from './queries';
import type { Design, MountedWeapon, Unit } from './shape';
import { addLink, addLoad, addMountPair, placeWeapon, seatGunner, swapWeapon } from './weapon-edits';

/** A machine gun, which holds 20 shots. */
function gun(...loads: [ammo: string, shots: number][]): MountedWeapon {
  const weapon = newWeapon('w1', 'machine-gun', 'front');
  if (loads.length > 0) weapon.loads = loads.map(([ammo, shots]) => ({ ammo, shots, mods: [] }));
  return weapon;
}

const shots = (weapon: MountedWeapon): number[] => loadsOf(weapon).map((load) => load.shots);

function vanWithGuns(...sides: Side[]): [Design, Unit] {
  const unit = newUnit('van');
  const design = newDesign([unit]);
  for (const side of sides) addWeapon(design, unit, 'machine-gun', side);
  return [design, unit];
}

describe('loads', () => {
  it('take the room that is left, or else half of the last load', () => {
    const [partial, full] = [gun(['normal', 15]), gun()];
    for (const weapon of [partial, full]) addLoad(weapon, 'high-density');
    expect([shots(partial), shots(full)]).toEqual([
      [15, 5],
      [10, 10],
    ]);
  });

  it('follow the magazines of a full weapon, last load first', () => {
    const weapon = gun(['normal', 15], ['high-density', 5]);
    keepingFull(weapon, () => addFitting(weapon, 'extra-magazine'));
    expect(shots(weapon)).toEqual([15, 25]);
    keepingFull(weapon, () => weapon.fittings.pop());
    expect(shots(weapon)).toEqual([15, 5]);
  });

  it('stay as they are in a partly loaded weapon', () => {
    const weapon = gun(['normal', 5]);
    keepingFull(weapon, () => addFitting(weapon, 'extra-magazine'));
    expect(shots(weapon)).toEqual([5]);
  });

  it('keep their kind through a swap only if the new weapon fires it', () => {
    const weapon = gun(['high-density', 20]);
    swapWeapon(weapon, 'vulcan-machine-gun');
    expect(weapon.loads).toEqual([{ ammo: 'high-density', shots: 20, mods: [] }]);
    swapWeapon(weapon, 'laser');
    expect(weapon.loads).toBeNull();
  });
});

describe('places', () => {
  it('a weapon moves into a mount and out again', () => {
    const weapon = gun();
    placeWeapon(weapon, { mount: 'm1' });
    expect(weapon.mount).toBe('m1');
    placeWeapon(weapon, { side: 'back-left' });
    expect(weapon).toMatchObject({ mount: null, side: 'back-left' });
  });

  it('side mounts come in pairs', () => {
    const [design, unit] = vanWithGuns();
    addMountPair(design, unit, 'one-space-sponson');
    expect(unit.mounts).toMatchObject([
      { id: 'm1', side: 'left' },
      { id: 'm2', side: 'right' },
    ]);
  });

  it('a cupola takes a gunner from the body before a new one', () => {
    const [design, unit] = vanWithGuns();
    addCrew(design, unit, 'driver');
    addCrew(design, unit, 'gunner');
    for (const cupola of ['m1', 'm2']) seatGunner(design, unit, cupola);
    expect(unit.crew.map(({ mount }) => mount)).toEqual([null, 'm1', 'm2']);
  });
});

describe('a new link', () => {
  it.each<[string, Side[], string[]]>([
    ['link', ['left', 'front', 'front'], ['w2', 'w3']],
    ['link', ['left', 'front', 'back'], ['w1', 'w2']],
    ['smart-link', ['front', 'left', 'right'], ['w2', 'w3']],
    ['smart-link', ['front', 'front', 'back'], ['w1', 'w3']],
  ])('%s among guns at %j joins %j', (item, sides, weapons) => {
    const [design] = vanWithGuns(...sides);
    addLink(design, item);
    expect(design.links).toEqual([{ item, weapons }]);
  });

  it('passes over weapons that are linked already', () => {
    const [design] = vanWithGuns('front', 'front', 'back', 'back');
    addLink(design, 'link');
    addLink(design, 'link');
    expect(design.links[1]?.weapons).toEqual(['w3', 'w4']);
  });
});
