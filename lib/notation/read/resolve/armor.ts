import { armorLocationsOf, FACINGS, facingOfLocation, isBed, type ArmorLayer, type ArmorLocation } from '@/lib/catalog';
import { setArmor } from '@/lib/design/edits';
import { listed } from '@/lib/stats/words';
import type { ArmorPhrase } from '../grammar/phrases';
import { isKind, object, type Mention, type MentionOf, type UnitWork, type Work } from './work';

type Given = Map<ArmorLocation, Set<ArmorLayer>>;

const COMPOSITE: readonly ArmorLayer[] = ['metal', 'plastic'];

function layersIn({ types, composite }: ArmorPhrase): readonly ArmorLayer[] | undefined {
  return composite && (types?.length ?? 0) < 2 ? COMPOSITE : types?.map(({ layer }) => layer);
}

/** The layers that some figures stand for, in their written order. */
function layersOf(figures: readonly number[], heading: readonly ArmorLayer[] | undefined): readonly ArmorLayer[] {
  if (figures.length === heading?.length) return heading;
  return figures.length === 2 ? COMPOSITE : figures.length === 1 ? ['plastic'] : object();
}

function sidesOf({ phrase, before, unit: { body } }: MentionOf<'armor'>, given: Given): readonly ArmorLocation[] {
  const { sides = [], shortSides } = phrase;
  const all = armorLocationsOf(body).filter((location) => !isBed(location));
  if (sides === 'all') return all;
  if (sides === 'rest') return all.filter((location) => !given.has(location));
  if (shortSides && !body.halves) return shortSides.length === sides.length ? shortSides : object();
  // "Bed F 25, B 25".
  const [bed] =
    isKind(before, 'armor') && Array.isArray(before.phrase.sides) ? (before.phrase.sides as ArmorLocation[]) : [];
  return (bed === 'bed' || bed === 'upper-bed') && sides.join() === 'back' && given.has('back')
    ? [`${bed}-back`]
    : sides;
}

function record(
  work: Work,
  { unit }: UnitWork,
  given: Given,
  sides: readonly ArmorLocation[],
  figures: readonly number[],
  heading?: readonly ArmorLayer[],
): void {
  for (const side of sides) {
    const taken = given.get(side) ?? new Set();
    layersOf(figures, heading).forEach((layer, at) => {
      if (taken.has(layer)) object();
      setArmor(unit, side, layer, figures[at] ?? 0);
      given.set(side, taken.add(layer));
    });
  }
  work.made(unit, 'armor');
}

/** Figures with no sides are in the rulebook's order, if there is one for each. One alone, before the list, is its total. */
function recordInOrder(
  work: Work,
  source: UnitWork,
  given: Given,
  bare: readonly MentionOf<'armor'>[],
  heading?: readonly ArmorLayer[],
): void {
  const [first] = bare;
  const written = isKind(first?.before, 'armor') ? first.before.phrase.order : undefined;
  const order = written ?? armorLocationsOf(source.body);
  const columns =
    bare.length === 1
      ? (first?.phrase.figures ?? []).map((figure) => [figure])
      : bare.map(({ phrase }) => phrase.figures ?? []);
  for (const { clause } of bare) {
    work.about(clause, () => {
      if (
        columns.length === 1 &&
        given.size > 0 &&
        !isKind(first?.before, 'figure') &&
        !(isKind(first?.before, 'armor') && first.before.phrase.figures)
      )
        source.stated.armorPoints ??= columns[0]?.[0];
      else if (columns.length !== order.length) object();
      else if (clause === first?.clause) {
        order.forEach((side, at) => record(work, source, given, [side], columns[at] ?? [], heading));
        if (!written) work.assume(`Armor with no side letters is read in the rulebook's order: ${order.join(', ')}.`);
      }
    });
  }
}

/** A long body whose armor is given for six sides, as a car's is. */
function coverBackHalves(work: Work, { unit, body }: UnitWork, given: Given): void {
  const backs = armorLocationsOf(body).filter((location) => location.endsWith('-back') && !isBed(location));
  if (backs.some((back) => given.has(back)) || !backs.some((back) => given.has(facingOfLocation(back)))) return;
  const lead = `The ${body.name}'s armor is not given by halves`;
  const repeated = work.choose(`halves ${body.id}`, [
    { value: true, said: `${lead}; each figure is read as covering both halves of its side.` },
    { value: false, said: `${lead}; the back halves are read as bare.` },
  ]);
  for (const back of repeated ? backs : []) unit.armor.points[back] = { ...unit.armor.points[facingOfLocation(back)] };
}

/** A paste that was cut off before its armor would otherwise pass for a light, cheap and legal car. */
function noteBareSides(work: Work, { body, given: said }: UnitWork, given: Given): void {
  const sides = armorLocationsOf(body).filter(
    (location) => location === facingOfLocation(location) && !isBed(location),
  );
  const bare = sides.filter((side) => !given.has(side));
  if (said.has('no armor') || bare.length === 0) return;
  work.assume(
    `No armor is given for the ${bare.length === sides.length ? body.name : listed(bare, 'or')}; none is assumed.`,
  );
}

/** Adds points, or takes them off, as evenly as the sides allow. */
export function spreadArmor(
  { unit }: UnitWork,
  sides: readonly ArmorLocation[],
  layer: ArmorLayer,
  points: number,
): void {
  const at = (side: ArmorLocation): number => unit.armor.points[side]?.[layer] ?? 0;
  let left = points;
  (points < 0 ? sides.toSorted((a, b) => at(a) - at(b)) : sides).forEach((side, index) => {
    const share = Math.max(-at(side), Math.ceil(left / (sides.length - index)));
    setArmor(unit, side, layer, at(side) + share);
    left -= share;
  });
  if (left !== 0) object();
}

/** "Front: MG, 20 points of armor". */
function platedSides({ host }: Mention): ArmorLocation[] {
  return isKind(host, 'spot-label')
    ? host.phrase.spots.map(({ side }) => FACINGS.find((facing) => facing === side) ?? object())
    : [];
}

export function fitArmor(work: Work, source: UnitWork, mentions: readonly Mention[]): void {
  const { unit } = source;
  const phrases = mentions.filter((mention) => isKind(mention, 'armor'));
  const given: Given = new Map();
  const totals = new Map<string, MentionOf<'armor'>>();
  const typed = new Set<ArmorLayer>();
  // A type that comes after the figures, as in "F20 R10 … (fireproof)", is theirs.
  let heading = phrases.map(({ phrase }) => (phrase.figures ? undefined : layersIn(phrase))).find(Boolean);
  const isGeneral = ({ phrase }: MentionOf<'armor'>): boolean => phrase.sides === 'rest';
  for (const mention of [...phrases.filter((one) => !isGeneral(one)), ...phrases.filter(isGeneral)]) {
    work.about(mention.clause, () => {
      const { phrase, clause } = mention;
      for (const { layer, id } of phrase.types ?? []) {
        if (typed.has(layer) && unit.armor[layer] !== id && id !== layer) object();
        if (id !== layer || !typed.has(layer)) unit.armor[layer] = id;
        if (id !== layer) typed.add(layer);
      }
      if (phrase.sloped) source.implied.set('sloped-armor', clause);
      if (phrase.total !== undefined) totals.set(layersIn(phrase)?.join() ?? '', mention);
      if (!phrase.figures) return void ((heading = layersIn(phrase) ?? heading), work.made(unit, 'armor'));
      if (phrase.misscanned)
        work.assume(
          `The ${String(phrase.sides)} armor has a letter for a digit, and is read as ${phrase.figures.join()}.`,
        );
      const [sides, { figures = [] }, layers] = [
        phrase.sides ? sidesOf(mention, given) : [],
        phrase,
        layersIn(phrase) ?? heading,
      ];
      // "24/16/16/20 (F/R/L/B)" has one figure for each side.
      const isOneEach = figures.length > 2 && figures.length === sides.length;
      sides.forEach((side, at) =>
        record(work, source, given, [side], isOneEach ? figures.slice(at, at + 1) : figures, layers),
      );
    });
  }
  for (const mention of mentions) {
    if (isKind(mention, 'plating') && isKind(mention.host, 'spot-label'))
      work.about(mention.clause, () =>
        record(
          work,
          source,
          given,
          mention.phrase.material ? object() : platedSides(mention),
          [mention.phrase.points],
          heading,
        ),
      );
  }
  recordInOrder(
    work,
    source,
    given,
    phrases.filter(({ phrase }) => phrase.figures && !phrase.sides),
    heading,
  );
  coverBackHalves(work, source, given);

  const whole = totals.get('');
  const counted = whole ? [whole] : [...totals.values()];
  if (counted.length > 0) source.stated.armorPoints = counted.reduce((sum, { phrase }) => sum + (phrase.total ?? 0), 0);
  // The word alone, with no figure anywhere, means that they went to something else.
  if (given.size + counted.length === 0)
    for (const { clause, step } of phrases) if (step.joint === 'next') work.about(clause, object);
  if (given.size > 0 || counted.length === 0) return noteBareSides(work, source, given);
  for (const { phrase, clause } of counted) {
    work.about(clause, () => {
      spreadArmor(
        source,
        armorLocationsOf(source.body),
        (layersIn(phrase) ?? heading)?.at(-1) ?? 'plastic',
        phrase.total ?? 0,
      );
      work.assume(`The ${phrase.total} points of armor have no sides, and are spread evenly.`);
    });
  }
}
