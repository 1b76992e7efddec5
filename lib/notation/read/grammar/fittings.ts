import { accessories, FACINGS, fitsBody, type Accessory, type Host } from '@/lib/catalog';
import { LIMITS } from '@/lib/design/limits';
import type { Fitting } from '@/lib/design/schema';
import { isBooster } from '@/lib/stats/fittings';
import { Cursor } from '../cursor';
import { type Place } from '../draft';
import { keywords, Lexicon } from '../lexicon';
import { ACCESSORIES } from './accessory-names';
import {
  ARMOR,
  MPH,
  OF,
  POUNDS,
  SPACES,
  takeCount,
  takeFacing,
  takeMaterial,
  takePlaces,
  takePoints,
  takeTimes,
  wholeIn,
} from './common';
import { carriersFor, takeShares } from './carriers';
import { MOST_MEANT, type Action, type Production, type State } from './production';
import { takeServed } from './selectors';
import { WEAPONS } from './weapons';

const UNITS = keywords('tank of|space of');
const CLASSIC = keywords('Classic');
const FOR = keywords('for');
const CASES = keywords('4 cases');
const EXTRA = keywords('extra');

function hostOfSubject({ subject, section }: State): Host | undefined {
  if (subject?.type === 'crew' || subject?.type === 'weapon' || subject?.type === 'mount' || subject?.type === 'plant')
    return subject.type;
  return section === 'gear' ? 'crew' : undefined;
}

interface Amount {
  count?: number;
  pounds?: number;
  mph?: number;
}

function takeAmount(cursor: Cursor): Amount {
  const measured = (unit: Lexicon<unknown>): number | undefined =>
    cursor.followedBy(
      () => cursor.measure(unit),
      () => cursor.take(OF) ?? true,
    );
  const pounds = measured(POUNDS);
  const mph = pounds ? undefined : measured(MPH);
  if (pounds || mph) return { pounds, mph };
  return {
    count: cursor.sees(ACCESSORIES)
      ? undefined
      : (wholeIn(cursor.measure(UNITS) ?? cursor.measure(SPACES), 1, LIMITS.count) ?? takeCount(cursor)),
  };
}

function takeAccessory(cursor: Cursor, state: State, onlyForSubject: boolean): Accessory | undefined {
  const host = hostOfSubject(state);
  const suits = (item: Accessory): boolean =>
    (host !== undefined && item.hosts.includes(host)) || (!onlyForSubject && item.hosts.includes('unit'));
  const from = cursor.at;
  // Of those that share the longest name here, the one that suits the subject and the body.
  const any = cursor.take(ACCESSORIES);
  const end = cursor.at;
  // "HDSS" is a smokescreen before it is the plural of "HDS".
  if (
    cursor.plural &&
    cursor.stream.phrasesAt(from).some((phrase) => phrase.end === end && !phrase.plural && phrase.senses.has(WEAPONS))
  )
    return undefined;
  for (const accept of [(item: Accessory) => suits(item) && fitsBody(item, state.unit.body), suits]) {
    cursor.at = from;
    const item = cursor.take(ACCESSORIES, accept);
    if (item && cursor.at === end) return item;
  }
  cursor.at = end;
  return onlyForSubject ? undefined : any;
}

function takeBoughtFor(cursor: Cursor, item: Accessory): string | undefined {
  const isHandWeapon = ({ handWeapon }: Accessory): boolean => handWeapon !== undefined;
  return cursor.attempt(
    () =>
      cursor.take(FOR) &&
      (item.boughtFor === 'weapon' ? cursor.take(WEAPONS) : cursor.take(ACCESSORIES, isHandWeapon))?.id,
  );
}

function accessory(cursor: Cursor, state: State, onlyForSubject: boolean): Action | undefined {
  const amount = takeAmount(cursor);
  const points = takePoints(cursor);
  const classic = cursor.take(CLASSIC);
  const sideFirst = cursor.sees(ACCESSORIES) ? undefined : takeFacing(cursor);
  const nameAt = cursor.at;
  // "Fireproof Suit" is a name, and "fireproof spoiler" a material and a name.
  const material = takeMaterial(cursor);
  const after = material && takeAccessory(cursor, state, onlyForSubject);
  const made = material && after?.material ? after : undefined;
  if (!made) cursor.at = nameAt;
  const item = made || takeAccessory(cursor, state, onlyForSubject);
  if (!item || (points !== undefined && item.pricing?.by !== 'points') || (sideFirst && !item.sides)) return undefined;
  const { plural } = cursor;
  // A second name, as in "Targeting Computer (TC)".
  cursor.bracketed(() => cursor.take(ACCESSORIES, (other) => other === item));
  if (!!(amount.pounds ?? amount.mph) !== isBooster(item)) return undefined;
  if (item.pricing?.by === 'points' && item.cost === 0 && points === undefined) return undefined;
  const count = amount.pounds
    ? wholeIn(Math.ceil(amount.pounds / item.weight), 1, LIMITS.count)
    : (amount.count ?? takeTimes(cursor) ?? 1);
  cursor.bracketed(() => cursor.take(CASES));

  const places = sideFirst ? [{ side: sideFirst }] : item.sides ? takePlaces(cursor) : undefined;
  const boughtFor = item.boughtFor && takeBoughtFor(cursor, item);
  const serves = item.servesWeapons ? takeServed(cursor) : undefined;
  const shares = count ? takeShares(cursor, state, item, { count, plural }) : undefined;
  const carriers = shares?.carriers ?? carriersFor(item, state);
  if (!count || carriers.length === 0 || carriers.length > MOST_MEANT || places?.some(({ side }) => side.includes('-')))
    return undefined;

  return (span) => {
    const { subject } = state;
    if (item.id === 'bumper-trigger' && subject?.type === 'weapon' && !places) {
      subject.triggered = true;
      return;
    }
    // "F40 (ramplate)" may repeat the accessory list.
    if (item.id === 'ramplate' && state.section === 'armor' && state.depth > 0) {
      state.unit.implied.push(item.id);
      return;
    }
    if (shares?.assumed) state.draft.assumptions.push(shares.assumed);
    const common = {
      item: item.id,
      span,
      unowned: subject?.type !== 'crew',
      points,
      boughtFor,
      serves,
      classic,
      mph: amount.mph,
      material: made ? material?.id : undefined,
    };
    for (const carrier of carriers) {
      for (const fitting of spread(item, shares?.count ?? count, places).map((share) => ({ ...common, ...share }))) {
        carrier.fittings.push(fitting);
        if (carrier === state.unit && subject?.type !== 'crew' && subject?.type !== 'plant')
          state.subject = { type: 'fitting', fitting };
      }
    }
  };
}

/** "2 side doors left and right" is one on each; "4 bumper triggers" is one on each side that can have one. */
function spread(item: Accessory, count: number, places: Place[] | undefined): Pick<Fitting, 'count' | 'side'>[] {
  const sides = places?.flatMap(({ side }) => FACINGS.filter((facing) => facing === side));
  if (sides)
    return sides.map((side, at) => ({
      side,
      count: places?.[at]?.count ?? (count % sides.length === 0 && !isBooster(item) ? count / sides.length : count),
    }));
  if (item.sides && item.max === 1 && count > 1 && count <= item.sides.length)
    return item.sides.slice(0, count).map((side) => ({ side, count: 1 }));
  return [{ count, side: item.sides?.[0] }];
}

/** Tried before weapons, so that "driver w/GL" is the hand weapon and "plant w/SC" the superconductors. */
export const subjectsFitting: Production = (cursor, state) => hostOfSubject(state) && accessory(cursor, state, true);

/** Also tried before weapons: "OD" with no side is the overdrive. */
export const vehicleFitting: Production = (cursor, state) =>
  !!cursor.fork().take(ACCESSORIES, ({ hosts }) => hosts.includes('unit')) && accessory(cursor, state, false);

export const anyFitting: Production = (cursor, state) => accessory(cursor, state, false);

/** "w/10 pts. armor", after a windshell, a car-top carrier or a pod. */
export const extraPlating: Production = (cursor, state) => {
  const points = takePoints(cursor);
  if (points === undefined) return undefined;
  cursor.take(EXTRA);
  const material = takeMaterial(cursor)?.id;
  const { subject, unit } = state;
  if (!cursor.take(ARMOR) || !subject) return undefined;
  const pods = subject.type === 'weapon' ? subject.mounts : subject.type === 'mount' ? (state.openMounts ?? []) : [];
  if (pods.length > 0)
    return (span) =>
      pods.forEach(({ fittings }) => fittings.push({ item: 'ewp-armor', count: 1, points, material, span }));
  if (subject.type !== 'fitting') return undefined;
  const { fitting: host } = subject;
  const { armoredBy } = accessories.get(host.item);
  if (armoredBy) return (span) => unit.fittings.push({ item: armoredBy, count: 1, points, material, span });
  return accessories.get(host.item).pricing?.by === 'points' && (() => Object.assign(host, { points, material }));
};

const QUALIFIERS = new Lexicon(
  accessories.all.flatMap((item) => (item.adjective ? [[item.adjective, item] as const] : [])),
);

/** "explosive heavy hitch" or "retractable windjammer": an accessory that is written before the one that it needs. */
export const adjectiveFitting: Production = (cursor, state) => {
  const extra = cursor.take(QUALIFIERS);
  const qualified = extra && cursor.fork().take(ACCESSORIES, ({ id }) => !!extra.needs?.flat().includes(id));
  const action = qualified && accessory(cursor, state, false);
  return (
    action &&
    ((span) => {
      action(span);
      state.unit.fittings.push({ item: extra.id, count: 1, span });
    })
  );
};

const CUSTOM = keywords('custom part|custom weapon');
const DAMAGE_POINTS = keywords('DP');

/** custom weapon "Zap gun" front ($500, 50 lbs., 1 space, 2 DP) */
export const customPart: Production = (cursor, { unit }) => {
  const name = cursor.take(CUSTOM) && cursor.peek();
  if (!name || name.kind !== 'quoted') return undefined;
  cursor.at += 1;
  const side = takeFacing(cursor) ?? null;
  const figure = (unitWord: Lexicon<unknown>): number | undefined =>
    cursor.attempt(() => cursor.mark(',') && cursor.measure(unitWord));
  const cost = cursor.mark('(') && cursor.mark('$') ? cursor.number() : undefined;
  const [weight = 0, spaces = 0, dp = 0] = [figure(POUNDS), figure(SPACES), figure(DAMAGE_POINTS)];
  if (cost === undefined || !cursor.mark(')')) return undefined;
  return () => unit.customParts.push({ name: name.text.replace(/\s+/g, ' '), cost, weight, spaces, dp, side });
};
