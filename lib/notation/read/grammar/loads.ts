import { ammunition, shotMods } from '@/lib/catalog';
import type { Cursor } from '../text/cursor';
import { itemLexicon, keywords, Lexicon, namesOf } from '../text/lexicon';
import type { LoadPhrase, Production, WrittenShot } from './phrases';
import type { Reference } from './pointers';
import { takeCount, takeTimes } from './quantity';
import { takeTargets } from './references';
import { atMark, EACH, inAnyOrder, OF, SPARE, takeWholeNumber, WEAPONS } from './words';

export const AMMO_KINDS = new Lexicon(
  [
    ...ammunition.all.flatMap((ammo) => namesOf(ammo).map((name) => [name, ammo.kind] as const)),
    // Of hand weapons alone.
    ['hollow-point', 'hollow-point'],
  ],
  true,
);
const SHOT_MODS = itemLexicon(shotMods.all);
export const SHOT_NOUN = keywords(
  'shot|round|ammo|ammunition|load|mine|spike|grenade|rocket|missile|shell|bullet|warhead|fuel|oil',
);
const AMMO = keywords('ammo|ammunition|shot|round');
const LOADED = keywords(
  'loaded with|loaded|fully loaded|full load of|a full load of|full load|a full load|full loads of|a load of|filled with|full of|firing|fires|fire|shooting|shoots|dropping|drops',
);
const EMPTY = keywords('no ammo|no ammunition|without ammo|without ammunition|unloaded|empty');
const IN_ROCKET_MAGAZINE = keywords('in rocket magazine|in a rocket magazine');
const MAGAZINE_OF = keywords('magazine of|magazines of|magazine holding|magazines holding|magazine containing');
const FOR = keywords('for|in');
const TOTAL = keywords('total|in all');
const MOST_SHOTS = 99_999;

function takeShotWord(cursor: Cursor): WrittenShot['words'][number] | undefined {
  const [asKind, asMod] = [cursor.fork(), cursor.fork()];
  const [kinds = [], mods = []] = [asKind.takeAll(AMMO_KINDS), asMod.takeAll(SHOT_MODS)];
  const end = Math.max(asKind.at, asMod.at);
  if (end === cursor.at) return undefined;
  cursor.at = end;
  const surcharge = cursor.bracketed(
    () => mods.some(({ userPriced }) => userPriced) && cursor.mark('+') && cursor.mark('$') && cursor.number(),
  );
  return { kinds: asKind.at === end ? kinds : [], mods: asMod.at === end ? mods : [], surcharge };
}

/** "incendiary", or "laser-guided armor-piercing". */
export function takeShot(cursor: Cursor, most = 6, stop?: () => boolean): WrittenShot | undefined {
  if (!cursor.sees(AMMO_KINDS) && !cursor.sees(SHOT_MODS)) return undefined;
  let taken = 0;
  const words = cursor.repeat(() => taken++ < most && !stop?.() && takeShotWord(cursor));
  return words.length > 0 ? { words } : undefined;
}

/** "An extra magazine of HD", or "one of incendiary" after that. */
function takeMagazines(cursor: Cursor): LoadPhrase['magazines'] {
  return cursor.attempt(() => {
    const count = takeCount(cursor);
    const article = count === undefined && (cursor.word('a') || cursor.word('an'));
    const extra = !!cursor.take(SPARE);
    const named = cursor.take(MAGAZINE_OF) || (count !== undefined && !extra && cursor.take(OF));
    const isPlural = cursor.peek(-2)?.text === 'magazines';
    return named && (count !== undefined || article || !isPlural) && { count: count ?? 1, extra };
  });
}

const isWeapons = ({ to }: Reference): boolean => to === 'weapons' || to === 'them';

export const load: Production = {
  needs: [AMMO_KINDS, SHOT_MODS, SHOT_NOUN, LOADED, EMPTY],
  fields: ['ammo'],
  read(cursor, field) {
    if (cursor.take(EMPTY)) return { kind: 'load', empty: true, named: true };
    const found: LoadPhrase = { kind: 'load', named: field === 'ammo' };
    const verb = cursor.take(LOADED);
    const full = verb && /^load/.test(cursor.peek(-1)?.text ?? '');
    cursor.word('all');
    found.magazines = takeMagazines(cursor);
    const number = (): unknown => {
      found.shots = found.magazines ? undefined : takeWholeNumber(cursor, 0, MOST_SHOTS);
      if (found.shots !== undefined) void (cursor.word('x') || cursor.mark('/×') || cursor.take(OF));
      return found.shots;
    };
    number();
    let nouns = 0;
    const noun = (): unknown => cursor.take(SHOT_NOUN) && (cursor.take(OF), (nouns += 1));
    // "RL ammo", "20 rounds of MG ammo".
    const ofWeapon = (): unknown => {
      const weapon = cursor.take(WEAPONS);
      const { plural } = cursor;
      return (
        weapon &&
        cursor.sees(AMMO) &&
        cursor.peek()?.breaks === 0 &&
        (found.targets = [{ to: 'weapons', weapon, plural }])
      );
    };
    inAnyOrder(
      cursor,
      ofWeapon,
      () => (found.shot = nouns > 0 ? cursor.maybeBracketed(() => takeShot(cursor)) : takeShot(cursor)),
      noun,
      noun,
      () => nouns > 0 && found.shots === undefined && cursor.mark(':—') && (found.shot ??= takeShot(cursor)),
      () =>
        nouns > 0 &&
        !found.shot &&
        (cursor.word('are') || cursor.word('is')) &&
        (cursor.word('all'), (found.shot = takeShot(cursor))),
    );
    if (nouns > 0 || found.shot) found.shots ??= takeTimes(cursor) ?? takeLastNumber(cursor, nouns > 0);
    const bareNoun = cursor.peek(-1)?.text ?? '';
    const says =
      found.shot ?? full ?? (nouns > 0 && (found.shots !== undefined || /^(?:ammo|ammunition)$/.test(bareNoun)));
    if (!says && !(nouns > 0 && found.targets)) return undefined;
    found.named ||= nouns > 0 || !!verb || !!found.magazines;
    inAnyOrder(
      cursor,
      () => (found.each = cursor.take(EACH)),
      () => (found.inRocketMagazine = cursor.take(IN_ROCKET_MAGAZINE)),
      () => found.shots !== undefined && cursor.take(TOTAL) && (found.total = true),
      () =>
        !found.targets &&
        cursor.peek()?.text !== '(' &&
        (found.targets = takeTargets(cursor, () => cursor.take(FOR), isWeapons)),
    );
    return found;
  },
};

/** The 10 of "RL ammo 10", at the end of its clause. */
function takeLastNumber(cursor: Cursor, named: boolean): number | undefined {
  if (!named || cursor.peek()?.breaks !== 0) return undefined;
  return cursor.followedBy(
    () => takeWholeNumber(cursor, 0, MOST_SHOTS),
    () => atMark(cursor),
  );
}
