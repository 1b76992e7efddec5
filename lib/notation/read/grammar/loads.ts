import { ammoFor, ammunition, findAmmo, fitsWeapon, shotMods, type ShotMod, type Weapon } from '@/lib/catalog';
import { Cursor } from '../cursor';
import { sizeOf, type LoadDraft } from '../draft';
import { itemLexicon, keywords, Lexicon, namesOf } from '../lexicon';
import { endsClause, OF, takeBracketedCount, takeTimes, wholeIn, WITH } from './common';
import { alongWith, type Production } from './production';

const AMMO_KINDS = new Lexicon(
  ammunition.all.flatMap((ammo) => namesOf(ammo).map((name) => [name, ammo.kind] as const)),
);
const SHOT_MODS = itemLexicon(shotMods.all);
const SHOT_NOUN = keywords('shot|round|rd|ammo|ammunition|load|mine|spike|grenade|rocket|shell|warhead|fuel');
const FULL_LOAD = keywords('full load of|full load|loaded with|loaded');
const EMPTY = keywords('no ammo|no ammunition|without ammo|without ammunition|unloaded|empty');
const IN_ROCKET_MAGAZINE = keywords('in rocket magazine');

/** "incendiary", or "laser-guided armor-piercing", for one weapon. */
export function takeShot(cursor: Cursor, weapon: Weapon): LoadDraft | undefined {
  let [ammo, modCost]: [string | undefined, number | undefined] = [undefined, undefined];
  const mods: string[] = [];
  const kindHere = (probe: Cursor): string | undefined => probe.take(AMMO_KINDS, (kind) => !!findAmmo(weapon.id, kind));
  const parts = cursor.repeat(() => {
    const probe = cursor.fork();
    const kind = ammo ? undefined : kindHere(probe);
    const from = cursor.at;
    const mod = takeShotMod(cursor, weapon);
    if (kind && probe.at - from >= cursor.at - from) {
      cursor.at = probe.at;
      return (ammo = kind);
    }
    if (mod?.userPriced) modCost = takeSurcharge(cursor);
    return mod && mods.push(mod.id);
  });
  const usual = ammoFor(weapon.id)[0]?.kind;
  return parts.length > 0 && usual
    ? { ammo: ammo ?? usual, mods, ...(modCost === undefined ? {} : { modCost }) }
    : undefined;
}

/** Mines and shells have different proximity fuses under one name. Only the shell's has a price after it. */
function takeShotMod(cursor: Cursor, weapon: Weapon): ShotMod | undefined {
  return (
    cursor.followedBy(
      () => cursor.take(SHOT_MODS, ({ userPriced }) => !!userPriced),
      () => cursor.peek(1)?.text === '+',
    ) ??
    cursor.take(SHOT_MODS, (mod) => fitsWeapon(mod, weapon)) ??
    cursor.take(SHOT_MODS)
  );
}

function takeSurcharge(cursor: Cursor): number | undefined {
  return cursor.bracketed(() => cursor.mark('+') && cursor.mark('$') && cursor.number());
}

/** Any ammunition word, for stepping over a warhead to the weapon that it belongs to. */
export function skipShotWord(cursor: Cursor): boolean {
  return (cursor.take(SHOT_MODS) ?? cursor.take(AMMO_KINDS)) !== undefined;
}

function takeLastNumber(cursor: Cursor): number | undefined {
  return cursor.followedBy(
    () => cursor.peek()?.breaks === 0 && cursor.peek(-1)?.text !== ':' && wholeIn(cursor.number(), 0, 99_999),
    () => endsClause(cursor),
  );
}

export const load: Production = (cursor, state) => {
  const { subject } = state;
  const group = subject?.type === 'weapon' ? subject : subject ? undefined : state.unit.weapons.at(-1);
  const usual = group && ammoFor(group.weapon.id)[0];
  if (!group || !usual || state.section) return undefined;
  if (cursor.take(EMPTY)) return () => (group.loads = []);

  const full = cursor.take(FULL_LOAD);
  let count = cursor.attempt(() => wholeIn(cursor.number(), 0, 99_999));
  const nounBefore = cursor.attempt(() => cursor.take(SHOT_NOUN) && !(count === undefined && cursor.sees(WITH)));
  if (count !== undefined && !cursor.take(OF) && !nounBefore) cursor.mark('/');
  if (count === undefined && nounBefore) cursor.mark(':');
  const shot =
    takeShot(cursor, group.weapon) ?? (nounBefore ? cursor.bracketed(() => takeShot(cursor, group.weapon)) : undefined);
  const nounAfter = !nounBefore && cursor.repeat(() => cursor.take(SHOT_NOUN)).length > 0;
  if (nounBefore)
    cursor.attempt(() => cursor.take(SHOT_NOUN) && /^(ammo|ammunition)$/.test(cursor.peek(-1)?.text ?? ''));
  const named = nounBefore || nounAfter;
  // "RL ammo x10", or "RL ammo 10" at the end of its clause.
  if (named && subject) count ??= takeTimes(cursor) ?? takeBracketedCount(cursor) ?? takeLastNumber(cursor);
  if (!(shot ? named || subject : (named && count !== undefined) || full)) return undefined;

  const inRocketMagazine = cursor.take(IN_ROCKET_MAGAZINE);
  const written = count === undefined ? undefined : Math.ceil(count / (group.weapon.salvo ?? 1));
  // "2 MGs, 40 rounds" is more than one gun holds, so it is what they hold together.
  const each = (written ?? 0) / sizeOf(group);
  const isForAll = !state.together && group.fittings.length === 0 && cursor.peek()?.text !== 'each';
  const shared =
    isForAll && (written ?? 0) > group.weapon.shots && Number.isInteger(each) && each <= group.weapon.shots;
  const shots = shared ? each : written;
  return () => {
    if (shared) state.draft.assumptions.push(`${written} shots for ${sizeOf(group)} weapons are read as ${each} each.`);
    for (const gun of alongWith(state, group)) {
      const added = { ...(shot ?? { ammo: usual.kind, mods: [] }), shots, inRocketMagazine };
      const [only] = gun.loads ?? [];
      // "Incendiary RL w/6 shots" is one load, as is "RL w/6 shots, incendiary".
      if (gun.loads?.length === 1 && only?.shots === undefined && !shot && !inRocketMagazine && only)
        only.shots = shots;
      else gun.loads = [...(gun.loads ?? (inRocketMagazine ? [{ ammo: usual.kind, mods: [] }] : [])), added];
    }
    state.subject = group;
  };
};
