/** The passes over a vehicle's clauses: first whatever introduces a part, then whatever describes or refers to one. */
import { accessories } from '@/lib/catalog';
import { newFitting } from '@/lib/design/create';
import { partsOf } from '@/lib/design/parts';
import { crewOf, hasKingpin } from '@/lib/design/queries';
import type { Fitting } from '@/lib/design/schema';
import { listed } from '@/lib/stats/words';
import type { WrittenDetails, Setting } from '../grammar/phrases';
import type { Clause } from '../grammar/steps';
import { struckOut } from '../text/clean';
import { noteAbsences, verify } from './absences';
import { fitArmor } from './armor';
import { completeCrew, introduceHeadcount, introducePerson, learners, teach, teachOwnSkill } from './crew';
import { noteFigures } from './figures';
import { addTriggers, fit } from './fittings';
import { plate } from './plating';
import { joinLinks, linkTo, linkTogether } from './links';
import { load, loadWarhead, settleLoads } from './loads';
import { classify } from './mentions';
import { mentionsIn } from './gathering';
import { mountsNamed, sizeMounts } from './mounts';
import { fitRunningGear, noteMissingGear } from './running-gear';
import { endsMixedCrew, listedWith, subjectOf } from './select';
import { cover } from './shells';
import {
  fitGroup,
  introduceAnother,
  introduceLinked,
  introduceWeapon,
  placeByReference,
  placeThem,
  sharePlaces,
} from './weapons';
import { fitSpare, fitTires, fitWheelArmor } from './wheels';
import { isKind, object, ClauseRefusal, wordsOf, type Mention, type Referent, type UnitWork, type Work } from './work';

function applySetting(
  work: Work,
  unit: UnitWork,
  { division, fifthWheel, sixWheels, layout, driverSide, ...ofDesign }: Setting,
): void {
  const { ruleset } = work;
  Object.assign(work.design, ofDesign);
  Object.assign(unit.unit, layout && { layout }, driverSide && { driverSide });
  if (sixWheels) unit.given.add('six wheels');
  // Every tractor has one.
  if (fifthWheel && unit.body.family !== 'tractor') object();
  if (division !== undefined && division !== ruleset.division)
    work.assume(
      `The text names Division ${division}, but is checked ${ruleset.division === null ? 'with no budget' : `for Division ${ruleset.division}`}.`,
    );
}

/** Equipment under "Options:" is fitted, unless it comes after the price, where it may be only on offer. */
function doubtOffers(work: Work, mentions: readonly Mention[]): void {
  const priced = mentions.findIndex(
    (mention) => isKind(mention, 'figure') && mention.phrase.field === 'cost' && mention.step.joint === 'start',
  );
  for (const { step, clause, phrase } of priced < 0 ? [] : mentions.slice(priced)) {
    if (step.field !== 'options' || phrase.kind === 'figure' || phrase.kind === 'label' || work.objections.has(clause))
      continue;
    work.objections.set(
      clause,
      new ClauseRefusal([
        `Accessories: ${wordsOf(clause, { start: step.start, end: clause.end })}`,
        struckOut(wordsOf(clause, clause)),
      ]),
    );
  }
}

function introduce(work: Work, mention: Mention): void {
  const { unit, clause } = mention;
  if (clause.readAs) work.assume(`"${wordsOf(clause, clause)}" is read as "${clause.readAs}".`);
  if (mention.refers) return;
  if (isKind(mention, 'weapon')) introduceWeapon(work, mention);
  else if (isKind(mention, 'another')) introduceAnother(mention);
  else if (isKind(mention, 'person')) introducePerson(work, mention);
  else if (isKind(mention, 'mount'))
    mention.subject = { of: 'mounts', mounts: mountsNamed(work, unit, mention.phrase.mount) };
  else if (isKind(mention, 'absence')) noteAbsences(mention);
  else if (isKind(mention, 'setting')) applySetting(work, unit, mention.phrase.setting);
  else if (isKind(mention, 'custom'))
    unit.unit.customParts.push(work.made({ ...mention.phrase.part, id: work.nextId('x') }));
  else fitRunningGear(work, mention);
}

/** All of a unit that does not wait on references. */
function assemble(work: Work, unit: UnitWork, mentions: readonly Mention[], all: readonly Mention[]): void {
  const isTires = (mention: Mention): boolean => isKind(mention, 'tires') && !mention.phrase.spare;
  const shod = (other: UnitWork): boolean => all.some((mention) => mention.unit === other && isTires(mention));
  noteFigures(work, unit, mentions);
  if (!work.changing) {
    fitArmor(work, unit, mentions);
    noteMissingGear(work, unit);
  }
  const tires = mentions.filter((mention) => isKind(mention, 'tires')).filter(isTires);
  if (tires.length > 0 || !work.changing)
    fitTires(
      work,
      unit,
      tires,
      unit === work.units[0] ? work.units.slice(1).filter((other) => !shod(other)).length : 0,
    );
  for (const mention of mentions) {
    const reference = isKind(mention, 'reference') ? mention.phrase.reference : mention.refers;
    if (isKind(mention, 'headcount')) work.about(mention.clause, () => introduceHeadcount(work, mention));
    else if (isKind(mention, 'reference') && reference?.to === 'them')
      work.about(mention.clause, () => placeThem(work, mention));
    else if (reference?.to === 'weapons' && !mention.continues)
      work.about(mention.clause, () => placeByReference(work, mention, reference));
  }
  completeCrew(work, unit);
  const fresh = (): typeof unit.groups =>
    unit.groups.filter(({ mention }) => mentions.some(({ step }) => step === mention.step));
  for (const group of fresh()) work.about(group.mention.clause, () => introduceLinked(work, group));
  sharePlaces(work, unit);
  for (const group of fresh()) work.about(group.mention.clause, () => fitGroup(work, group));
}

/** Said of one alone, as in "driver and gunner (each with …)", "each" takes in those listed with it. */
function shareWithListed(work: Work, mention: Mention): void {
  const { subject } = mention;
  if (subject?.of !== 'weapons' && subject?.of !== 'crew') return;
  if (endsMixedCrew(mention)) object();
  const isOne = (subject.of === 'weapons' ? subject.guns : subject.people).length === 1;
  const meant = isOne ? listedWith(work, mention, false) : subject;
  if (meant.of === 'weapons' || meant.of === 'crew') mention.subject = { ...meant, each: true };
}

const saysEach = ({ phrase }: Mention): boolean =>
  'each' in phrase && !!phrase.each && !('spots' in phrase && phrase.spots) && phrase.kind !== 'person';

/** What is said of weapons or people beside their name or after it, apart from their number and place. */
function applyDetails(work: Work, subject: Mention, details: WrittenDetails): void {
  const said = subject.subject;
  if (details.each) shareWithListed(work, subject);
  const { spinal, trigger, adjectives, link, linkedTo, spots, times } = details;
  if (said?.of !== 'weapons') {
    if (spinal ?? trigger ?? link ?? linkedTo ?? times ?? (said?.of !== 'fitting' && spots)) object();
    return;
  }
  if (times && isKind(subject, 'reference') && subject.phrase.reference.to === 'them') object();
  for (const { weapon } of said.guns) {
    weapon.spinal ||= !!spinal;
    for (const { id } of adjectives ?? []) weapon.fittings.push(work.made({ item: id, count: 1 }));
  }
  linkTogether(work, subject, said.guns, details);
  if (trigger) work.later.push([subject.clause, () => addTriggers(work, said.guns, trigger.side)]);
  if (linkedTo) work.later.push([subject.clause, () => linkTo(work, subject, said.guns, linkedTo)]);
}

/** What is said of "the MG and the RL" is said of both. */
function withThoseBefore({ before, step, clause, children }: Mention, subject: Referent): Referent {
  const isListed = before?.refers && before.children.length === 0 && before.clause === clause && step.joint === 'and';
  if (!isListed || children[0]?.step.joint !== 'verb' || subject.of !== 'weapons' || before.subject?.of !== 'weapons')
    return subject;
  return { ...subject, guns: [...before.subject.guns, ...subject.guns] };
}

function describe(work: Work, mention: Mention): void {
  const { unit, host } = mention;
  if (mention.continues) return;
  const reference = isKind(mention, 'reference') ? mention.phrase.reference : mention.refers;
  if (reference) mention.subject = withThoseBefore(mention, subjectOf(work, mention, reference));
  if (isKind(mention, 'weapon') && !mention.phrase.fake) {
    if (mention.phrase.shot && mention.subject?.of === 'weapons')
      loadWarhead(mention.subject.guns, mention.phrase.shot);
    applyDetails(work, mention, mention.phrase.details);
  } else if (isKind(mention, 'details')) {
    // "Linked" alone, after other parts, is said of the last weapons.
    applyDetails(
      work,
      host ?? unit.groups.findLast((group) => group.mention.step.start < mention.step.start)?.mention ?? object(),
      mention.phrase.details,
    );
  } else if (isKind(mention, 'fitting')) fit(work, mention);
  else if (isKind(mention, 'load')) load(work, mention);
  else if (isKind(mention, 'plating')) plate(work, mention);
  else if (isKind(mention, 'shell')) cover(work, mention);
  else if (isKind(mention, 'skill')) teach(learners(mention), mention.phrase.skill, mention.phrase.level);
  else if (isKind(mention, 'tires') && mention.phrase.spare) fitSpare(work, mention);
  else teachOwnSkill(mention);
  const size =
    mention.subject?.of === 'weapons'
      ? mention.subject.guns.length
      : mention.subject?.of === 'crew'
        ? mention.subject.people.length
        : 0;
  if (size === 1 && mention.children.some(saysEach)) shareWithListed(work, mention);
}

function completeUnit(work: Work, source: UnitWork): void {
  const { unit, body, implied, given } = source;
  for (const [id, clause] of [...implied].reverse()) {
    if (unit.fittings.some(({ item }) => item === id)) continue;
    const fitting = newFitting(id);
    unit.fittings.unshift(fitting);
    if (clause) work.origins.push({ part: fitting, clause });
  }
  implied.clear();
  if (body.family === 'semi-trailer' && !hasKingpin(unit) && !given.has('no kingpin')) {
    unit.fittings.push(newFitting('standard-kingpin'));
    work.assume('No kingpin is listed; a standard one is assumed.');
  }
}

/** Adds what some clauses say to the design. It stops after the first pass that meets an objection, as the rest would build on it. */
export function extend(work: Work, clauses: readonly Clause[], first: UnitWork): void {
  const mentions = mentionsIn(work, clauses, first);
  const each = (step: (work: Work, mention: Mention) => void): void =>
    mentions.forEach((mention) => work.about(mention.clause, () => step(work, mention)));
  const passes = [
    () => (doubtOffers(work, mentions), classify(work, mentions)),
    () => each(introduce),
    () =>
      work.units.forEach((unit) =>
        assemble(
          work,
          unit,
          mentions.filter((mention) => mention.unit === unit),
          mentions,
        ),
      ),
    () => {
      each(describe);
      fitWheelArmor(
        work,
        mentions.filter((mention) => isKind(mention, 'wheel-armor')),
      );
      for (const unit of work.units) completeUnit(work, unit);
    },
    () => {
      for (const [clause, step] of work.later.splice(0)) work.about(clause, step);
      joinLinks(
        work,
        mentions.filter((mention) => isKind(mention, 'link')),
      );
      for (const gun of work.guns) work.about(gun.group.mention.clause, () => settleLoads(work, gun));
      for (const unit of work.units) sizeMounts(work, unit);
      each(verify);
    },
  ];
  for (const pass of passes) if (work.objections.size === 0) pass();
}

function settleGear(work: Work): void {
  const { design, ruleset } = work;
  const weighs = ({ item }: Fitting): boolean =>
    accessories.get(item).ge !== undefined && accessories.get(item).weight > 0;
  if (design.weighGear || !crewOf(design).some(({ fittings }) => fittings.some(weighs))) return;
  if (ruleset.weighGear) return work.assume('Personal gear is weighed, as these rules require.');
  design.weighGear = work.choose('gear', [
    { value: false, said: 'Personal gear is read as weighing nothing, as is usual.' },
    { value: true, said: 'Personal gear is read as counting toward the weight, under the optional rule.' },
  ]);
}

function settleDisputes(work: Work): void {
  const { design } = work;
  const names = new Set(partsOf(design).flatMap(({ item }) => (item.disputed ? [item.name] : [])));
  if (design.disputedFigures || names.size === 0) return;
  const dispute = `The sources disagree on the ${listed([...names])}`;
  design.disputedFigures = work.choose('disputed', [
    { value: false, said: `${dispute}; our catalog's figure is used.` },
    { value: true, said: `${dispute}; Combat Garage's higher figure is used.` },
  ]);
}

/** The open points that are of the whole design. */
export function conclude(work: Work): void {
  settleGear(work);
  settleDisputes(work);
}
