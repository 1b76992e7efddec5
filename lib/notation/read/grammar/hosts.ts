/** Which phrase of a clause each later one describes: the nearest that can take it. */
import type { Accessory, Host } from '@/lib/catalog';
import type { LabelSubject, Phrase } from './phrases';
import type { WrittenSpot } from './pointers';
import type { Joint, Opening, Step } from './steps';

const hosted = (items: readonly Accessory[], host: Host): boolean => items.some(({ hosts }) => hosts.includes(host));

/** The kind of part that a phrase is, or names again. */
export function hostKind(
  phrase: Phrase,
): 'weapons' | 'crew' | 'plant' | 'tank' | 'mount' | 'them' | 'fitting' | undefined {
  if (phrase.kind === 'reference') return phrase.reference.to;
  if (phrase.kind === 'weapon' || phrase.kind === 'another') return 'weapons';
  if (phrase.kind === 'person' || phrase.kind === 'headcount') return 'crew';
  return phrase.kind === 'plant' || phrase.kind === 'tank' || phrase.kind === 'mount' ? phrase.kind : undefined;
}

function takesFitting(host: Phrase, items: readonly Accessory[]): boolean {
  const forWeapons = (): boolean =>
    hosted(items, 'weapon') || items.some(({ servesWeapons, hosts }) => servesWeapons || hosts.join() === 'mount');
  switch (hostKind(host)) {
    case 'weapons':
      return forWeapons();
    case 'crew':
      return hosted(items, 'crew');
    case 'them':
      return forWeapons() || hosted(items, 'crew');
    case 'plant':
      return hosted(items, 'plant');
    case 'mount':
      return hosted(items, 'mount');
  }
  if (host.kind === 'fitting')
    return (
      host.items.some(({ handWeapon }) => handWeapon) &&
      items.some(({ boughtFor, id }) => boughtFor === 'hand-weapon' || id === 'impact-fuse')
    );
  return host.kind === 'spot-label' && hosted(items, 'unit');
}

/** "Left: MG in an EWP" means the pod on that side alone. */
export function inMountsAt(sides: readonly WrittenSpot[], mounts: readonly WrittenSpot[]): WrittenSpot[] {
  return mounts.filter(({ mount }) => sides.some(({ side }) => side && mount?.sides.includes(side)));
}

function takes(host: Phrase, phrase: Phrase, joint: Joint): boolean {
  const kind = hostKind(host);
  const isArmed = kind === 'weapons' || kind === 'them';
  switch (phrase.kind) {
    case 'fitting':
      return (
        takesFitting(host, phrase.items) &&
        (!phrase.targets || phrase.targets.some(({ to }) => to === 'them') || kind === 'crew')
      );
    case 'load':
      return (
        !phrase.targets?.some(({ to }) => to === 'weapons') &&
        (isArmed ||
          (host.kind === 'fitting' &&
            joint !== 'and' &&
            host.items.some(({ handWeapon, id }) => (handWeapon ? !id.includes('grenade') : id === 'extra-magazine'))))
      );
    case 'details':
      return (
        isArmed ||
        (kind === 'crew' && (joint !== 'start' || !phrase.details.each)) ||
        (kind === 'mount' && !!phrase.details.each) ||
        (host.kind === 'fitting' && host.items.some(({ sides }) => sides) && !!phrase.details.spots)
      );
    case 'link':
      return isArmed && (!phrase.targets || phrase.targets.some(({ to }) => to === 'them'));
    case 'shell':
      return (
        kind !== undefined && kind !== 'mount' && (!phrase.targets || phrase.targets.some(({ to }) => to === 'them'))
      );
    case 'skill':
      return kind === 'crew' || kind === 'them';
    case 'plating':
      return (
        kind === 'mount' ||
        (host.kind === 'weapon' && !!host.details.spots?.[0]?.mount) ||
        host.kind === 'spot-label' ||
        (host.kind === 'fitting' && host.items.some(({ armoredBy, pricing }) => armoredBy ?? pricing?.by === 'points'))
      );
    case 'weapon':
      if (host.kind === 'spot-label' && phrase.details.spots?.every(({ mount }) => mount))
        return inMountsAt(host.spots, phrase.details.spots).length > 0;
      return (
        !phrase.details.spots &&
        (host.kind === 'mount' || host.kind === 'spot-label' || (host.kind === 'person' && !!host.seat))
      );
    case 'person':
      return host.kind === 'mount' && host.mount.kind === 'cupola';
    case 'another':
      return kind === 'weapons';
    case 'reference':
      return phrase.reference.to === 'them' && (kind === 'weapons' || kind === 'crew');
    default:
      return false;
  }
}

/** Words that are ammunition after a weapon, but alone are as likely to be short for a dropped weapon. */
const ALSO_WEAPONS = /^(?:smoke|paint|ice|chaff|flam|hot-smoke|foam|sand|tear|toxin|fake|flechette|net)/;

/** Whether an opening is still in reach. Past a comma, only a heading is, or a host for what cannot stand alone. */
function reaches({ step, list, across, alone }: Opening, phrase: Phrase): boolean {
  const isHeading = list === 'colon' || step.phrase.kind === 'spot-label';
  if (!across)
    return (
      list !== undefined ||
      step.phrase.kind === 'spot-label' ||
      !(phrase.kind === 'weapon' || phrase.kind === 'person' || phrase.kind === 'skill' || phrase.kind === 'plating')
    );
  if (isHeading && (across === 'comma' || (alone && across !== 'paragraph'))) return true;
  if (across === 'paragraph') return false;
  if (phrase.kind === 'load') return !phrase.named && !ALSO_WEAPONS.test(phrase.shot?.words[0]?.kinds[0] ?? '');
  if (phrase.kind === 'link' || phrase.kind === 'fitting' || phrase.kind === 'shell')
    return !!phrase.targets?.some(({ to }) => to === 'them');
  return phrase.kind === 'details' || phrase.kind === 'reference' || phrase.kind === 'another';
}

/** Whether a phrase makes sense with nothing to hang on. */
function standsAlone(phrase: Phrase, field: LabelSubject | undefined): boolean {
  if (phrase.kind === 'load') return !!phrase.named;
  if (phrase.kind === 'skill') return phrase.certain || field === 'skills';
  if (phrase.kind === 'details') return !!phrase.details.link && !phrase.details.spots;
  return phrase.kind !== 'plating' && phrase.kind !== 'another';
}

export interface AttachedPhrase {
  readonly phrase: Phrase;
  /** Its index among the openings, or -1. */
  readonly hostAt: number;
  readonly rival?: Phrase;
}

function hostIndex(openings: readonly Opening[], phrase: Phrase, joint: Joint): number {
  return openings.findLastIndex((opening) => reaches(opening, phrase) && takes(opening.step.phrase, phrase, joint));
}

/** A bare role is a skill only in a person's brackets. */
function isSkillOf({ step, list }: Opening, phrase: Phrase, depth: number): boolean {
  return (
    phrase.kind !== 'skill' ||
    phrase.certain ||
    depth > step.depth ||
    (list !== undefined && !/^(?:driver|cyclist|gunner)$/.test(phrase.skill))
  );
}

/**
 * One of the readings of some words, and its host. "GL" is a hand weapon in a person's list, "SC" superconductors in a
 * plant's, and otherwise the first reading holds.
 */
export function attach(
  readings: readonly Phrase[],
  openings: readonly Opening[],
  joint: Joint,
  depth: number,
  field: LabelSubject | undefined,
): AttachedPhrase | undefined {
  const candidates = readings.flatMap((phrase): AttachedPhrase[] => {
    const hostAt = hostIndex(openings, phrase, joint);
    const host = openings[hostAt];
    return (host ? isSkillOf(host, phrase, depth) : standsAlone(phrase, field)) ? [{ phrase, hostAt }] : [];
  });
  const [first] = candidates;
  if (candidates.length < 2 || !first) return first;
  const inList = candidates.filter(({ hostAt }) => openings[hostAt]?.list !== undefined && !openings[hostAt]?.across);
  const listed =
    inList.toSorted((a, b) => b.hostAt - a.hostAt)[0] ??
    candidates.find(({ hostAt }) => openings[hostAt]?.list === 'colon');
  if (listed) return listed;
  const fitting = candidates.find(({ phrase }) => phrase.kind === 'fitting');
  const items = fitting?.phrase.kind === 'fitting' ? fitting.phrase.items : [];
  const afterPlant =
    hosted(items, 'plant') &&
    (field === 'plant' ||
      openings.some(
        ({ step }) =>
          step.phrase.kind === 'plant' || (step.phrase.kind === 'fitting' && hosted(step.phrase.items, 'plant')),
      ));
  if (fitting && (afterPlant || hosted(items, 'unit') || field === 'gear')) return fitting;
  if (field === 'skills') return candidates.find(({ phrase }) => phrase.kind === 'skill') ?? first;
  return first.phrase.kind === 'weapon' && fitting ? { ...first, rival: fitting.phrase } : first;
}

/** The openings once a step is taken. A part with no host of its own closes those before it. */
export function openingsAfter(openings: readonly Opening[], step: Step, hostAt: number): Opening[] {
  const { phrase } = step;
  if (phrase.kind === 'figure' && (step.joint !== 'start' || step.depth > 0)) return [...openings];
  const opens = hostKind(phrase) !== undefined || phrase.kind === 'spot-label' || phrase.kind === 'fitting';
  const inherits = phrase.kind === 'fitting' && step.joint !== 'start';
  const kept = hostAt >= 0 ? openings.slice(0, hostAt + 1) : inherits ? openings.filter(({ across }) => !across) : [];
  // What hangs on a host from an earlier clause brings it into this one.
  const renewed = kept.map((opening, at) =>
    at === hostAt && opening.across && opening.list !== 'colon' ? { ...opening, across: undefined } : opening,
  );
  return opens ? [...renewed, { step }] : renewed;
}

/** Notes that the last step has a list of its own, which begins with this joint. */
export function withList(openings: readonly Opening[], joint: Joint, previous: Step | undefined): readonly Opening[] {
  const last = openings.at(-1);
  const begins = joint === 'with' || joint === 'colon' || joint === 'verb' || joint === 'next';
  const own = last && previous && (last.step === previous || last.step === previous.host);
  return own && begins && !last.list ? [...openings.slice(0, -1), { ...last, list: joint }] : openings;
}
