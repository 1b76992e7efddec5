import { accessories, isDropped, weapons, type Accessory, type Weapon } from '@/lib/catalog';
import { spoken } from '../../write/words';
import { Cursor } from '../cursor';
import {
  isAdrift,
  type Draft,
  type LoadDraft,
  type Place,
  type Span,
  type WeaponDraft,
  type WrittenSide,
} from '../draft';
import { itemLexicon, keywords, meanings } from '../lexicon';
import { BOTH_SIDES, EACH, takeCount, takePlaces, takeSide, takeTimes } from './common';
import { skipShotWord, takeShot } from './loads';
import { mountsNamed, takeInside, takeMount } from './mounts';
import type { Production, State } from './production';

export const WEAPONS = itemLexicon(weapons.all, (name) =>
  name === 'L' ? [] : [name, name.replace(/^HD(?=[A-Z])/, 'HD ')],
);

const QUALITIES = meanings({
  link: 'linked',
  'smart-link': 'smart-linked',
  spinal:
    'spinal|spinal-mounted|spinal mount|spinally mounted|in spinal mount|in a spinal mount|on spinal mount|on a spinal mount|with spinal mount',
  turreted: 'turreted|turret-mounted',
  triggered:
    'bumper-triggered|linked to bumper trigger|linked to a bumper trigger|on bumper trigger|on a bumper trigger',
});
const SPINAL_FOR = keywords('for');

/** Weapon fittings as adjectives: "IR", "pulse", "concealed". */
const ADJECTIVES = itemLexicon(
  accessories.all.filter(
    ({ hosts, category, group }) =>
      hosts.includes('weapon') && (category === 'weapon modification' || group === 'concealment'),
  ),
);

type Quality = NonNullable<ReturnType<typeof takeQuality>>;

function takeQuality(cursor: Cursor): 'link' | 'smart-link' | 'spinal' | 'turreted' | 'triggered' | undefined {
  return cursor.take(QUALITIES);
}

function applyQuality(group: WeaponDraft, quality: Quality, { unit }: State, span: Span): void {
  if (quality === 'spinal') group.spinal = true;
  else if (quality === 'triggered') group.triggered = true;
  else if (quality === 'turreted')
    group.mounts = mountsNamed(unit, { kind: 'turret', popUp: false, universal: false, sides: ['top'] }, span);
  else group.link = quality;
}

interface Named {
  readonly weapon: Weapon;
  readonly plural: boolean;
  readonly qualities: Quality[];
  readonly adjectives: Accessory[];
  readonly warhead?: LoadDraft;
  readonly side?: WrittenSide;
}

const MOST_ADJECTIVES = 8;

/** A weapon's name and the words before it. A name wins over an adjective, as in "Smoke Discharger". */
function takeNamedWeapon(cursor: Cursor, sideFirst: boolean): Named | undefined {
  const [qualities, adjectives]: [Quality[], Accessory[]] = [[], []];
  let [warheadAt, warheadEnd, side]: [number | undefined, number, WrittenSide | undefined] = [undefined, 0, undefined];
  for (let step = 0; step < MOST_ADJECTIVES; step += 1) {
    const from = cursor.at;
    const probe = new Cursor(cursor.stream, from);
    const shotWord = skipShotWord(probe);
    const weapon = cursor.take(WEAPONS);
    if (weapon && !(shotWord && probe.at > cursor.at)) {
      const plural = cursor.plural;
      if (warheadAt === undefined) return { weapon, plural, qualities, adjectives, side };
      const reread = new Cursor(cursor.stream, warheadAt);
      const warhead = takeShot(reread, weapon);
      return warhead && reread.at >= warheadEnd ? { weapon, plural, qualities, adjectives, side, warhead } : undefined;
    }
    cursor.at = from;
    const quality = takeQuality(cursor);
    // "Pulse Laser" is the fitting's own name, so only its first words are the adjective.
    const adjective = quality ? undefined : takeAdjective(cursor);
    if (quality === 'spinal') cursor.take(SPINAL_FOR);
    if (quality) qualities.push(quality);
    else if (adjective) adjectives.push(adjective);
    else if (shotWord) [warheadAt, warheadEnd, cursor.at] = [warheadAt ?? from, probe.at, probe.at];
    else if (!sideFirst || side || !(side = takeSide(cursor))) return undefined;
    else cursor.mark(':');
  }
  return undefined;
}

function takeAdjective(cursor: Cursor): Accessory | undefined {
  const from = cursor.at;
  const adjective = cursor.take(ADJECTIVES);
  for (let at = cursor.at - 1; adjective && at > from; at -= 1) {
    if (new Cursor(cursor.stream, at).sees(WEAPONS)) cursor.at = at;
  }
  return adjective;
}

export function newWeaponDraft(weapon: Weapon, span: Span): WeaponDraft {
  const plain = { plural: false, perSide: false, spinal: false, triggered: false };
  return { type: 'weapon', span, weapon, ...plain, places: [], mounts: [], fittings: [] };
}

const PER_SIDE = keywords('each side|on each side|per side');

/** Places, and whether the count before them is for each. */
function takeSpread(cursor: Cursor): { places: Place[]; perSide: boolean } | undefined {
  const perSide = cursor.sees(PER_SIDE);
  const places = takePlaces(cursor);
  return places && { places, perSide };
}

/** A second name in brackets: "Machine Gun (MG)", or the model in "MD (Spear 1000)". */
function takeGloss(cursor: Cursor, { name }: Weapon): Weapon | undefined {
  return cursor.bracketed(() => cursor.take(WEAPONS, (other) => other.name.endsWith(name)));
}

export const weapon: Production = (cursor, state) => {
  const { subject } = state;
  const sideFirst = subject?.type !== 'weapon' || !isAdrift(subject);
  const joined = subject?.type === 'weapon' && cursor.peek(-1)?.text === 'and';
  const heading = sideFirst
    ? cursor.followedBy(
        () => takeSide(cursor),
        () => cursor.mark(':—'),
      )
    : undefined;
  // "Twin Laser" is a name before it is a count.
  let count = cursor.sees(WEAPONS) ? undefined : takeCount(cursor);
  const named = takeNamedWeapon(cursor, sideFirst);
  if (!named) return undefined;
  const model = takeGloss(cursor, named.weapon) ?? named.weapon;
  count ??= takeTimes(cursor);
  const side = heading ?? named.side;
  // The side in "MG in top turret" is the turret's.
  const spread = side || takeInside(cursor.fork(), takeMount) ? undefined : takeSpread(cursor);
  const places = side ? [{ side }] : spread?.places;
  return (span) => {
    state.openSide = heading ?? state.openSide;
    const group: WeaponDraft = {
      ...newWeaponDraft(model, span),
      count,
      plural: named.plural,
      linkLeads: named.qualities.includes('link'),
      perSide: !!spread?.perSide,
      places: places ?? [],
      listedUnder: state.openSide,
      follows: joined ? state.unit.weapons.at(-1) : undefined,
      mounts: places ? [] : (state.openMounts ?? []),
      loads: named.warhead && [named.warhead],
      fittings: named.adjectives.map(({ id }) => ({ item: id, count: 1, span })),
    };
    for (const quality of named.qualities) applyQuality(group, quality, state, span);
    state.unit.weapons.push(group);
    state.subject = group;
    state.section = undefined;
  };
};

const ONE_EACH = keywords('1 each|1 on|1 per|1 to');

/** What follows a weapon's name: where it is, and how it is mounted or linked. */
export const weaponDetail: Production = (cursor, state) => {
  const { subject, unit } = state;
  const group = subject?.type === 'weapon' ? subject : subject || state.section ? undefined : unit.weapons.at(-1);
  if (!group) return undefined;
  const quality = takeQuality(cursor);
  if (quality) return (span) => applyQuality(group, quality, state, span);
  const times = group === subject && group.count === undefined ? takeTimes(cursor) : undefined;
  if (times) return () => (group.count = times);
  if (group.places.length > 0) return undefined;

  // In "MG turret" the mount is the gun's, and in "MG and turret with laser" it is not.
  const adjoins = subject === group && group.mounts.length === 0 && cursor.peek(-1)?.text !== 'and';
  const phrase =
    takeInside(cursor, takeMount) ??
    cursor.bracketed(() => takeMount(cursor)) ??
    (adjoins && cursor.peek()?.breaks === 0 ? takeMount(cursor) : undefined);
  if (phrase) return (span) => (group.mounts = mountsNamed(unit, phrase, span));
  if (group.mounts.length > 0 && group.mounts !== state.openMounts) return undefined;
  const oneEach = cursor.attempt(() =>
    cursor.peek(1)?.text === 'each' && cursor.peek(2)?.text === 'side' ? cursor.number() === 1 : cursor.take(ONE_EACH),
  );
  const perSide = !oneEach && !cursor.sees(BOTH_SIDES) && !!cursor.take(EACH);
  const places = takePlaces(cursor);
  return places && (() => Object.assign(group, { places, perSide, mounts: [] }));
};

/** Gives a weapon with no place of its own that of its heading, or of the weapon after it in "MG and RL left". */
export function sharePlaces({ units, assumptions }: Draft): void {
  for (const group of units.flatMap((unit) => unit.weapons).reverse()) {
    const { listedUnder, follows, places, mounts } = group;
    if (isAdrift(group) && listedUnder) group.places = [{ side: listedUnder }];
    if (!follows || !isAdrift(follows) || isAdrift(group) || isDropped(follows.weapon) !== isDropped(group.weapon))
      continue;
    Object.assign(follows, { mounts, places: places.map(({ side }) => ({ side })) });
    assumptions.push(`The ${spoken(follows.weapon.name)} is read as mounted with the ${spoken(group.weapon.name)}.`);
  }
}
