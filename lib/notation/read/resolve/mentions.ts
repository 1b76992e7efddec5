/** Tells the mentions that introduce a part from those that name one again. */
import { isDropped, type Weapon } from '@/lib/catalog';
import type { Reference, WrittenSpot, WeaponsReference } from '../grammar/pointers';
import { struckOut } from '../text/clean';
import { guess, isKind, pointAt, wordsOf, type Mention, type MentionOf, type Work } from './work';
import { isShortFor } from './select';

/** The side or the mount that a weapon is listed under. */
export function headingOf({ host }: Mention): WrittenSpot[] {
  if (isKind(host, 'spot-label')) return [...host.phrase.spots];
  const name = isKind(host, 'mount') ? host.phrase.mount : isKind(host, 'person') ? host.phrase.seat : undefined;
  return name?.sides.map((side) => ({ mount: { ...name, sides: [side] } })) ?? [];
}

/** Where a weapon is said to be: beside its name, after it, or by the heading that it is under. */
function spotsSaidOf(mention: MentionOf<'weapon'>): WrittenSpot[] {
  const later = mention.children.flatMap((child) =>
    isKind(child, 'details') ? (child.phrase.details.spots ?? []) : [],
  );
  return [...headingOf(mention), ...(mention.phrase.details.spots ?? []), ...later];
}

function asReference({ phrase }: MentionOf<'weapon'>, spots: readonly WrittenSpot[]): WeaponsReference {
  const { weapon, plural, count, determiner } = phrase;
  const sides = spots.flatMap(({ side }) => side ?? []);
  return {
    to: 'weapons',
    weapon,
    plural,
    count,
    determiner,
    sides: sides.length > 0 ? sides : undefined,
    mountKind: spots[0]?.mount?.kind,
  };
}

const isDefinite = ({ determiner }: { determiner?: string }): boolean =>
  determiner !== undefined && determiner !== 'another';
const hasVerb = ({ children, clause }: Mention): boolean =>
  children[0]?.step.joint === 'verb' && children[0].clause === clause;

/** "MGs linked", "RL loaded with …" or "MG: 20 rounds": with no place and no "with", these only describe. */
function onlyDescribes(mention: MentionOf<'weapon'>): boolean {
  const { phrase, children, step, clause } = mention;
  const { link, linkedTo, trigger } = phrase.details;
  const [first] = children;
  const isDescribed = first?.clause === clause && (first.step.joint === 'next' || first.step.joint === 'colon');
  return (!!link && !phrase.linkLeads) || !!linkedTo || (!!trigger && !!link) || isDescribed || step.field === 'ammo';
}

/** The MG of "MG and RL are linked". */
function sharesVerb({ after, clause, phrase, children }: MentionOf<'weapon'>): boolean {
  return (
    children.length === 0 &&
    !phrase.details.spots &&
    isKind(after, 'weapon') &&
    after.clause === clause &&
    after.step.joint === 'and' &&
    hasVerb(after)
  );
}

const isSame = (a: WrittenSpot, b: WrittenSpot): boolean => a.side === b.side && a.mount?.kind === b.mount?.kind;

export const usualSide = (weapon: Weapon): 'front' | 'back' =>
  isDropped(weapon) || weapon.category === 'discharger' ? 'back' : 'front';

function classifyWeapons(work: Work, mentions: readonly MentionOf<'weapon'>[]): void {
  const spotsOf = new Map(mentions.map((mention) => [mention, spotsSaidOf(mention)]));
  const isFirm = (mention: MentionOf<'weapon'>): boolean =>
    !mention.continues && !isDefinite(mention.phrase) && !hasVerb(mention) && !!spotsOf.get(mention)?.length;
  const introduced = mentions.filter(isFirm);
  const doubtful = mentions.filter((mention) => !isFirm(mention) && !mention.continues);
  const isPlain = (mention: MentionOf<'weapon'>): boolean =>
    !isDefinite(mention.phrase) && !hasVerb(mention) && !onlyDescribes(mention) && !sharesVerb(mention);
  for (const mention of [...doubtful.filter(isPlain), ...doubtful.filter((one) => !isPlain(one))]) {
    work.about(mention.clause, () => {
      const { phrase, clause, step, unit } = mention;
      const own = phrase.details.spots ?? [];
      const real = introduced.filter((other) => other.unit === unit && !other.phrase.fake);
      const same = real.filter((other) => other.phrase.weapon === phrase.weapon);
      // With no side of its own, "the oil jet" may be short for the flaming one.
      const others =
        same.length > 0 || own.length > 0
          ? same
          : real.filter((other) => isShortFor(phrase.weapon, other.phrase.weapon));
      const placed = others.filter((other) => spotsOf.get(other)?.length);
      const isThere = (other: MentionOf<'weapon'>): boolean =>
        spotsOf.get(other)?.some((spot) => own.some((one) => isSame(one, spot))) ?? false;
      const couldBe = own.length === 0 ? others : others.filter((other) => isThere(other) || !placed.includes(other));
      if (couldBe.length === 0 || phrase.determiner === 'another' || phrase.fake || work.changing)
        return void introduced.push(mention);
      const reference = asReference(mention, couldBe.some(isThere) ? own : []);
      if (!isPlain(mention)) return void (mention.refers = reference);
      if (placed.length === 0) return void introduced.push(mention);
      const words = wordsOf(clause, step);
      guess(mention, [
        `${words} ${usualSide(phrase.weapon)}`,
        mention.children.length > 0 || phrase.details.link ? `the ${words.replace(/^an? /i, '')}` : struckOut(words),
      ]);
    });
  }
}

function classifyPeople(work: Work, mentions: readonly MentionOf<'person'>[]): void {
  const introduced: MentionOf<'person'>[] = [];
  const isAside = (mention: MentionOf<'person'>): boolean =>
    isDefinite(mention.phrase) || hasVerb(mention) || mention.step.field === 'gear' || mention.step.field === 'skills';
  let last: MentionOf<'person'> | undefined;
  const open = mentions.filter(({ continues }) => !continues);
  for (const mention of [...open.filter((one) => !isAside(one)), ...open.filter(isAside)]) {
    work.about(mention.clause, () => {
      const { phrase, unit, clause, step, children } = mention;
      const { role, plural, ordinal, count, determiner, level } = phrase;
      const earlier = introduced.filter((other) => other.phrase.role === role && other.unit === unit);
      const [previous, first] = [last, earlier[0]];
      last = mention;
      if (!first || determiner === 'another' || work.changing) return void introduced.push(mention);
      const refer = (): void =>
        void (mention.refers = {
          to: 'crew',
          role,
          ordinal,
          plural: plural || determiner === 'all' || determiner === 'each',
          each: true,
        });
      if (phrase.each && !plural && isKind(mention.before, 'person') && step.joint === 'and')
        return void (mention.refers = { to: 'crew', plural: true, each: true });
      const isHeading = children[0]?.step.joint === 'colon';
      const isBare = first.children.length === 0 && first.phrase.level === undefined;
      if (
        isAside(mention) ||
        (isBare && (isHeading || level !== undefined || (children.length > 0 && !!previous?.refers)))
      )
        return refer();
      if (role === 'driver') {
        const isSecond = work.choose(pointAt(mention, 'driver'), [
          { value: false, said: 'The driver is named twice, and is read as one person.' },
          { value: true, said: 'The driver is named twice, and the totals show two.' },
        ]);
        if (!isSecond && (count ?? 1) === 1) return refer();
      } else if (isBare && children.length > 0 && count === undefined && !isInCrewList(mention)) {
        const words = wordsOf(clause, step);
        guess(mention, [`the ${words}`, `another ${words}`]);
      }
      introduced.push(mention);
    });
  }
}

/** Whether only people and their gear lie between this one and the person before. */
function isInCrewList({ before }: Mention): boolean {
  let mention = before;
  while (mention?.host) mention = mention.host;
  return isKind(mention, 'person') || isKind(mention, 'shell');
}

/** A part's bare name, as a reference to it. */
function bareReference(mention: Mention): Reference | undefined {
  if (mention.children.length > 0 || mention.host) return undefined;
  if (isKind(mention, 'reference')) return mention.phrase.reference;
  if (isKind(mention, 'label'))
    return (mention.phrase.field === 'plant' || mention.phrase.field === 'tank') &&
      mention.after?.step.joint !== 'colon' &&
      mention.after?.step.joint !== 'next'
      ? { to: mention.phrase.field }
      : undefined;
  if (isKind(mention, 'person'))
    return {
      to: 'crew',
      role: mention.phrase.role,
      ordinal: mention.phrase.ordinal,
      plural: mention.phrase.plural,
      each: true,
    };
  if (!isKind(mention, 'weapon')) return undefined;
  const { spots, ...others } = mention.phrase.details;
  return Object.values(others).some(Boolean) || mention.phrase.shot ? undefined : asReference(mention, spots ?? []);
}

/** "10 points of CA on plant, driver, RR": a bare name goes on with the list if its part is listed elsewhere. */
function continueLists(mentions: readonly Mention[]): void {
  const isElsewhere = (mention: Mention, list: Mention): boolean => {
    const { phrase, unit } = mention;
    if (phrase.kind === 'person')
      return (
        phrase.role !== 'passenger' &&
        (list.step.field === 'shell' ||
          (mention.after?.step.joint === 'and' &&
            mention.after.clause === mention.clause &&
            !!mention.before?.continues) ||
          mentions.some(
            (other) =>
              isKind(other, 'person') &&
              other.phrase.role === phrase.role &&
              other.unit === unit &&
              other.step.start < list.step.start,
          ))
      );
    if (phrase.kind !== 'weapon') return true;
    const own = phrase.details.spots;
    return mentions.some(
      (other) =>
        other !== mention &&
        isKind(other, 'weapon') &&
        other.phrase.weapon === phrase.weapon &&
        !other.continues &&
        (own
          ? (list.step.field === 'shell' || list.step.joint === 'colon' || isKind(list, 'link')) &&
            other.step.start < list.step.start &&
            spotsSaidOf(other).some((spot) => own.some((one) => isSame(one, spot)))
          : spotsSaidOf(other).length > 0),
    );
  };
  for (const list of mentions) {
    if (!isKind(list, 'shell') && !isKind(list, 'link')) continue;
    const isOpen =
      !!list.phrase.targets?.length &&
      (list.step.field === 'shell' || !/\(\D[^(]*\)$/.test(wordsOf(list.clause, list.step)));
    for (let next = isOpen ? list.after : undefined; next; next = next.after) {
      if (next.step.depth > 0 && isKind(next, 'figure')) continue;
      const follows = next.clause.gap === 'comma' || (next.clause === next.before?.clause && next.step.joint === 'and');
      const reference = follows ? bareReference(next) : undefined;
      if (!reference || (isKind(list, 'link') && reference.to !== 'weapons') || !isElsewhere(next, list)) break;
      [next.continues, next.refers] = [list, reference];
    }
  }
}

export function classify(work: Work, mentions: readonly Mention[]): void {
  continueLists(mentions);
  classifyWeapons(
    work,
    mentions.filter((mention) => isKind(mention, 'weapon')),
  );
  classifyPeople(
    work,
    mentions.filter((mention) => isKind(mention, 'person')),
  );
}
