import { accessories, bodies, chassisTypes, plants, suspensions, tanks, type Accessory } from '@/lib/catalog';
import type { Cursor } from '../text/cursor';
import { itemLexicon, keywords, meanings } from '../text/lexicon';
import type { BodyPhrase, Production } from './phrases';
import { ARMOR, atMark, inAnyOrder, OF, PLANT_NOUN, takeWholeNumber, TANK_NOUN, THE } from './words';

export const BODIES = itemLexicon(bodies.all, (name) =>
  ['$&', '$2 $1 $3', '$2 $3, $1', '$2 $3 ($1)'].map((order) => name.replace(/^(Reversed) (.*) (Trike)$/, order)),
);
const BODY_NOUN = keywords('body|frame|car|shell|body style|sedan body');
const BODYWORK = meanings({
  streamlining: 'streamlined',
  'sloped-armor': 'sloped',
  'carbon-aluminum-frame': 'CA frame|CA|carbon-aluminum|CA-framed',
});

export function takeBody(cursor: Cursor): BodyPhrase | undefined {
  if (!cursor.sees(BODIES) && !cursor.sees(BODYWORK)) return undefined;
  return cursor.attempt(() => {
    const bodywork = cursor.repeat(() => cursor.take(BODYWORK));
    const named = cursor.takeAll(BODIES);
    if (cursor.plural) return undefined;
    cursor.attempt(() => cursor.peek()?.breaks === 0 && cursor.take(BODY_NOUN) && !cursor.sees(ARMOR));
    return named && { kind: 'body', bodies: named, bodywork };
  });
}

/** Stands for the body that a vehicle begins with, whose words have been read already. */
export const LEAD_BODY = '\0body';
const PRAISE = keywords(
  'basic|plain|simple|standard|stock|regular|ordinary|little|nice|nasty|mean|cheap|humble|trusty|good old|old|new|big|fast|tough|solid|typical',
);

export const leadBody: Production = {
  read(cursor) {
    void (cursor.word('on') || cursor.word('in'));
    takeArticle(cursor);
    cursor.skip(PRAISE);
    return cursor.word(LEAD_BODY) && { kind: 'lead-body' };
  },
};

export const body: Production = {
  needs: [BODIES],
  read(cursor) {
    cursor.take(THE);
    // "F1" is a point of front armor.
    return cursor.peek()?.text !== 'f' && takeBody(cursor);
  },
};

const UNIT_NOUNS = meanings({ sidecar: 'sidecar', trailer: 'trailer', carrier: 'carrier', lead: 'cycle|tractor|cab' });

/** "Sidecar:", "the trailer has" or "Trailer armor", for a unit that was named before. */
export const unitLabel: Production = {
  needs: [UNIT_NOUNS],
  read(cursor) {
    cursor.take(THE);
    const noun = cursor.takeWhole(UNIT_NOUNS);
    const leads =
      atMark(cursor) || cursor.sees(ARMOR) || /^(?:has|is|carries|mounts|gets|holds)$/.test(cursor.peek()?.text ?? '');
    return noun && leads && { kind: 'unit-label', noun };
  },
};

/** "A", "the" or a list's "1 x", before a part that a vehicle has one of. */
function takeArticle(cursor: Cursor): void {
  void (
    cursor.take(THE) ??
    cursor.attempt(
      () =>
        cursor.word('1') &&
        (cursor.word('x') || cursor.mark('×') || (cursor.peek()?.kind === 'word' && !cursor.sees(GALLONS))),
    )
  );
}

export const CHASSIS = keywords('chassis', true);
const CHASSIS_GRADES = itemLexicon(chassisTypes.all);
export const SIX_WHEELS = keywords('6-wheel|6-wheeled|6-wheeler');

export const chassis: Production = {
  needs: [CHASSIS, CHASSIS_GRADES],
  read(cursor, field) {
    void (cursor.word('on') || cursor.word('in'));
    takeArticle(cursor);
    let [grade, sixWheels]: [string | undefined, true | undefined] = [undefined, undefined];
    inAnyOrder(
      cursor,
      () => (grade = cursor.take(CHASSIS_GRADES)?.id),
      () => (sixWheels = cursor.take(SIX_WHEELS)),
    );
    if (!grade && !sixWheels) return undefined;
    const noun = cursor.attempt(() => cursor.take(CHASSIS) && cursor.peek()?.text !== ':');
    // Nothing but a chassis is just "extra-heavy".
    const named =
      noun || field === 'chassis' || (grade === 'extra-heavy' && (atMark(cursor) || cursor.peek()?.text === LEAD_BODY));
    return named && { kind: 'chassis', grade, sixWheels: !!sixWheels };
  },
};

export const SUSPENSION = keywords('suspension', true);
const ACTIVE = keywords('active');
const USUAL = keywords('standard|normal|regular');
const SUSPENSION_GRADES = itemLexicon(suspensions.all, (name) => [
  name,
  ...({ 'Off-Road': ['O/R'], Heavy: ['H'], Improved: ['I'] }[name] ?? []),
]);

/** Combat Garage's name for an improved suspension, and the rulebook's for a light one. */
export const STANDARD_SUSPENSION = 'standard';

export const suspension: Production = {
  needs: [SUSPENSION],
  fields: ['suspension'],
  read(cursor, field) {
    cursor.word('on');
    takeArticle(cursor);
    let [grade, active]: [string | undefined, true | undefined] = [undefined, undefined];
    inAnyOrder(
      cursor,
      () => (grade = cursor.take(SUSPENSION_GRADES)?.id ?? (cursor.take(USUAL) && STANDARD_SUSPENSION)),
      () => (active = cursor.maybeBracketed(() => (cursor.joiner('/+'), cursor.take(ACTIVE)))),
    );
    const noun = cursor.attempt(() => cursor.take(SUSPENSION) && cursor.peek()?.text !== ':');
    return grade !== undefined && (noun || field === 'suspension') && { kind: 'suspension', grade, active: !!active };
  },
};

const PLANT_SIZES = itemLexicon(plants.all, (name) => {
  const size = name.replace(/ (power plant|PP|engine)$/i, '');
  const units = ['cu. in.', 'cubic inch', 'c.i.d.'].map((unit) => size.replace(/ cid$/, ` ${unit}`));
  return [size, ...units, ...(/^Regular/.test(size) ? ['Regular'] : [])];
});
const FOR_CARS = keywords('car');
const FOR_TRIKES = keywords('trike');
const PLANT_MODS = itemLexicon(accessories.all.filter(({ hosts }) => hosts.includes('plant')));

export const plant: Production = {
  needs: [PLANT_SIZES],
  read(cursor, field) {
    takeArticle(cursor);
    const nouns: string[] = [];
    const takeNouns = (): unknown =>
      cursor.repeat(
        () =>
          cursor.take(PLANT_NOUN) &&
          !/^(?:tank|:)$/.test(cursor.peek()?.text ?? '') &&
          nouns.push(cursor.peek(-1)?.text ?? ''),
      );
    const mods: Accessory[] = cursor.repeat(() => cursor.take(PLANT_MODS));
    takeNouns();
    const named = cursor.take(PLANT_SIZES);
    if (!named) return undefined;
    const forCars = !!cursor.take(FOR_CARS);
    cursor.take(FOR_TRIKES);
    takeNouns();
    const isObvious = named.fuel === 'gas' || named.id.startsWith('thundercat');
    if (field !== 'plant' && nouns.length === 0 && !isObvious) return undefined;
    const burns = nouns.some((noun) => /^(?:engine|gas|burner)/.test(noun)) && !nouns.includes('electric');
    return { kind: 'plant', plant: named, burns, forCars, mods };
  },
};

const TANK_TYPES = itemLexicon(tanks.all, (name) => [name.replace(/ tank$/i, '')]);
const GALLONS = keywords('gallon');
const FUEL = keywords('gas|fuel|gasoline');

export const tank: Production = {
  needs: [TANK_NOUN, GALLONS],
  fields: ['tank'],
  read(cursor, field) {
    takeArticle(cursor);
    let [type, gallons, noun]: [string | undefined, number | undefined, true | undefined] = [
      undefined,
      undefined,
      undefined,
    ];
    const size = (): number | undefined | false => {
      const value = takeWholeNumber(cursor);
      const named = cursor.take(GALLONS);
      cursor.attempt(() => cursor.take(OF) && cursor.take(FUEL));
      return !!named && value;
    };
    inAnyOrder(
      cursor,
      () => (gallons = cursor.maybeBracketed(size)),
      () => (type = cursor.take(TANK_TYPES)?.id),
      () => (noun = cursor.attempt(() => cursor.take(TANK_NOUN) && cursor.peek()?.text !== ':')),
    );
    return (
      (gallons !== undefined || (type !== undefined && (noun || field === 'tank'))) && { kind: 'tank', type, gallons }
    );
  },
};
