/** Phrases that speak again of weapons or people already listed, and so add none. */
import type { Cursor } from '../cursor';
import {
  headcount,
  sizeOf,
  weaponCount,
  type PersonDraft,
  type Selector,
  type UnitDraft,
  type WeaponDraft,
} from '../draft';
import { keywords, meanings } from '../lexicon';
import { EACH, ROLE_WORDS, takeCount, takePoints, THE } from './common';
import { SKILL_WORDS } from './crew';
import { ACCESSORIES } from './accessory-names';
import { MOST_MEANT, speakOf, type Production } from './production';
import { takeSelector } from './selectors';
import { WEAPONS } from './weapons';

const KNOWN = keywords('the|its|these|those|both|all|each|every|per');
const VERB = keywords('has|have|is|are|carries|carry|wears|wear|uses|use|gets|get|fires|fire|holds|hold');
const WITH_OR_VERB = keywords('with|wearing|carrying|has|have|carry|carries|wear|wears');
const AMMO = keywords('ammo|ammunition|shot|round');
const EXTRA = keywords('extra');
const LINKED = meanings({ link: 'linked|linked together', 'smart-link': 'smart-linked' });

/** The groups of weapons so far that a selector could mean. */
export function groupsNamed({ weapons }: UnitDraft, { weapon, side, mountKind }: Selector): WeaponDraft[] {
  return weapons.filter(
    (group) =>
      (!weapon || group.weapon === weapon) &&
      (!mountKind || group.mounts.some(({ kind }) => kind === mountKind)) &&
      (!side || group.places.some((place) => place.side === side)),
  );
}

/** "the MGs are linked", "laser has IR" or "RL ammo". */
export const weaponAgain: Production = (cursor, state) => {
  if (state.unit.weapons.length === 0 || !(cursor.sees(KNOWN) || cursor.sees(WEAPONS))) return undefined;
  const known = !cursor.sees(WEAPONS);
  const each = cursor.take(EACH);
  const selector = takeSelector(cursor);
  const groups = selector ? groupsNamed(state.unit, selector) : [];
  if (!selector || groups.length === 0) return undefined;

  const verb = cursor.take(VERB);
  const ofAmmo = !verb && cursor.sees(AMMO) && cursor.peek()?.breaks === 0;
  const link = cursor.followedBy(
    () => cursor.take(LINKED),
    () => cursor.peek()?.kind !== 'word' || !!cursor.peek()?.breaks,
  );
  const placed = selector.side ?? selector.mountKind ?? selector.count;
  if (!known && (placed || !(verb || ofAmmo || link))) return undefined;

  const meant = ofAmmo && !known ? groups.slice(-1) : groups;
  const several = weaponCount(meant);
  const wanted = selector.count ?? (selector.all || each || ofAmmo ? several : 1);
  return (span) => {
    // "The MG", where there are two, does not say which.
    if (wanted !== several || meant.length > MOST_MEANT) return void state.draft.unread.push(span);
    if (link) state.draft.links.push({ span, item: link, selectors: [{ ...selector, all: true }] });
    speakOf(state, meant, span);
    // A line of ammunition may be the total for its group.
    if (ofAmmo && !known) state.together = undefined;
  };
};

/** "20 extra VMG rounds" would otherwise be twenty guns. */
export const countedAmmo: Production = (cursor, { draft }) => {
  if (takeCount(cursor) === undefined) return undefined;
  cursor.take(EXTRA);
  const named = cursor.take(WEAPONS) && !cursor.plural && cursor.peek()?.breaks === 0 && cursor.take(AMMO);
  return named && cursor.peek()?.text !== ':' && ((span) => draft.unread.push(span));
};

/** "the gunner has body armor", or "Driver: SMG" under a heading. */
export const personAgain: Production = (cursor, state) => {
  const known = cursor.take(KNOWN);
  const role = cursor.take(ROLE_WORDS);
  const people = role ? state.unit.crew.filter((person) => person.role === role) : [];
  if (people.length === 0 || cursor.peek()?.text === '+') return undefined;
  const owns = cursor.plural && cursor.peek()?.kind === 'word' && cursor.sees(ACCESSORIES);
  const labels = (role === 'driver' || state.section === 'gear') && cursor.mark(':');
  return !!(known || owns || labels || cursor.take(VERB)) && ((span) => speakOf(state, people, span));
};

/** Those who drive or shoot, or everyone if there are not two of those. */
export function crewAsOne({ crew }: UnitDraft): PersonDraft[] {
  const operators = crew.filter(({ role }) => role !== 'passenger');
  return headcount(operators) > 1 ? operators : crew;
}

function leadsToGear(cursor: Cursor): boolean {
  cursor.take(THE);
  if (takePoints(cursor) === undefined) takeCount(cursor);
  return cursor.sees(SKILL_WORDS) || !!cursor.take(ACCESSORIES, ({ hosts }) => hosts.includes('crew'));
}

const ALL_OF_THEM = keywords('both|each|all');

/** "driver and gunner, both with body armor", or "MG left and MG right, each with an extra magazine". */
export const allOfThem: Production = (cursor, state) => {
  const { unit, subject } = state;
  if (!cursor.take(ALL_OF_THEM) || !cursor.take(WITH_OR_VERB)) return undefined;
  if (subject?.type !== 'weapon' && leadsToGear(cursor.fork())) {
    const last = unit.crew.at(-1);
    const people = subject === last && last && last.count > 1 ? [last] : crewAsOne(unit);
    return (span) => speakOf(state, people, span);
  }
  const last = unit.weapons.at(-1);
  if (!last || (subject && subject !== last) || state.section) return undefined;
  const from = unit.weapons.findLastIndex((group) => group.weapon !== last.weapon || sizeOf(group) > 1) + 1;
  return (span) => speakOf(state, sizeOf(last) > 1 ? [last] : unit.weapons.slice(from), span);
};
