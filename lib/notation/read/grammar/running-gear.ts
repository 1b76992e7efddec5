import {
  accessories,
  bodies,
  bodyIs,
  chassisTypes,
  fitsBody,
  plants,
  suspensions,
  tanks,
  traitsOfBody,
  type Body,
  type Item,
  type Plant,
} from '@/lib/catalog';
import { LIMITS } from '@/lib/design/limits';
import { Cursor } from '../cursor';
import { newUnitDraft, type UnitDraft } from '../draft';
import { itemLexicon, keywords, meanings } from '../lexicon';
import { AND, ARMOR, endsClause, takeGap, takeNamed, wholeIn } from './common';
import { IGNORE, type Production, type State } from './production';

const BODIES = itemLexicon(bodies.all, (name) =>
  ['$&', '$2 $1 $3', '$2 $3, $1', '$2 $3 ($1)'].map((order) => name.replace(/^(Reversed) (.*) (Trike)$/, order)),
);
const BODY_NOUN = keywords('body|frame|car');
const BODYWORK = meanings({
  streamlining: 'streamlined',
  'sloped-armor': 'sloped',
  'carbon-aluminum-frame': 'CA frame|CA|carbon-aluminum',
});

export interface BodyPhrase {
  readonly body: Body;
  readonly bodywork: string[];
}

/** "15' Van" is a carrier behind a ten-wheeler's cab, and otherwise a trailer. */
export function takeBody(cursor: Cursor, after?: Body): BodyPhrase | undefined {
  if (!cursor.sees(BODIES) && !cursor.sees(BODYWORK)) return undefined;
  return cursor.attempt(() => {
    const bodywork = cursor.repeat(() => cursor.take(BODYWORK));
    const end = cursor.at + cursor.phraseLength();
    const carrier =
      after?.family === 'ten-wheeler'
        ? cursor.followedBy(
            () => cursor.take(BODIES, ({ family }) => family === 'carrier'),
            () => cursor.at === end,
          )
        : undefined;
    const body = carrier ?? cursor.take(BODIES);
    if (cursor.plural) return undefined;
    cursor.attempt(() => cursor.take(BODY_NOUN) && cursor.peek()?.text !== 'armor');
    return body && { body, bodywork };
  });
}

export function isAttachable(body: Body): boolean {
  const { attachesTo, towed } = traitsOfBody(body);
  return !!attachesTo || !!towed;
}

function turnTo(state: State, unit: UnitDraft): void {
  state.unit = unit;
  state.subject = state.section = state.openMounts = state.openSide = undefined;
}

/** A sidecar, a carrier or a trailer, which begins a unit of its own. */
export const attachedUnit: Production = (cursor, state) => {
  const from = cursor.at;
  const phrase = takeBody(cursor, state.unit.body);
  if (!phrase || !isAttachable(phrase.body)) return undefined;
  // In "heavy cycle with heavy sidecar, …" the parts that follow are still the cycle's.
  const inPassing = from < 3 && phrase.body.family === 'sidecar' && !state.unit.suspension && !state.unit.plant;
  return () => {
    const unit = { ...newUnitDraft(phrase.body), implied: phrase.bodywork };
    state.draft.units.push(unit);
    turnTo(state, inPassing ? state.unit : unit);
  };
};

const UNIT_NOUNS = meanings({ sidecar: 'sidecar', trailer: 'trailer' });
const NONE = keywords('none');

/** "Sidecar:" or "Trailer armor", for a unit that was named before. */
export const unitHeading: Production = (cursor, state) => {
  const noun = cursor.take(UNIT_NOUNS);
  if (!noun || (cursor.peek()?.kind === 'word' && !cursor.sees(ARMOR))) return undefined;
  takeGap(cursor);
  if (cursor.take(NONE) || takeBody(cursor.fork(), state.unit.body)) return IGNORE;
  const named = state.draft.units.findLast(({ body }) => body.family.endsWith(noun));
  return named && (() => turnTo(state, named));
};

export const CHASSIS = keywords('chassis|chas');
const CHASSIS_GRADES = itemLexicon(chassisTypes.all);
const SIX_WHEELS = keywords('6-wheel|6-wheeled|6-wheeler');

/** Nothing but a chassis is just "extra-heavy". */
function takeBareGrade(cursor: Cursor): { grade: Item; sixWheels?: true } | undefined {
  const grade = cursor.take(CHASSIS_GRADES, ({ id }) => id === 'extra-heavy');
  return grade && endsClause(cursor) ? { grade } : undefined;
}

export const chassis: Production = (cursor, { unit }) => {
  const phrase =
    takeNamed(cursor, CHASSIS, () => {
      const before = cursor.take(SIX_WHEELS);
      const grade = cursor.take(CHASSIS_GRADES);
      const sixWheels = before ?? cursor.take(SIX_WHEELS);
      return grade || sixWheels ? { grade, sixWheels } : undefined;
    }) ?? takeBareGrade(cursor);
  if (!phrase || (phrase.grade && unit.chassis)) return undefined;
  // "Heavy chassis and suspension".
  const alike = phrase.grade?.id !== 'standard' && suspensions.all.find(({ id }) => id === phrase.grade?.id);
  const shared =
    alike &&
    !unit.suspension &&
    cursor.attempt(() => cursor.take(AND) && cursor.take(SUSPENSION) && endsClause(cursor));
  return () => {
    if (shared) unit.suspension = alike.id;
    unit.chassis ??= phrase.grade?.id;
    unit.sixWheels ??= phrase.sixWheels;
  };
};

export const SUSPENSION = keywords('suspension');
const ACTIVE = keywords('active');
const USUAL = keywords('standard|normal|regular');
const SUSPENSION_GRADES = itemLexicon(suspensions.all);

/** Combat Garage's name for an improved suspension, and the rulebook's for a light one. */
export const STANDARD_SUSPENSION = 'standard';

export const suspension: Production = (cursor, { unit }) => {
  const phrase = takeNamed(cursor, SUSPENSION, () => {
    const before = cursor.take(ACTIVE);
    const id = cursor.take(SUSPENSION_GRADES)?.id ?? (cursor.take(USUAL) && STANDARD_SUSPENSION);
    return id && { id, active: before ?? cursor.take(ACTIVE) };
  });
  if (!phrase || unit.suspension) return undefined;
  return () => {
    unit.suspension = phrase.id;
    if (phrase.active) unit.implied.push('active-suspension');
  };
};

export const PLANT_NOUN = keywords('power plant|plant|PP|electric|engine|motor|gas|gasoline|IC|ICE');
const PLANT_SIZES = itemLexicon(plants.all, (name) => {
  const size = name.replace(/ (power plant|PP|engine)$/i, '');
  return [size, size.replace(/ cid$/, ' cu. in.'), ...(/^Regular/.test(size) ? ['Regular'] : [])];
});
const FOR_CARS = keywords('car');
const FOR_TRIKES = keywords('trike');
const PLANT_MODS = itemLexicon(accessories.all.filter(({ hosts }) => hosts.includes('plant')));

/** A size alone means the body's own kind of plant. On a truck an "engine" burns gas. */
function plantFor(body: Body, named: Plant, nouns: readonly string[]): Plant {
  const [size, kind] = named.id.split('-');
  if (kind === 'truck' || (kind === 'power' && bodyIs(body, 'truck'))) {
    const gas = nouns.some((noun) => noun === 'engine' || noun.startsWith('gas')) && !nouns.includes('electric');
    return plants.all.find(({ id }) => id === `${size}-truck-${gas ? 'engine' : 'power-plant'}`) ?? named;
  }
  const cycleSized = plants.all.find(({ id }) => id === `${size}-cycle-power-plant`);
  return kind === 'power' && cycleSized && fitsBody(cycleSized, body) ? cycleSized : named;
}

export const plant: Production = (cursor, state) => {
  const { unit, draft } = state;
  const leads = cursor.repeat(() => cursor.take(PLANT_NOUN)).length > 0;
  const gap = leads && takeGap(cursor);
  const mods = cursor.repeat(() => cursor.take(PLANT_MODS));
  const named = cursor.take(PLANT_SIZES);
  if (!named || unit.plant) return undefined;
  const labelled = gap || (leads && endsClause(cursor));
  const forCars = cursor.take(FOR_CARS);
  cursor.take(FOR_TRIKES);
  const nouns = cursor.repeat(() => cursor.take(PLANT_NOUN) && cursor.peek()?.text !== 'tank' && cursor.peek(-1)?.text);
  if (!labelled && nouns.length === 0 && named.fuel === 'electric' && !named.id.startsWith('thundercat'))
    return undefined;
  const item = forCars ? named : plantFor(unit.body, named, nouns);
  return (span) => {
    if (item !== named && !item.truck)
      draft.assumptions.push(`"${named.name}" on a ${unit.body.name} is read as the ${item.name}.`);
    state.subject = unit.plant = {
      type: 'plant',
      item,
      fittings: mods.map(({ id }) => ({ item: id, count: 1, span })),
    };
  };
};

export const TANK_NOUN = keywords('tank|gas tank|fuel tank');
const TANK_TYPES = itemLexicon(tanks.all, (name) => [name.replace(/ tank$/i, '')]);
const GALLONS = keywords('gallon');

export const tank: Production = (cursor, state) => {
  const takeSize = (): number | undefined =>
    cursor.maybeBracketed(() => wholeIn(cursor.measure(GALLONS), 1, LIMITS.count));
  const phrase = takeNamed(cursor, TANK_NOUN, () => {
    const [before, type, after] = [takeSize(), cursor.take(TANK_TYPES), takeSize()];
    return type && { item: type.id, gallons: before ?? after };
  });
  const gallons = phrase && (phrase.gallons ?? takeSize());
  if (!phrase || !gallons || state.unit.tank) return undefined;
  return () => {
    state.unit.tank = { item: phrase.item, gallons };
    state.subject = { type: 'tank' };
  };
};

const NO_KINGPIN = keywords('no kingpin');

export const noKingpin: Production = (cursor, { unit }) => cursor.take(NO_KINGPIN) && (() => (unit.noKingpin = true));

const FIFTH_WHEEL = keywords('fifth wheel|5th wheel');

/** Every tractor has one. On anything else it is unread, and is not five of something. */
export const fifthWheel: Production = (cursor, { unit, draft }) =>
  cursor.take(FIFTH_WHEEL) && (unit.body.family === 'tractor' ? IGNORE : (span) => draft.unread.push(span));

const LAYOUT = keywords('layout');
const COMPARTMENT_WORDS = meanings({ plant: 'plant|power plant|engine', crew: 'crew', cargo: 'cargo' });
const DRIVE = meanings({ left: 'left-hand drive', right: 'right-hand drive' });

export const layout: Production = (cursor, { unit }) => {
  const side = cursor.take(DRIVE);
  if (side) return () => (unit.driverSide = side);
  if (!cursor.take(LAYOUT) || !cursor.mark('(')) return undefined;
  const order = cursor.list(
    () => cursor.take(COMPARTMENT_WORDS),
    () => cursor.mark(','),
  );
  return order.length === 3 && new Set(order).size === 3 && cursor.mark(')') && (() => (unit.layout = order));
};
