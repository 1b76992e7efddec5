import { endOf, isLoneWheel } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { setTires, setWheelCount } from '@/lib/design/edits';
import type { TireChoice, Wheel } from '@/lib/design/schema';
import { plural } from '@/lib/stats/words';
import { hubsOnWheel, tireName } from '@/lib/stats/wheels';
import type { WheelArmorPhrase, WheelPlace } from '../grammar/phrases';
import { ownMaterial } from './materials';
import {
  wordsOf,
  isKind,
  object,
  type Mention,
  type MentionOf,
  type Alternative,
  type UnitWork,
  type Work,
} from './work';

export function isAt({ position }: Wheel, { end, hand, inner, second }: WheelPlace): boolean {
  return (
    (!second || position.includes('second')) &&
    (!end || endOf(position) === end) &&
    (!hand || position.includes(hand)) &&
    (inner === undefined || position.endsWith('inner') === inner)
  );
}

const exactness = (place: WheelPlace): number => Object.keys(place).length;

interface TireGroup {
  readonly mention: Mention;
  count?: number;
  type?: string;
  readonly mods: string[];
  readonly place: WheelPlace;
}

/** "4 PR tires, steelbelted, radial" is one group, as is "6 wheels, solid tires". */
function tireGroups(mentions: readonly MentionOf<'tires'>[]): TireGroup[] {
  const groups: TireGroup[] = [];
  for (const mention of mentions) {
    const { count, type, mods, place } = mention.phrase;
    const last = groups.at(-1);
    const isVague = count === undefined && exactness(place) === 0;
    const isUntyped = last && !last.type && (last.mods.length === 0 || isVague);
    if (last && isVague && (isUntyped || (!type && isKind(mention.before, 'tires')))) {
      last.type ??= type;
      last.mods.push(...mods.filter((mod) => !last.mods.includes(mod)));
    } else if (
      last &&
      last.count === undefined &&
      exactness(last.place) + exactness(place) === 0 &&
      !type &&
      mods.length === 0
    )
      last.count = count;
    else groups.push({ mention, count, type, mods: [...mods], place });
  }
  return groups;
}

export function fitTires(
  work: Work,
  source: UnitWork,
  mentions: readonly MentionOf<'tires'>[],
  sharesWith: number,
): void {
  const { unit, body, given } = source;
  const all = tireGroups(mentions);
  // A bare count may be that of the groups after it.
  const [whole, ...parts] = all;
  const isTotal = whole && !whole.type && whole.mods.length + exactness(whole.place) === 0 && parts.length > 1;
  const groups = isTotal ? parts : all;
  const counted = (isTotal ? [whole] : all).reduce((sum, { count = 0 }) => sum + count, 0);
  if (!work.changing || counted > unit.wheels.length) setWheelCount(unit, given.has('six wheels') ? 6 : counted);
  const bare = new Set(unit.wheels);
  let last = source === work.units[0] ? undefined : work.units[0]?.unit.wheels[0]?.tire;
  // Those with a place take their wheels first, the most exact place first of all.
  for (const { mention, place, count, type, mods } of groups.toSorted(
    (a, b) => exactness(b.place) - exactness(a.place),
  )) {
    work.about(mention.clause, () => {
      const free = [...bare].filter((wheel) => isAt(wheel, place));
      // A cycle's count may include its sidecar's wheel.
      if (free.length === 0 || (count ?? 0) > free.length + sharesWith) object();
      if (!type) work.assume('Tires of no stated type are read as standard.');
      const tire: TireChoice = { item: type ?? 'standard', mods };
      const wheels = free.slice(0, count);
      setTires(wheels, tire);
      for (const wheel of wheels) bare.delete(work.made(wheel, 'tire'));
      last = tire;
    });
  }
  if (bare.size === 0 || work.changing) return;
  const tire = last ?? { item: 'standard', mods: [] };
  setTires([...bare], tire);
  work.assume(
    `No tire is given for ${plural(bare.size, 'wheel')} of the ${body.name}; ${tireName(tire)} tires are assumed.`,
  );
}

export function fitSpare(
  work: Work,
  { phrase: { count = 1, type, mods }, unit: { unit }, clause, step, before }: MentionOf<'tires'>,
): void {
  const option = (tire: TireChoice): Alternative<TireChoice> => ({
    value: tire,
    said: `The spare tire is read as ${an(tireName(tire))} one.`,
  });
  const [fitted] = unit.wheels;
  const matches = fitted && !type && /fifth|matching/i.test(wordsOf(clause, step));
  const said = matches ? structuredClone(fitted.tire) : { item: type ?? 'standard', mods };
  const tire =
    type || mods.length > 0 || !fitted || matches
      ? said
      : work.choose(
          'spare',
          isKind(before, 'tires') && before.clause === clause
            ? [option(structuredClone(fitted.tire)), option(said)]
            : [option(said), option(structuredClone(fitted.tire))],
        );
  unit.fittings.push(work.made({ item: 'spare-tire', count, tire }));
}

/** The wheels in the order that guards or hubs with no stated place go on: guards spare the front, for the sake of HC. */
function usualOrder(wheels: readonly Wheel[], { part, forLoneWheel }: WheelArmorPhrase): Wheel[] {
  const rank = ({ position }: Wheel): number =>
    4 * Number(isLoneWheel(position) !== forLoneWheel) +
    2 * Number(position.endsWith('inner')) +
    Number(endOf(position) === (part === 'guard' ? 'front' : 'back'));
  return wheels.toSorted((a, b) => rank(a) - rank(b));
}

function fitPlating(work: Work, { unit: { unit }, phrase }: MentionOf<'wheel-armor'>): void {
  const { part, place, points = 0 } = phrase;
  const all = usualOrder(
    unit.wheels.filter((wheel) => (!wheel[part] || work.changing) && isAt(wheel, place)),
    phrase,
  );
  const [first] = all;
  const perWheel =
    first && part === 'hub' && !phrase.pairs && (phrase.count ?? 0) > all.length ? hubsOnWheel(unit, first) : 1;
  const alike = all.filter(
    ({ position }) => !position.endsWith('inner') && (!phrase.forLoneWheel || isLoneWheel(position)),
  );
  const count = phrase.count === undefined ? alike.length : Math.ceil(phrase.count / perWheel);
  if (count === 0 || count > all.length) object();
  if (phrase.fake) return void unit.fittings.push(work.made({ item: 'fake-wheelguard-or-hub', count }));

  let wheels = all.slice(0, count);
  if (!place.end && count === 2 && alike.length === 4) {
    const option = (end: 'front' | 'back'): Alternative<string> => ({
      value: end,
      said: `The pair of wheel ${part}s is read as being on the ${end}.`,
    });
    const end = work.choose(
      `${part} end`,
      part === 'guard' ? [option('back'), option('front')] : [option('front'), option('back')],
    );
    wheels = all.filter(({ position }) => endOf(position) === end).slice(0, count);
  }
  const material = phrase.material ?? ownMaterial(work, unit, `wheel ${part}s`);
  for (const wheel of wheels) work.made(wheel, part)[part] = { points, material };
  // They retract in pairs, which leaves out a trike's lone wheel.
  const paired = (['front', 'back'] as const).filter((end) => !unit.wheels.some(({ position }) => position === end));
  const possible = paired.length > 0 ? paired : (['front', 'back'] as const);
  const ends = place.end ? [place.end] : possible.slice(0, phrase.count === 2 ? 1 : 2);
  for (const side of phrase.retractable ? ends : [])
    unit.fittings.push(work.made({ item: 'retractable-wheelguards', count: 1, side }));
}

export function fitWheelArmor(work: Work, mentions: readonly MentionOf<'wheel-armor'>[]): void {
  for (const mention of mentions.toSorted((a, b) => exactness(b.phrase.place) - exactness(a.phrase.place)))
    work.about(mention.clause, () => fitPlating(work, mention));
}
