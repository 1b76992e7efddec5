import { bodyIs, fitsBody, plants, type Body, type Plant } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { newFitting } from '@/lib/design/create';
import { traitsOf } from '@/lib/design/queries';
import { STANDARD_SUSPENSION } from '../grammar/running-gear';
import {
  guess,
  isKind,
  object,
  wordsOf,
  type Mention,
  type MentionOf,
  type Alternative,
  type UnitWork,
  type Work,
} from './work';

/** A size alone means the body's own kind of plant. On a truck an "engine" burns gas. */
function plantFor(body: Body, named: Plant, burns: boolean): Plant {
  const [size, kind] = named.id.split('-');
  if (kind === 'truck' || (kind === 'power' && bodyIs(body, 'truck')))
    return plants.all.find(({ id }) => id === `${size}-truck-${burns ? 'engine' : 'power-plant'}`) ?? named;
  const cycleSized = plants.all.find(({ id }) => id === `${size}-cycle-power-plant`);
  return kind === 'power' && cycleSized && fitsBody(cycleSized, body) ? cycleSized : named;
}

function fitPlant(work: Work, mention: MentionOf<'plant'>): void {
  const { unit, phrase, clause, step } = mention;
  const item = phrase.forCars ? phrase.plant : plantFor(unit.body, phrase.plant, phrase.burns);
  mention.subject = { of: 'plant' };
  const isAgain = unit.unit.plant?.item === item.id && /^(?:the|its) /i.test(wordsOf(clause, step));
  if (isAgain) return;
  if (item.fuel === 'electric' && /\bgas/i.test(wordsOf(clause, step))) object();
  work.give(unit, 'plant');
  if (item !== phrase.plant && !item.truck)
    work.assume(`"${phrase.plant.name}" on ${an(unit.body.name)} is read as the ${item.name}.`);
  const kept = unit.unit.plant && plants.get(unit.unit.plant.item).fuel === item.fuel ? unit.unit.plant.fittings : [];
  unit.unit.plant = { item: item.id, fittings: [...kept, ...phrase.mods.map(({ id }) => work.made(newFitting(id)))] };
}

function fitSuspension(work: Work, { unit, phrase, clause }: MentionOf<'suspension'>): void {
  work.give(unit, 'suspension');
  const option = (value: string): Alternative<string> => ({
    value,
    said: `"Standard suspension" is read as the rulebook's ${value} suspension.`,
  });
  unit.unit.suspension =
    phrase.grade === STANDARD_SUSPENSION
      ? work.choose('standard suspension', [option('improved'), option('light')])
      : phrase.grade;
  if (phrase.active) unit.implied.set('active-suspension', clause);
}

/** A tank's type and size may be said apart, as in "racing tank, 10 gallons". */
function fitTank(work: Work, mention: MentionOf<'tank'>): void {
  const { unit, phrase, before, after, clause, step } = mention;
  mention.subject = { of: 'tank' };
  const completes = (one: MentionOf<'tank'>, other: Mention | undefined): other is MentionOf<'tank'> =>
    isKind(other, 'tank') && !one.phrase.type !== !other.phrase.type && !one.phrase.gallons !== !other.phrase.gallons;
  if (completes(mention, before)) return;
  const { type, gallons } = completes(mention, after)
    ? { type: phrase.type ?? after.phrase.type, gallons: phrase.gallons ?? after.phrase.gallons }
    : phrase;
  if (!gallons) object();
  if (!type)
    guess(
      mention,
      ['economy', 'HD', 'racing', 'duelling'].map((name) => `${gallons}-gal. ${name} tank`),
      { start: step.start, end: Math.min(step.end, clause.end) },
    );
  work.give(unit, 'tank');
  unit.unit.tank = { item: type, gallons };
}

export function fitRunningGear(work: Work, mention: Mention): void {
  const { unit, clause } = mention;
  if (isKind(mention, 'plant')) fitPlant(work, mention);
  else if (isKind(mention, 'suspension')) fitSuspension(work, mention);
  else if (isKind(mention, 'tank')) fitTank(work, mention);
  else if (isKind(mention, 'chassis')) {
    const { grade, sixWheels } = mention.phrase;
    if (grade) work.give(unit, 'chassis');
    unit.unit.chassis = grade ?? unit.unit.chassis;
    if (sixWheels) unit.given.add('six wheels');
  } else if (isKind(mention, 'body') || isKind(mention, 'lead-body')) {
    work.made(unit.unit, 'body');
    for (const id of isKind(mention, 'body') ? mention.phrase.bodywork : []) unit.implied.set(id, clause);
  }
}

export function noteMissingGear(work: Work, { unit, body, given }: UnitWork): void {
  const { choosesChassis, runningGear } = traitsOf(unit);
  if (!given.has('chassis') && choosesChassis) work.assume('No chassis is given; a standard one is assumed.');
  if (!given.has('suspension') && runningGear !== 'fixed')
    work.assume(`No suspension is given for the ${body.name}; ${an(unit.suspension)} one is assumed.`);
}
