/** Single changes that might win more duels. None has been priced or judged yet. */
import { accessories, ammoFor, armorLocationsOf, armorTypes, weapons, type ArmorLocation } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { armorKindOf, convertArmor } from '@/lib/design/armor-kind';
import { newFitting, newWeapon } from '@/lib/design/create';
import { setArmor, type Change } from '@/lib/design/edits';
import {
  bodyOf,
  capacityOf,
  carriersOf,
  crewOf,
  layerPoints,
  layersAt,
  leadUnit,
  loadsOf,
  roleName,
  weaponsOf,
} from '@/lib/design/queries';
import type { Design, Fitting, MountedWeapon, Unit } from '@/lib/design/schema';
import { swapWeapon } from '@/lib/design/weapon-edits';
import { admits, type Ruleset } from '@/lib/ruleset/resolve';
import { chanceOfAtLeast } from '@/lib/stats/dice';
import { plural } from '@/lib/stats/words';
import { shotOf } from '@/lib/stats/shots';

export interface Proposal {
  readonly label: string;
  readonly change: Change;
}

/** Alternatives, the most promising first, and how many of them are worth fighting. */
export interface ProposalFamily {
  readonly proposals: readonly Proposal[];
  readonly most: number;
}

/** About as many shots as a duel gives time for. */
const USEFUL_SHOTS = 8;

/** A rough figure for what a weapon deals in a duel. It only decides what is tried first. */
function promiseOf(weapon: MountedWeapon): number {
  const { toHit, shots, salvo = 1, harmsOnly } = weapons.get(weapon.item);
  const { roll } = shotOf(weapon, loadsOf(weapon)[0]);
  if (toHit === undefined || !roll || harmsOnly) return 0;
  const fired = shots === 0 ? USEFUL_SHOTS : Math.min(USEFUL_SHOTS, capacityOf(weapon));
  return chanceOfAtLeast(toHit, 2) * (roll.dice * 3.5 + roll.plus) * salvo * fired;
}

const byPromise = (a: MountedWeapon, b: MountedWeapon): number => promiseOf(b) - promiseOf(a);
const isDropped = (item: string): boolean => weapons.get(item).category.startsWith('dropped');

/** Weapons of one kind change together, so that their links still hold. */
function weaponFamilies(design: Design, ruleset: Ruleset, weapon: MountedWeapon): ProposalFamily[] {
  const twinsIn = (draft: Design): MountedWeapon[] => weaponsOf(draft).filter(({ item }) => item === weapon.item);
  const twins = twinsIn(design);
  const { name } = weapons.get(weapon.item);
  const them = twins.length === 1 ? `the ${name}` : `each ${name}`;

  const isFullOf = (twin: MountedWeapon, kind: string): boolean =>
    loadsOf(twin).some(({ ammo, shots }) => ammo === kind && shots >= capacityOf(twin));
  const loaded = (twin: MountedWeapon, ammo: string): MountedWeapon => ({
    ...twin,
    loads: [{ ammo, shots: capacityOf(twin), mods: [] }],
  });
  const loads = ammoFor(weapon.item)
    .filter((ammo) => admits(ruleset, ammo) && !twins.every((twin) => isFullOf(twin, ammo.kind)))
    .sort((a, b) => byPromise(loaded(weapon, a.kind), loaded(weapon, b.kind)))
    .map((ammo): Proposal => ({
      label: `Fill ${them} with ${ammo.name} ammunition`,
      change: (draft) => twinsIn(draft).forEach((twin) => Object.assign(twin, loaded(twin, ammo.kind))),
    }));

  const usual = (item: string): MountedWeapon => newWeapon(weapon.id, item, weapon.side);
  // A gun that is a little weaker on paper may be more accurate, or start fires.
  const least = 0.75 * promiseOf(usual(weapon.item));
  const swaps = weapons.all
    .filter((other) => other.id !== weapon.item && admits(ruleset, other))
    .map(({ id }) => usual(id))
    .filter((other) => (isDropped(weapon.item) ? isDropped(other.item) : promiseOf(other) > least))
    .sort(byPromise)
    .map(({ item }): Proposal => ({
      label: `Swap ${them} for ${an(weapons.get(item).name)}`,
      change: (draft) => twinsIn(draft).forEach((twin) => swapWeapon(twin, item)),
    }));
  return [
    { proposals: loads, most: isDropped(weapon.item) ? 1 : 3 },
    { proposals: swaps, most: isDropped(weapon.item) ? 3 : 4 },
  ];
}

function computerFamilies(design: Design, ruleset: Ruleset): ProposalFamily[] {
  const [main] = weaponsOf(design)
    .filter((weapon) => promiseOf(weapon) > 0)
    .sort(byPromise);
  if (!main) return [];
  const served = weaponsOf(design)
    .filter(({ item, side, mount }) => item === main.item && mount === main.mount && (mount || side === main.side))
    .map(({ id }) => id);
  const isComputer = ({ item }: Fitting): boolean => accessories.get(item).group === 'computer';
  const computers = accessories.all.filter((row) => row.group === 'computer' && admits(ruleset, row));
  const aimers = design.units.flatMap((unit) =>
    unit.crew.filter(({ role }) => role !== 'passenger').map((person) => ({ unit, person })),
  );
  return aimers.map(({ unit, person }) => {
    const old = person.fittings.find(isComputer);
    const had = old && accessories.get(old.item);
    const proposals = computers
      .filter(({ id, toHitBonus = 0 }) => toHitBonus > (had?.toHitBonus ?? 0) || id === had?.narrowFormOf)
      .sort((a, b) => a.cost - b.cost)
      .map(({ id, name, servesWeapons }): Proposal => ({
        label: `Give the ${roleName(unit, person).toLowerCase()} ${an(name)}${had ? ` in place of the ${had.name}` : ''}`,
        change(draft) {
          const computer = { ...newFitting(id), ...(servesWeapons && { weapons: [...(old?.weapons ?? served)] }) };
          for (const each of crewOf(draft).filter((other) => other.id === person.id))
            each.fittings = [...each.fittings.filter((fitting) => !isComputer(fitting)), computer];
        },
      }));
    return { proposals, most: 3 };
  });
}

interface Zone {
  readonly name: string;
  readonly sides: readonly ArmorLocation[];
}

const FRONT: Zone = { name: 'the front', sides: ['front'] };
const FLANKS: Zone = { name: 'the sides', sides: ['left', 'right'] };
const BACK: Zone = { name: 'the back', sides: ['back'] };
const TOP: Zone = { name: 'the top', sides: ['top'] };
const UNDERBODY: Zone = { name: 'the underbody', sides: ['underbody'] };

/** From, to, and the share that moves. A smaller move would be lost in the error. */
const MOVES: readonly (readonly [Zone, Zone, number])[] = [
  [BACK, FRONT, 1 / 3],
  [FLANKS, FRONT, 1 / 3],
  [FRONT, FLANKS, 1 / 3],
  [FRONT, BACK, 1 / 3],
  [TOP, FRONT, 2 / 3],
  [UNDERBODY, FRONT, 2 / 3],
  [BACK, FLANKS, 1 / 3],
  [FLANKS, BACK, 1 / 3],
];

function armorMoves(unit: Unit): Proposal[] {
  const present = armorLocationsOf(bodyOf(unit));
  const moves = MOVES.filter(([from, to]) => [...from.sides, ...to.sides].every((side) => present.includes(side)));
  return moves.flatMap(([from, to, share]) => {
    // Both flanks gain or lose alike.
    const step = Math.max(from.sides.length, to.sides.length);
    const amounts = (['plastic', 'metal'] as const).map((layer) => {
      const held = from.sides.length * Math.min(...from.sides.map((side) => layersAt(unit, side)[layer]));
      return { layer, points: step * Math.floor((held * share) / step) };
    });
    const total = amounts.reduce((sum, { points }) => sum + points, 0);
    const shift = (lead: Unit, { sides }: Zone, way: number): void => {
      for (const { layer, points } of amounts)
        for (const side of sides)
          setArmor(lead, side, layer, layersAt(lead, side)[layer] + (way * points) / sides.length);
    };
    const change: Change = (draft) => {
      shift(leadUnit(draft), from, -1);
      shift(leadUnit(draft), to, 1);
    };
    return total > 0
      ? { label: `Move ${plural(total, 'point')} of armor from ${from.name} to ${to.name}`, change }
      : [];
  });
}

function armorTypeChanges(unit: Unit, ruleset: Ruleset): Proposal[] {
  const kind = armorKindOf(unit);
  const kinds = (['metal', 'composite', 'plastic'] as const)
    .filter((other) => kind !== null && other !== kind)
    .map((other): Proposal => ({
      label: `Change to ${other} armor`,
      change: (draft) => draft.units.forEach((each) => convertArmor(each, other)),
    }));
  const materials = armorTypes.all
    .filter((type) => {
      const old = armorTypes.get(unit.armor[type.layer]);
      const gains = (type.fireproof && !old.fireproof) || (type.reflective && !old.reflective);
      return gains && layerPoints(unit, type.layer) > 0 && admits(ruleset, type);
    })
    .sort((a, b) => a.costFactor - b.costFactor)
    .map(({ id, name, layer }): Proposal => ({
      label: `Change to ${name.toLowerCase()} armor`,
      change(draft) {
        const lead = leadUnit(draft);
        const matching = [
          ...lead.wheels.flatMap(({ guard, hub }) => [guard, hub]),
          ...carriersOf(lead).flatMap(({ fittings }) => fittings),
        ];
        for (const part of matching) if (part?.material === lead.armor[layer]) part.material = id;
        lead.armor[layer] = id;
      },
    }));
  return [...kinds, ...materials.slice(0, 2)];
}

export function familiesOf(design: Design, ruleset: Ruleset): ProposalFamily[] {
  const kinds = [...new Map(weaponsOf(design).map((weapon) => [weapon.item, weapon])).values()].sort(byPromise);
  return [
    { proposals: armorTypeChanges(leadUnit(design), ruleset), most: 4 },
    { proposals: armorMoves(leadUnit(design)), most: MOVES.length },
    ...computerFamilies(design, ruleset),
    ...kinds.flatMap((weapon) => weaponFamilies(design, ruleset, weapon)),
  ];
}
