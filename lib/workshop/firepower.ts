import { accessories, ammoFor, isDropped, plants, UNTRAINED, weapons, type Weapon } from '@/lib/catalog';
import { countOf, leadUnit, loadsOf, roleName, shotsOf, skillLevel } from '@/lib/design/queries';
import type { CrewMember, Design, MountedWeapon, Unit } from '@/lib/design/schema';
import { ARCS, bears, sitTogether, type Arc } from '@/lib/stats/arcs';
import { chanceOfAtLeast, expectation, rollOdds, type DamageRoll } from '@/lib/stats/dice';
import { shotOf } from '@/lib/stats/shots';

export interface Target {
  /** Range, speed and the like, added to the roll. */
  readonly modifier: number;
  /** The points of metal armor to compare against. */
  readonly metal: number;
}

/** One person's firing action: a weapon, or linked weapons that aim together. */
export interface Volley {
  readonly shooter: string;
  readonly weapons: string;
  /** The roll needed on two dice, with every bonus. */
  readonly needs: number;
  readonly hitChance: number;
  readonly plastic: number;
  /** What gets through the metal. */
  readonly metal: number;
  /** Null for a weapon that needs no ammunition, and whose drain on the plant is not known. */
  readonly turns: number | null;
}

export interface ArcFirepower {
  readonly arc: Arc;
  readonly volleys: readonly Volley[];
  readonly plastic: number;
  readonly metal: number;
}

interface Gun {
  readonly unit: Unit;
  readonly weapon: MountedWeapon;
  readonly item: Weapon;
  readonly toHit: number;
  readonly damage: DamageRoll;
}

const UNTRAINED_GUNNER = -3;
/** A roll of 2 always misses. */
const LEAST_ROLL = 3;
const MOST_SHOOTERS = 4;

/** An aimed weapon that harms vehicles, with the first of its loads. */
function gunOf(unit: Unit, weapon: MountedWeapon): Gun[] {
  const item = weapons.get(weapon.item);
  const load = loadsOf(weapon).find(({ shots }) => shots > 0);
  const roll = load || ammoFor(item.id).length === 0 ? shotOf(weapon, load).roll : null;
  if (!roll || item.toHit === undefined || item.harmsOnly || isDropped(item)) return [];
  return [{ unit, weapon, item, toHit: item.toHit, damage: roll }];
}

/** Each gun alone, and each set of identical guns that one link aims together. */
function groupsOf({ links }: Design, guns: readonly Gun[]): Gun[][] {
  const together = (a: Gun, b: Gun): boolean => a.unit === b.unit && sitTogether(a.weapon, b.weapon);
  const linked = links.flatMap((link) => {
    const members = guns.filter(({ weapon }) => link.weapons.includes(weapon.id));
    return members.map((first) =>
      members.filter((gun) => gun.item === first.item && (link.item === 'smart-link' || together(gun, first))),
    );
  });
  const groups = [...linked, ...guns.map((gun) => [gun])];
  return [...new Map(groups.map((group) => [group.map(({ weapon }) => weapon.id).join(), group])).values()];
}

/** Computers do not add. A single-weapon one that is not set to a weapon is taken as set to this one. */
function bonusOf(person: CrewMember, group: readonly Gun[]): number {
  const level = skillLevel(person, 'gunner');
  const computers = person.fittings.map(({ item, weapons: served = [] }) => {
    const { toHitBonus = 0, servesWeapons } = accessories.get(item);
    return servesWeapons && served.length > 0 && !group.some(({ weapon }) => served.includes(weapon.id))
      ? 0
      : toHitBonus;
  });
  return (level === UNTRAINED ? UNTRAINED_GUNNER : level) + Math.max(0, ...computers);
}

function turnsOf(design: Design, group: readonly Gun[]): number | null {
  if (group.every(({ item }) => item.shots > 0)) return Math.min(...group.map(({ weapon }) => shotsOf(weapon)));
  const lead = leadUnit(design);
  const batteries = design.units.reduce((count, unit) => count + countOf(unit, 'laser-battery'), 0);
  const stored = (lead.plant ? (plants.get(lead.plant.item).powerUnits ?? 0) : 0) + 100 * batteries;
  const drain = group.reduce((sum, { item }) => sum + (item.powerDrain ?? NaN), 0);
  return drain > 0 ? Math.floor(stored / drain) : null;
}

function volleyOf(design: Design, shooter: string, person: CrewMember, group: readonly Gun[], target: Target): Volley {
  const needs = Math.max(LEAST_ROLL, (group[0]?.toHit ?? 0) - bonusOf(person, group) - target.modifier);
  const hitChance = chanceOfAtLeast(needs, 2);
  const through = (armor: number): number =>
    hitChance *
    group.reduce(
      (sum, { item, damage }) =>
        sum + (item.salvo ?? 1) * expectation(rollOdds(damage.dice), (roll) => Math.max(0, roll + damage.plus - armor)),
      0,
    );
  const name = `${group.length > 1 ? `${group.length} × ` : ''}${group[0]?.item.name}`;
  return {
    shooter,
    weapons: name,
    needs,
    hitChance,
    plastic: through(0),
    metal: through(target.metal),
    turns: turnsOf(design, group),
  };
}

type Choice = { readonly group: readonly Gun[]; readonly volley: Volley };

/** The volleys, one a shooter and no gun twice, that do the most damage to plastic. */
function bestVolleys([choices, ...others]: readonly Choice[][], used: readonly Gun[] = []): Volley[] {
  if (!choices) return [];
  const free = choices.filter(({ group }) => !group.some((gun) => used.includes(gun))).slice(0, MOST_SHOOTERS + 1);
  const plans = [
    ...free.map(({ group, volley }) => [volley, ...bestVolleys(others, [...used, ...group])]),
    bestVolleys(others, used),
  ];
  return plans.reduce((best, plan) => (totalOf(plan, 'plastic') > totalOf(best, 'plastic') ? plan : best));
}

function totalOf(volleys: readonly Volley[], against: 'plastic' | 'metal'): number {
  return volleys.reduce((sum, volley) => sum + volley[against], 0);
}

/** The expected damage a turn into each arc, with the driver and up to three gunners firing once each. */
export function firepower(design: Design, target: Target): ArcFirepower[] {
  const guns = design.units.flatMap((unit) => unit.weapons.flatMap((weapon) => gunOf(unit, weapon)));
  const shooters = design.units
    .flatMap((unit) =>
      unit.crew.filter(({ role }) => role !== 'passenger').map((person) => ({ person, name: roleName(unit, person) })),
    )
    .slice(0, MOST_SHOOTERS);
  return ARCS.map((arc) => {
    const groups = groupsOf(
      design,
      guns.filter(({ unit, weapon }) => bears(unit, weapon, arc)),
    );
    const choices = shooters.map(({ person, name }) =>
      groups
        .map((group) => ({ group, volley: volleyOf(design, name, person, group, target) }))
        .sort((a, b) => b.volley.plastic - a.volley.plastic),
    );
    const volleys = bestVolleys(choices);
    return { arc, volleys, plastic: totalOf(volleys, 'plastic'), metal: totalOf(volleys, 'metal') };
  });
}
