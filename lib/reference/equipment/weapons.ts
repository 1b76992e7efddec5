import { ammoFor, ammunition, mounts, shotMods, spinalMounts, weapons, type Ammo, type Weapon } from '@/lib/catalog';
import { dollars, signed } from '@/lib/stats/format';
import { anyOf, COST, defineTable, DP, SPACES, WEIGHT, type Note } from './define';
import { change } from './vehicle';

function fireNote({ fireModifier, burnDuration = 0 }: Weapon | Ammo): Note {
  return !!fireModifier && `Fire modifier ${fireModifier}, burn duration ${burnDuration}.`;
}

function loaded(weapon: Weapon, figure: 'cost' | 'weight'): number {
  const [usual] = weapon.isShot ? [] : ammoFor(weapon.id);
  return weapon[figure] + weapon.shots * (usual?.[figure] ?? 0);
}

function weaponFiring({ id }: Ammo): Weapon {
  return weapons.get(id.slice(0, id.indexOf('/')));
}

export const weaponTable = defineTable({
  id: 'weapons',
  title: 'Weapons',
  intro: 'Cost and weight are for the empty weapon; the loaded figures add one load of its usual ammunition.',
  items: weapons.all,
  hasEffects: true,
  columns: [
    ['Kind', 'words', ({ category }) => category],
    ['To hit', 'figure', ({ toHit }) => toHit],
    ['Damage', 'figure', ({ damage }) => damage],
    DP,
    COST,
    WEIGHT,
    SPACES,
    ['Shots', 'figure', ({ shots }) => shots || null],
    ['Loaded $', 'dollars', (weapon) => loaded(weapon, 'cost')],
    ['Loaded lb', 'figure', (weapon) => loaded(weapon, 'weight')],
  ],
  notes: (weapon) => [
    weapon.effect === 'area' && 'Area effect.',
    fireNote(weapon),
    !!weapon.powerDrain && `Power drain ${weapon.powerDrain}.`,
  ],
});

export const ammoTable = defineTable({
  id: 'ammunition',
  title: 'Ammunition',
  intro: 'For one shot.',
  items: ammunition.all,
  name: (ammo) => `${weaponFiring(ammo).name}: ${ammo.name}`,
  columns: [COST, WEIGHT, ['Damage', 'figure', ({ damage }) => damage]],
  notes: (ammo) => [
    weaponFiring(ammo).isShot && 'Replaces the weapon’s own price and weight.',
    fireNote(ammo),
    ammo.unmixable && 'Needs a magazine to itself.',
  ],
});

export const shotModTable = defineTable({
  id: 'shot-modifications',
  title: 'Ammunition modifications',
  intro: 'The change to each shot.',
  items: shotMods.all,
  hasEffects: true,
  columns: [
    ['Cost', 'figure', (mod) => (mod.userPriced ? 'unknown' : change(mod.costFactor, mod.costAdd, dollars))],
    ['Lb', 'figure', ({ weightFactor, weightEach }) => weightEach ?? change(weightFactor)],
    ['Damage a die', 'figure', ({ damagePerDie }) => damagePerDie && signed(damagePerDie)],
  ],
  notes: ({ onWeapons, refuses }) => [
    onWeapons && `For: ${anyOf(onWeapons)}.`,
    refuses && `Not with: ${anyOf(refuses)}.`,
  ],
});

export const mountTable = defineTable({
  id: 'mounts',
  title: 'Turrets and other mounts',
  intro: 'A mount takes its spaces from the body, and holds weapons in its own.',
  items: mounts.all,
  columns: [
    COST,
    WEIGHT,
    SPACES,
    ['Holds', 'figure', ({ holds }) => holds],
    ['Goes on', 'words', ({ sides }) => anyOf(sides)],
  ],
});

export const spinalMountTable = defineTable({
  id: 'spinal-mounts',
  title: 'Spinal mounts',
  intro: 'Bought on top of the weapon. They weigh nothing.',
  items: spinalMounts.all,
  columns: [COST, SPACES],
});
