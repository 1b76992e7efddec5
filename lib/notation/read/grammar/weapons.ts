import { accessories, type Accessory, type Facing, type Weapon } from '@/lib/catalog';
import type { Cursor } from '../text/cursor';
import { itemLexicon, keywords, meanings } from '../text/lexicon';
import { takeShot } from './loads';
import type { WrittenDetails, Production, WrittenShot } from './phrases';
import type { Quantity, Reference, WrittenSpot } from './pointers';
import { takeFacing, takeLeadingSides, takeMount, takeSpots, takeSpread } from './places';
import { takeNumberOf, takeQuantity, takeTimes } from './quantity';
import { takeReferences } from './references';
import { atMark, EACH, FAKE, inAnyOrder, THE, WEAPONS } from './words';

const LINKED = meanings({
  link: 'linked|fire-linked|cross-linked|linked together|linked to each other|linked to one another|linked as one|linked to fire together|wired to 1 link|tied to 1 link|wired together|tied together|share a link|share 1 link|sharing 1 link|fire together|firing together|on 1 link|on a link|on a single link|on the same link|on a common link|sharing a link',
  'smart-link': 'smart-linked|smart-linked together',
  none: 'unlinked|not linked|aren’t linked|isn’t linked|independent|non-linked',
});
const IN_PAIRS = keywords('in pairs|as pairs|as a pair|as 2 pairs');
const EACH_PAIR = keywords(
  'each pair linked|each pair is linked|both pairs linked|both pairs are linked|each pair with its own link|each pair on its own link',
);
const IN_EACH = keywords('in each|in each one|in each pod|on each');
const TO = keywords('to|with');
const SPINAL = keywords(
  'spinal|spinal-mounted|spinal mount|spinal mount for|spinally mounted|in spinal mount|in a spinal mount|on spinal mount|on a spinal mount|with spinal mount',
);
const TURRETED = keywords('turreted|turret-mounted');
const TRIGGERED = keywords('bumper-triggered');
const FIRED_BY = keywords(
  'linked to|on|set off by|fired by|triggered by|wired to|tied to|hooked to|hooked up to|rigged to|connected to|activated by',
);
const TRIGGER = itemLexicon([accessories.get('bumper-trigger')]);
const EXTRA = keywords('extra|additional');

/** Weapon fittings as adjectives: "IR", "pulse", "concealed". */
const ADJECTIVES = itemLexicon(
  accessories.all.filter(
    ({ hosts, category, group }) =>
      hosts.includes('weapon') && (category === 'weapon modification' || group === 'concealment'),
  ),
);

const TURRET: WrittenSpot = { mount: { kind: 'turret', popUp: false, universal: false, empty: false, sides: ['top'] } };

function takeTrigger(cursor: Cursor): { side?: Facing } | undefined {
  if (cursor.take(TRIGGERED)) return {};
  if (!cursor.take(FIRED_BY)) return undefined;
  cursor.take(THE);
  const before = takeFacing(cursor);
  return cursor.take(TRIGGER) && { side: before ?? takeFacing(cursor) };
}

const canBeLinked = ({ to }: Reference): boolean => to === 'weapons' || to === 'fitting';

/** The steps that read what may be said of weapons on either side of their name. */
function qualities(cursor: Cursor, details: WrittenDetails): (() => unknown)[] {
  return [
    () => !details.trigger && (details.trigger = takeTrigger(cursor)),
    () => !details.link && (details.link = cursor.take(LINKED)),
    () => !details.spinal && (details.spinal = cursor.take(SPINAL)),
    () => !details.spots && cursor.take(TURRETED) && (details.spots = [TURRET]),
  ];
}

/** What follows a weapon's name: how many, where, and how it is mounted or linked. */
function takeDetails(cursor: Cursor, details: WrittenDetails): boolean {
  if (!cursor.peek()) return false;
  const spread = (): unknown => {
    const found = takeSpread(cursor);
    // "Rear RL in a turret" has two places, and is left unread.
    if (found && !details.spots) Object.assign(details, { spots: found.spots, perSpot: found.each });
    return found && details.spots === found.spots;
  };
  const linkedTo = (): unknown => {
    const link = cursor.take(LINKED, (meaning) => meaning !== 'none');
    const references = link && cursor.take(TO) && takeReferences(cursor, false, canBeLinked);
    const isTrigger = references && references[0]?.to === 'fitting' && references[0].items[0]?.id === 'bumper-trigger';
    return references && !isTrigger && (details.linkedTo = { item: link, references });
  };
  return inAnyOrder(
    cursor,
    linkedTo,
    () => !details.link && cursor.take(EACH_PAIR) && Object.assign(details, { link: 'link', inPairs: true }),
    ...qualities(cursor, details),
    spread,
    () => (details.times = takeTimes(cursor)),
    () => !!details.link && !details.inPairs && (details.inPairs = cursor.take(IN_PAIRS)),
    () =>
      (details.each =
        cursor.followedBy(
          () => cursor.take(IN_EACH),
          () => atMark(cursor) || cursor.peek()?.text === 'and',
        ) ?? cursor.takeWhole(EACH)),
  );
}

/** "Pulse Laser" is the fitting's own name, so only its first words are the adjective. */
function takeAdjective(cursor: Cursor): Accessory | undefined {
  const from = cursor.at;
  const adjective = cursor.take(ADJECTIVES);
  const probe = cursor.fork();
  for (probe.at -= 1; adjective && probe.at > from; probe.at -= 1) if (probe.sees(WEAPONS)) cursor.at = probe.at;
  return adjective;
}

/** A second name in brackets: "Machine Gun (MG)", or the model in "MD (Spear 1000)". */
function takeGloss(cursor: Cursor, { name }: Weapon): Weapon | undefined {
  return cursor.bracketed(() => cursor.take(WEAPONS, (other) => other.name.endsWith(name)));
}

/** Whether a weapon's name begins here. It wins over an adjective, as in "Smoke Discharger", unless that is longer. */
function atName(cursor: Cursor): boolean {
  const probe = cursor.fork();
  if (!probe.take(WEAPONS)) return false;
  const shot = cursor.fork();
  return !takeShot(shot, 1) || shot.at <= probe.at;
}

export const weapon: Production = {
  needs: [WEAPONS],
  read(cursor) {
    const quantity: Quantity = cursor.sees(WEAPONS) ? {} : takeQuantity(cursor);
    const details: WrittenDetails = {};
    const adjectives: Accessory[] = [];
    let [fake, shot]: [true | undefined, WrittenShot | undefined] = [undefined, undefined];
    const before = (step: () => unknown) => (): unknown => !atName(cursor) && step();
    const adjective = (): unknown => {
      const found = takeAdjective(cursor);
      return found && adjectives.push(found);
    };
    // "A linked pair of MGs".
    const counted = (): unknown => {
      const number = (quantity.count ?? 1) === 1 ? takeNumberOf(cursor) : undefined;
      return number && Object.assign(quantity, number);
    };
    const inMount = (): unknown => {
      const name = details.spots ? undefined : takeMount(cursor);
      return (
        name &&
        cursor.peek(-1)?.text === 'mounted' &&
        (details.spots = name.sides.map((side) => ({ mount: { ...name, sides: [side] } })))
      );
    };
    if (!atName(cursor)) {
      const steps = [
        ...qualities(cursor, details),
        inMount,
        () => !details.spots && (details.spots = takeLeadingSides(cursor)),
        () => (fake = cursor.take(FAKE)),
        () => cursor.take(EXTRA) && (quantity.determiner = 'another'),
        () => (shot = takeShot(cursor, undefined, () => atName(cursor))),
        adjective,
        adjective,
        adjective,
        () => !!details.link && counted(),
      ];
      inAnyOrder(cursor, ...steps.map(before));
    }
    const named = cursor.take(WEAPONS);
    if (!named || Number.isNaN(quantity.count)) return undefined;
    const { plural } = cursor;
    const linkLeads = !!details.link;
    const model = takeGloss(cursor, named) ?? named;
    takeDetails(cursor, details);
    if (details.times && (quantity.count ?? details.times) !== details.times) return undefined;
    if (adjectives.length > 0) details.adjectives = adjectives;
    return {
      kind: 'weapon',
      ...quantity,
      count: quantity.count ?? details.times,
      weapon: model,
      plural,
      fake: !!fake,
      shot,
      details,
      linkLeads,
    };
  },
};

/** Details apart from their weapon, as after its ammunition or a comma. */
export const details: Production = {
  read(cursor) {
    const found: WrittenDetails = {};
    const opensRow = cursor.stream.tokens.slice(0, cursor.at).every(({ text }) => text === ':');
    return (
      takeDetails(cursor, found) &&
      // "Front:" is a heading.
      !(opensRow && found.spots && cursor.peek()?.text === ':' && cursor.peek(1)?.kind === 'word') &&
      Object.values(found).some((value) => value !== undefined) && { kind: 'details', details: found }
    );
  },
};

const ANOTHER = keywords('another|another one|1 more|a second|a second one|the same|same|same again|ditto');

/** "and another", which may be a second weapon like the last. */
export const another: Production = {
  needs: [ANOTHER],
  read(cursor) {
    if (!cursor.take(ANOTHER)) return undefined;
    const spots = takeSpots(cursor);
    return (!!spots || atMark(cursor)) && { kind: 'another', spots };
  },
};
