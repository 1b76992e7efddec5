/** Labels, settings and absences: phrases that add no part. */
import { Cursor } from '../text/cursor';
import { keywords, meanings } from '../text/lexicon';
import { takeWornIn } from './crew';
import type { Absent, LabelSubject, Phrase, Production } from './phrases';
import { takeSide, takeSpots } from './places';
import { takeReference } from './references';
import { SIX_WHEELS } from './running-gear';
import { atMark, POUNDS, SPACES, takeWholeNumber, THE, WEAPONS } from './words';

export const LABELS = meanings<LabelSubject>({
  list: `body|body type|body style|body size|type|frame|size|vehicle type|weapons|weapon|weaponry|armament|armaments|firepower|offense|offence|guns|
    main weapon|main weapons|primary weapon|secondary weapon|main gun|main armament|dropped weapons|defensive weapons|offensive weapons|
    accessories|weighted accessories|unweighted accessories|equipment|other equipment|extras|other|misc|miscellaneous|protection|defense|
    performance|stats|statistics|specs|specifications|totals|mods|modifications|body mods|electronics|features|components|systems|
    running gear|drivetrain|loadout|gadgets|add-ons|goodies|wheel protection|wheel armor|links|dischargers|
 gun|safety|safety gear|safety equipment|aero|aerodynamics|targeting|computers|sensors|defenses|defensive|offensive|dropped|special|specials|
 additional equipment|other gear|other stuff|body options|fittings|toys|bells and whistles|comforts|countermeasures|handling aids|side weapons|item|detail|details`,
  chassis: 'chassis|chassis type|chassis strength',
  suspension: 'suspension|suspension type',
  plant: 'power plant|plant|PP|engine|motor|power|powertrain|under the hood|power source',
  tank: 'tank|gas tank|fuel tank|fuel',
  tires: 'tires|tire|wheels|rubber|tire type',
  guards: 'wheelguards|guards',
  hubs: 'hubs|wheel hubs|armored hubs|armored wheel hubs',
  crew: 'crew|occupants|personnel',
  gear: 'personal equipment|personal gear|hand weapons|crew gear|crew equipment|driver equipment|driver gear|gear|personal weapons|sidearms',
  skills: 'skills',
  ammo: 'ammo|ammunition',
  shell: 'component armor|CA',
  armor: 'armor-wise|armor layout|armor distribution',
  cargo: 'cargo',
  options: 'options|optional equipment|optional extras',
});
const RANK = keywords('main|primary|secondary|sole|only|standard|other|additional');
const SAYS_OF_PART = keywords('has|gets|is protected|is wrapped|is covered|is surrounded');
const AS_FOR = keywords('for|as for|as');
/** A bare label of these is itself a part, and needs its colon. */
const PART_FIELDS: readonly LabelSubject[] = ['guards', 'hubs', 'shell', 'ammo', 'cargo'];

export const label: Production = {
  needs: [LABELS],
  read(cursor) {
    cursor.take(AS_FOR);
    cursor.take(THE);
    const field = cursor.takeWhole(LABELS) ?? (cursor.take(RANK) && cursor.takeWhole(LABELS));
    cursor.followedBy(
      () => (cursor.mark('#'), field === 'list' && takeWholeNumber(cursor, 1, 20)),
      () => cursor.peek()?.text === ':',
    );
    // "The engine has …" speaks of the part itself.
    if ((field === 'plant' || field === 'tank') && cursor.sees(SAYS_OF_PART)) return undefined;
    const marked = /^[:—]$/.test(cursor.peek()?.text ?? '');
    return field && (marked || !PART_FIELDS.includes(field)) && { kind: 'label', field };
  },
};

const LEADS_TO_WEAPONS = /^(?::|—|there|theres|is|are|sits|sit|it|its|she|i|ive|we|weve|you|has|goes|go)$/;
const AFTER_SPOT = keywords('weapon|gun|armament');

/** "Front:", "Rear weapons:", "in back an oil jet" or "in the turret sits". */
export const spotLabel: Production = {
  read(cursor) {
    const isLed = /^(?:in|up|out|on|at)$/.test(cursor.peek()?.text ?? '');
    const spots = takeSpots(cursor);
    const isBareMount = !!spots?.[0]?.mount && !isLed;
    cursor.followedBy(
      () => cursor.take(AFTER_SPOT),
      () => cursor.peek()?.text === ':',
    );
    const next = cursor.peek();
    const isFirst =
      isLed && cursor.stream.tokens.slice(0, cursor.at).every((_, at) => !new Cursor(cursor.stream, at).sees(WEAPONS));
    const leads =
      LEADS_TO_WEAPONS.test(next?.text ?? '') ||
      (isFirst && (/^an?$/.test(next?.text ?? '') || next?.kind === 'number'));
    // "Underneath are a heavy chassis and …" names no side.
    if (cursor.stream.tokens.slice(cursor.at, cursor.at + 5).some(({ text }) => text === 'chassis')) return undefined;
    return spots?.every(({ count }) => count === undefined) && leads && !isBareMount && { kind: 'spot-label', spots };
  },
};

export const NO = keywords(
  'no|without|without a|without an|without any|not a|neither|zero|0|lacks|lacks a|lacks an|doesn’t have|doesn’t have a|does not have a',
);
export const NONE = keywords('none|no|nil|nothing|n/a|0|not fitted|nope|empty');
const AT_ALL = keywords('at all|whatsoever|of any kind|fitted|needed|here|this time|either');
const ABSENT = meanings({
  armor: 'armor',
  kingpin: 'kingpin',
  link: 'link',
  shell: 'component armor|CA',
  guard: 'wheelguard|guard',
  hub: 'hub|wheel hub',
  unit: 'sidecar|trailer',
  extras:
    'accessories|extras|frills|options|electronics|cargo|gear|personal gear|personal equipment|hand weapons|mods|other weapons|other accessories',
});
const NOTHING = keywords('nothing|nothing at all|nothing is');
const BARE = meanings({ armor: 'unarmored', weapons: 'unarmed' });

export function takeAbsent(cursor: Cursor): Absent | undefined {
  const probe = cursor.fork();
  const to = probe.takeWhole(ABSENT);
  const reference = takeReference(cursor);
  if (to && probe.at >= cursor.at) return ((cursor.at = probe.at), { to });
  return reference?.to === 'them' ? undefined : reference;
}

/** "no spoiler", "no gunner or passengers" or "unarmed". */
export const absence: Production = {
  needs: [NO, BARE, NOTHING],
  read(cursor, field) {
    const sides =
      field !== 'armor' &&
      cursor.take(NOTHING) &&
      cursor
        .list(
          () => takeSpots(cursor, false),
          () => cursor.word('or'),
        )
        .flat();
    if (sides)
      return (
        sides.length > 0 && {
          kind: 'absence',
          absent: [{ to: 'weapons', plural: true, sides: sides.flatMap(({ side }) => side ?? []) }],
        }
      );
    const bare = cursor.take(BARE);
    if (bare) return { kind: 'absence', absent: [bare === 'armor' ? { to: bare } : { to: bare, plural: true }] };
    if (!cursor.takeWhole(NO)) return undefined;
    const absent = cursor.list(
      () => takeAbsent(cursor),
      () => cursor.word('or') || cursor.word('nor'),
    );
    cursor.take(AT_ALL);
    // "No spoiler and airdam" may deny one or both.
    const runsOn = cursor.peek()?.text === 'and' && !/^(?:no|an?|the|\d+)$/.test(cursor.peek(1)?.text ?? '');
    return absent.length > 0 && !runsOn && { kind: 'absence', absent };
  },
};

/** "Gunner: none", or "Weapons: n/a". */
export const answeredNo: Production = {
  needs: [NONE],
  read(cursor, open) {
    const probe = cursor.fork();
    const field = probe.takeWhole(LABELS) ?? (open === 'armor' ? undefined : takeSide(probe));
    const absent = takeAbsent(cursor);
    const isLabel = field && probe.at > cursor.at;
    if (isLabel) cursor.at = probe.at;
    const answer = (bracketed: boolean): unknown =>
      (bracketed || cursor.repeat(() => cursor.mark(':—?')).length > 0) && cursor.takeWhole(NONE);
    if ((!absent && !isLabel) || !cursor.maybeBracketed(answer) || !atMark(cursor) || cursor.peek()?.text === '/')
      return undefined;
    // An empty turret is still a turret.
    if (cursor.peek(-1)?.text === 'empty' || cursor.peek(-2)?.text === 'empty') return undefined;
    return { kind: 'absence', absent: [isLabel || !absent ? { to: 'extras' } : absent] };
  },
};

const LEADS_ON =
  /^(?:with|has|have|is|are|carries|carry|carrying|wears?|wearing|gets?|uses?|loaded|linked|fires?|firing|holds?|in|concealed|equipped|armed|fitted|having|protected)$/;

/** A subject that is named only to say more of it: "both", "one of them", "the rockets", "each crew member". */
export const reference: Production = {
  read(cursor) {
    const from = cursor.at;
    const some = cursor.attempt(() => {
      const count = takeWholeNumber(cursor);
      return cursor.peek()?.text !== 'in' && LEADS_ON.test(cursor.peek()?.text ?? '') && count;
    });
    if (some) return { kind: 'reference', reference: { to: 'them', count: some } };
    const found = takeReference(cursor);
    // "It" is the vehicle.
    if (
      !found ||
      found.to === 'fitting' ||
      found.to === 'mount' ||
      (cursor.at === from + 1 && cursor.peek(-1)?.text === 'it')
    )
      return undefined;
    if ((found.to === 'weapons' && found.weapon) || (found.to === 'crew' && found.role)) return undefined;
    const isDefinite =
      found.to !== 'weapons' || found.determiner !== undefined || !!found.sides || !!found.mountKind || found.plural;
    if (found.to === 'them' || found.to === 'crew') takeWornIn(cursor);
    return isDefinite && { kind: 'reference', reference: found };
  },
};

const SETTINGS = meanings({
  weighGear: 'personal gear weighed|personal equipment weighed',
  disputedFigures: 'Combat Garage figures',
  fifthWheel: 'fifth wheel|5th wheel',
  left: 'left-hand drive',
  right: 'right-hand drive',
  layout: 'layout',
  reserved: 'reserved cargo',
  division: 'division|for division|AADA division|legal for division',
  unsettled: 'unsettled',
});
const COMPARTMENTS = meanings({ plant: 'plant|power plant|engine', crew: 'crew', cargo: 'cargo' });
const ENTRY = keywords('car|vehicle|design|entry|legal');

function takeSetting(cursor: Cursor): Phrase | undefined | false {
  if (cursor.take(SIX_WHEELS)) return !cursor.plural && { kind: 'setting', setting: { sixWheels: true } };
  const name = cursor.takeWhole(SETTINGS);
  switch (name) {
    case undefined:
      return undefined;
    case 'left':
    case 'right':
      return { kind: 'setting', setting: { driverSide: name } };
    case 'layout': {
      const layout = cursor.bracketed(() =>
        cursor.list(
          () => cursor.take(COMPARTMENTS),
          () => cursor.mark(','),
        ),
      );
      return layout?.length === 3 && new Set(layout).size === 3 && { kind: 'setting', setting: { layout } };
    }
    case 'reserved': {
      cursor.mark(':');
      const reservedCargo = cursor.maybeBracketed(() => {
        const weight = cursor.measure(POUNDS);
        const spaces = cursor.attempt(() => (cursor.joiner(','), cursor.measure(SPACES)));
        return (weight ?? spaces) !== undefined && { weight: weight ?? 0, spaces: spaces ?? 0 };
      });
      return reservedCargo && { kind: 'setting', setting: { reservedCargo } };
    }
    case 'division': {
      cursor.mark(':');
      const division = cursor.number();
      cursor.skip(ENTRY);
      return division !== undefined && { kind: 'setting', setting: { division } };
    }
    case 'unsettled': {
      cursor.mark(':');
      const piece = cursor.peek();
      return piece?.kind === 'quoted' && !!++cursor.at && { kind: 'unsettled', text: piece.text };
    }
    default:
      return { kind: 'setting', setting: { [name]: true } };
  }
}

export const setting: Production = {
  needs: [SETTINGS, SIX_WHEELS],
  read(cursor) {
    cursor.take(THE);
    return takeSetting(cursor);
  },
};
