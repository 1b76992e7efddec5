import { accessories, type Accessory } from '@/lib/catalog';
import { isBooster } from '@/lib/stats/fittings';
import type { Cursor } from '../text/cursor';
import { keywords, Lexicon } from '../text/lexicon';
import type { FittingPhrase, Production } from './phrases';
import type { Reference } from './pointers';
import { takeFacing, takeLeadingSides, takeSpots } from './places';
import { takeQuantity, takeTimes } from './quantity';
import { takePeople, takeTargets } from './references';
import {
  ACCESSORIES,
  ARMOR,
  EACH,
  inAnyOrder,
  MATERIALS,
  MPH,
  OF,
  POINTS,
  POUNDS,
  SPACES,
  SPARE,
  takeMaterial,
  takePoints,
  takeSize,
  takeWholeNumber,
  UNASSIGNED,
  WEAPONS,
} from './words';
import { ALL_ROUND } from './wheels';

const UNITS = keywords('tank of|tanks of|bottle of|bottles of|space of|spaces of');
const CLASSIC = keywords('Classic');
const RELATION = keywords(
  'for|on|to|in|tied to|slaved to|linked to|assigned to|dedicated to|keyed to|wired to|controlling|aiming|firing|that fires|which fires|feeding|attached to',
);
const IS = keywords('is|are|goes|go');
const ASIDES = keywords('4 cases|pair|system|unit|kit');
const ADJECTIVES = new Lexicon(
  accessories.all.flatMap((item) => (item.adjective ? [[item.adjective, item] as const] : [])),
);

const isHandWeapon = ({ handWeapon }: Accessory): boolean => handWeapon !== undefined;

function takeMeasure(cursor: Cursor, unit: Lexicon<unknown>): number | undefined {
  const value = cursor.measure(unit);
  if (value !== undefined) cursor.take(OF);
  return value;
}

/** An accessory's name. "HDSS" is a smokescreen before it is the plural of "HDS". */
function takeName(cursor: Cursor): readonly Accessory[] | undefined {
  const probe = cursor.fork();
  const isWeapon = probe.take(WEAPONS) && !probe.plural;
  const items = cursor.takeAll(ACCESSORIES);
  return isWeapon && cursor.plural && probe.at >= cursor.at ? undefined : items;
}

/** Whether the longest phrase here is an accessory's name, as "fireproof suit" and "back door" are. */
function atName(cursor: Cursor): boolean {
  const probe = cursor.fork();
  if (probe.takeWhole(ACCESSORIES) === undefined) return false;
  // "Spare" and "quick-release" are names only where no other follows.
  const isAdjective = cursor.fork().takeWhole(ADJECTIVES) ?? cursor.fork().takeWhole(SPARE);
  return !isAdjective || !(probe.sees(ACCESSORIES) || probe.sees(WEAPONS)) || probe.peek()?.breaks !== 0;
}

/** "Driver's", or the weapon in "MG magazine". */
function takeOwner(cursor: Cursor): Reference | undefined {
  const weapon = cursor.take(WEAPONS);
  if (weapon) return { to: 'weapons', weapon, plural: cursor.plural };
  const people = takePeople(cursor);
  return people?.role && cursor.peek(-1)?.text.endsWith('s') ? people : undefined;
}

type Said = Omit<FittingPhrase, 'kind' | 'items' | 'plural'>;

function takeWordsBefore(cursor: Cursor, said: Said): void {
  const adjectives: Accessory[] = [];
  const adjective = (): unknown => {
    const found = cursor.take(ADJECTIVES);
    return found && (said.adjectives = [...adjectives, found]) && adjectives.push(found);
  };
  const owner = (): unknown => {
    const found = takeOwner(cursor);
    return found && (said.targets = [found]);
  };
  const steps = [
    () => (said.points = takePoints(cursor)),
    () => (said.pounds = takeMeasure(cursor, POUNDS)),
    () => (said.mph = takeMeasure(cursor, MPH)),
    () => (said.size = takeSize(cursor)) && (cursor.take(OF) ?? true),
    () => said.count !== undefined && cursor.take(UNITS),
    () => cursor.take(SPARE),
    () => (said.classic = cursor.take(CLASSIC)),
    () => (said.spots = takeLeadingSides(cursor)),
    adjective,
    adjective,
    owner,
  ];
  // "Fireproof suit" is a name, but the "LR" of "LR spoiler" is no laser rifle.
  const material = (): unknown => {
    const found = takeMaterial(cursor);
    return found && cursor.fork().take(ACCESSORIES, (item) => !!item.material) && (said.material = found.id);
  };
  inAnyOrder(cursor, material, ...steps.map((step) => () => !atName(cursor) && step()));
}

/** What this kind of accessory can be for. */
function canServe(items: readonly Accessory[], { to }: Reference): boolean {
  return items.some(({ hosts, servesWeapons }) => {
    if (to === 'weapons') return hosts.includes('weapon') || !!servesWeapons;
    if (to === 'them') return hosts.includes('weapon') || hosts.includes('crew') || !!servesWeapons;
    return to !== 'tank' && to !== 'fitting' && hosts.includes(to);
  });
}

function takeWordsAfter(cursor: Cursor, items: readonly Accessory[], said: Said): void {
  const boughtFor = items[0]?.boughtFor;
  const has = (test: (item: Accessory) => unknown): boolean => items.some(test);
  const targets = (): unknown => {
    const found = takeTargets(
      cursor,
      () => (cursor.take(IS), cursor.take(RELATION)),
      (reference) => canServe(items, reference),
    );
    return found && (said.targets = [...(said.targets ?? []), ...found]);
  };
  const bought = (): string | undefined => {
    cursor.word('the');
    return (boughtFor === 'weapon' ? cursor.take(WEAPONS) : cursor.take(ACCESSORIES, isHandWeapon))?.id;
  };
  inAnyOrder(
    cursor,
    // A second name, as in "Targeting Computer (TC)".
    () => cursor.bracketed(() => cursor.take(ACCESSORIES, (other) => items.includes(other))),
    () => cursor.peek(-1)?.text !== 'each' && cursor.maybeBracketed(() => cursor.takeWhole(ASIDES)),
    () => has(({ id }) => /brakes|shocks|braking/.test(id)) && cursor.take(ALL_ROUND),
    () => (said.count ?? 1) === 1 && said.pounds === undefined && (said.times = takeTimes(cursor)),
    () => has(({ sides }) => sides) && !said.spots && (said.spots = takeSpots(cursor, false)),
    () =>
      has(({ airfoil, id }) => airfoil ?? id.includes('ramplate')) &&
      !said.spots &&
      (said.spots = takeSpots(cursor, false)),
    () =>
      has(({ pricing }) => pricing?.by === 'points') &&
      said.points === undefined &&
      (said.points = cursor.bracketed(() => takePoints(cursor))),
    () =>
      has(({ material }) => material) &&
      !said.material &&
      (said.material = cursor.bracketed(() => takeMaterial(cursor))?.id),
    () => has(isBooster) && !said.mph && !said.pounds && (said.pounds = cursor.bracketed(() => cursor.measure(POUNDS))),
    () => has(({ per }) => per === 'space') && !said.size && (said.size = cursor.bracketed(() => takeSize(cursor))),
    () => !!boughtFor && cursor.word('for') && (said.boughtFor = bought()),
    () => cursor.bracketed(() => cursor.take(UNASSIGNED)) && (said.targets = []),
    targets,
    targets,
    () => (said.each = cursor.take(EACH)),
  );
}

/** Whether every word said can be said of this accessory. */
function suits(item: Accessory, said: Said): boolean {
  const { points, material, size, pounds, mph, spots, adjectives = [], targets = [], classic } = said;
  const platedBy = item.pricing?.by === 'points';
  const ownSide = item.airfoil
    ? item.airfoil === 'spoiler'
      ? 'back'
      : 'front'
    : item.id.includes('ramplate') && 'front';
  return (
    (points === undefined || platedBy) &&
    (!platedBy || item.cost > 0 || points !== undefined) &&
    (!material || !!item.material) &&
    (!classic || !!item.airfoil) &&
    (size === undefined || item.per === 'space') &&
    !!(pounds ?? mph) === isBooster(item) &&
    (spots ?? []).every(({ side }) => (item.sides ? !side?.includes('-') : side === ownSide)) &&
    adjectives.every(({ needs, id }) =>
      id === 'impact-fuse' ? item.category === 'grenade' : needs?.flat().includes(item.id),
    ) &&
    targets.every((reference) => canServe([item], reference))
  );
}

export const fitting: Production = {
  needs: [ACCESSORIES],
  read(cursor) {
    const said: Said = atName(cursor) ? {} : takeQuantity(cursor);
    if (!atName(cursor) || cursor.sees(MATERIALS)) takeWordsBefore(cursor, said);
    const named = takeName(cursor);
    if (!named || Number.isNaN(said.count)) return undefined;
    const { plural } = cursor;
    if (cursor.peek()) takeWordsAfter(cursor, named, said);
    const items = named.filter((item) => suits(item, said) && item.id !== 'spare-tire');
    const count = said.size ?? said.times ?? said.count;
    const spots = items[0]?.sides ? said.spots : undefined;
    return (
      items.length > 0 && Number.isInteger(count ?? 1) && { kind: 'fitting', ...said, count, spots, items, plural }
    );
  },
};

const EXTRA = keywords('extra');

/** "10 pts. armor", on a windshell, a hitch, a car-top carrier or a pod. */
export const plating: Production = {
  needs: [POINTS],
  read(cursor) {
    const points = takePoints(cursor);
    if (points === undefined) return undefined;
    cursor.take(EXTRA);
    const material = takeMaterial(cursor)?.id;
    return cursor.take(ARMOR) && { kind: 'plating', points, material };
  },
};

const CUSTOM = keywords('custom part|custom weapon');
export const DAMAGE_POINTS = keywords('DP');

/** custom weapon "Zap gun" front ($500, 50 lbs., 1 space, 2 DP) */
export const customPart: Production = {
  needs: [CUSTOM],
  read(cursor) {
    const name = cursor.take(CUSTOM) && cursor.peek();
    if (!name || name.kind !== 'quoted') return undefined;
    cursor.at += 1;
    const side = takeFacing(cursor) ?? null;
    const figure = (unit: Lexicon<unknown>): number =>
      cursor.attempt(() => cursor.mark(',') && cursor.measure(unit)) ?? 0;
    const cost = cursor.mark('(') && cursor.mark('$') ? cursor.number() : undefined;
    const [weight, spaces] = [figure(POUNDS), figure(SPACES)];
    const dp =
      cursor.attempt(
        () =>
          cursor.mark(',') &&
          cursor.followedBy(
            () => takeWholeNumber(cursor, 0),
            () => cursor.take(DAMAGE_POINTS),
          ),
      ) ?? 0;
    if (cost === undefined || !cursor.mark(')')) return undefined;
    return { kind: 'custom', part: { name: name.text.replace(/\s+/g, ' '), cost, weight, spaces, dp, side } };
  },
};
