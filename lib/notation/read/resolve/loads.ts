import { accessories, ammoFor, findAmmo, fitsWeapon, weaponIs, type Weapon } from '@/lib/catalog';
import { capacityOf, has, magazinesOf } from '@/lib/design/queries';
import { spoken } from '../../write/words';
import type { LoadPhrase, WrittenShot } from '../grammar/phrases';
import { nearestGuns } from './orphans';
import { subjectOf } from './select';
import {
  guess,
  isKind,
  object,
  wordsOf,
  type WeaponWork,
  type MentionOf,
  type Referent,
  type Work,
  type WrittenLoad,
} from './work';

type Kind = Pick<WrittenLoad, 'ammo' | 'mods' | 'modCost'>;

/** What some words of ammunition mean for one weapon, if anything. */
export function kindOf(shot: WrittenShot | undefined, weapon: Weapon): Kind | undefined {
  const usual = ammoFor(weapon.id)[0]?.kind;
  const kind: Partial<Kind> & Pick<Kind, 'mods'> = { mods: [] };
  for (const { kinds, mods, surcharge } of shot?.words ?? []) {
    const ammo = kind.ammo ? undefined : kinds.find((name) => findAmmo(weapon.id, name));
    // Mines and shells have different proximity fuses under one name. Only the shell's has a price after it.
    const mod =
      surcharge === undefined
        ? (mods.find((one) => fitsWeapon(one, weapon)) ?? mods[0])
        : mods.find(({ userPriced }) => userPriced);
    if (ammo) kind.ammo = ammo;
    else if (mod) kind.mods.push(mod.id);
    else if (!kinds.includes('normal') || kind.ammo) return undefined;
    if (!ammo && surcharge !== undefined) kind.modCost = surcharge;
  }
  return usual ? { ...kind, ammo: kind.ammo ?? usual } : undefined;
}

function addLoad(gun: WeaponWork, phrase: LoadPhrase, sharedBy: number | undefined): void {
  const { weapon: item } = gun.group;
  const kind = kindOf(phrase.shot, item) ?? object();
  if (phrase.empty) return void (gun.loads = gun.loads?.length ? object() : []);
  if (gun.loads?.length === 0) object();
  const { inRocketMagazine, magazines } = phrase;
  const written = phrase.shots === undefined ? undefined : Math.ceil(phrase.shots / (item.salvo ?? 1));
  const shots = magazines
    ? magazines.count * item.shots
    : phrase.total && written
      ? written / (sharedBy ?? 1)
      : written;
  if (shots !== undefined && !Number.isInteger(shots)) object();
  const [only, second] = gun.loads ?? [];
  // "Incendiary RL w/6 shots" is one load, as is "RL w/6 shots, incendiary".
  const isOne = only && !second && !inRocketMagazine && !magazines;
  if (isOne && only.shots === undefined && !phrase.shot) return void Object.assign(only, { shots, sharedBy });
  if (isOne && only.untyped && phrase.shot && shots === undefined)
    return void Object.assign(only, kind, { untyped: false });
  const first: WrittenLoad[] =
    inRocketMagazine || magazines?.extra ? [{ ...(kindOf(undefined, item) ?? object()), untyped: true }] : [];
  gun.loads = [...(gun.loads ?? first), { ...kind, shots, inRocketMagazine, sharedBy, untyped: !phrase.shot }];
}

/** A load that is counted in magazines brings those that the weapon lacks. */
function addMagazines(
  work: Work,
  { weapon, group, loads = [] }: WeaponWork,
  { count, extra }: NonNullable<LoadPhrase['magazines']>,
): void {
  const filled = loads.reduce((sum, { shots = group.weapon.shots }) => sum + shots, 0);
  const wanted = extra ? count : Math.ceil(filled / group.weapon.shots) - 1 - magazinesOf(weapon);
  if (wanted > 0) weapon.fittings.push(work.made({ item: 'extra-magazine', count: wanted }));
}

/** A hand weapon is bought loaded. Special rounds are gear of their own. */
function loadHandWeapon(
  work: Work,
  { shot, shots, empty }: LoadPhrase,
  { item, fitted }: Extract<Referent, { of: 'fitting' }>,
): void {
  const [word, another] = shot?.words ?? [];
  const kind = word ? (word.kinds[0] ?? object()) : 'normal';
  const full = item.handWeapon?.shots ?? 0;
  if (another || empty) object();
  const [rounds, loads] = [`gyroslugger-round-${kind}`, `${kind}-ammunition`];
  for (const { list, fitting } of fitted) {
    const count = (shots ?? full) / (item.id.includes('gyroslugger') ? 1 : full);
    if (item.id.includes('gyroslugger') && accessories.has(rounds))
      list.push(work.made({ item: rounds, count: count * fitting.count }));
    else if (!Number.isInteger(count) || count < 1) object();
    else if (accessories.has(loads))
      list.push(work.made({ item: loads, count: count * fitting.count, boughtFor: item.id }));
    else if (kind !== 'normal' || (count > 1 && !list.some(({ boughtFor }) => boughtFor === item.id))) object();
  }
}

/** "An extra magazine with HD ammo" may be of that magazine alone, or of the whole load. */
function loadOfMagazine(
  mention: MentionOf<'load'>,
  guns: readonly WeaponWork[],
  count: number,
): LoadPhrase | undefined {
  const { phrase, host, clause, step } = mention;
  const held = count * (guns[0]?.group.weapon.shots ?? 0);
  if (phrase.shots !== undefined && phrase.shots > held) return phrase;
  if (!phrase.shot) return (phrase.shots ?? held) === held && !phrase.empty ? undefined : object();
  if (phrase.shots === held || !host) return { ...phrase, shots: held, besideUsual: true };
  const kind = wordsOf(clause, step).replace(/^(?:loaded with|filled with|full of|of) /i, '');
  const magazine = wordsOf(clause, host.step).replace(/\b(?:spare |extra )?mag(?:azine)?(s?)$/i, 'extra magazine$1');
  const end = step.depth > host.step.depth && clause.source.charAt(step.end) === ')' ? step.end + 1 : step.end;
  return guess(mention, [`${magazine} of ${kind}`, `${magazine} and ${kind}`], { start: host.step.start, end });
}

export function load(work: Work, mention: MentionOf<'load'>): void {
  const { host } = mention;
  let phrase: LoadPhrase | undefined = mention.phrase;
  const { targets, shot } = phrase;
  // "MG ammo" is for every MG.
  let subjects =
    targets?.map((reference) =>
      subjectOf(
        work,
        mention,
        reference.to === 'weapons' && !reference.determiner && !reference.sides
          ? { ...reference, plural: true }
          : reference,
      ),
    ) ??
    (host?.subject && [host.subject]);
  const [first] = subjects ?? [];
  if (first?.of === 'fitting') {
    if (first.item.handWeapon) return loadHandWeapon(work, phrase, first);
    const guns = work.guns.filter(({ weapon }) => first.fitted.some(({ list }) => list === weapon.fittings));
    phrase = loadOfMagazine(mention, guns, first.fitted[0]?.fitting.count ?? 1);
    subjects = [{ of: 'weapons', guns, each: true }];
  }
  if (!phrase) return;
  subjects ??= [{ of: 'weapons', guns: nearestGuns(mention, ({ weapon }) => !!kindOf(shot, weapon)) }];
  for (const subject of subjects) {
    if (subject.of !== 'weapons') object();
    const { guns } = subject;
    for (const gun of guns) {
      if (phrase.besideUsual) gun.loads ??= [{ ...(kindOf(undefined, gun.group.weapon) ?? object()), untyped: true }];
      addLoad(gun, phrase, phrase.total || !(phrase.each || subject.each) ? guns.length : undefined);
      if (phrase.magazines) addMagazines(work, gun, phrase.magazines);
      work.made(gun.weapon, 'loads');
    }
  }
  if (!isKind(host, 'fitting')) mention.subject = subjects[0];
}

/** The warhead that is written before a weapon's name. */
export function loadWarhead(guns: readonly WeaponWork[], shot: WrittenShot): void {
  for (const gun of guns) gun.loads = [kindOf(shot, gun.group.weapon) ?? object()];
}

/** Gives each weapon its loads. Those with no count share the room that the others leave. */
export function settleLoads(work: Work, gun: WeaponWork): void {
  const {
    weapon,
    loads,
    group: { weapon: item },
  } = gun;
  gun.loads = undefined;
  if (!loads)
    return void (
      weaponIs(item, 'grenades') &&
      !weapon.loads &&
      work.assume(`The ${spoken(item.name)} is read as full of explosive grenades.`)
    );
  const fed = loads.reduce((sum, { shots = 0, inRocketMagazine }) => sum + (inRocketMagazine ? shots : 0), 0);
  if (fed > 0 && !has(weapon, 'rocket-magazine'))
    weapon.fittings.push({ item: 'rocket-magazine', count: Math.ceil(fed / (item.perMagazineSpace ?? 1)) });

  // "2 MGs, 40 rounds" is more than one gun holds, so it is what they hold together.
  const written = loads.reduce((sum, { shots = 0 }) => sum + shots, 0);
  const share = ({ shots = 0, sharedBy = 1 }: WrittenLoad): number => shots / sharedBy;
  const each = loads.reduce((sum, one) => sum + share(one), 0);
  const isShared =
    written > capacityOf(weapon) && each <= capacityOf(weapon) && loads.map(share).every(Number.isInteger);
  if (isShared) work.assume(`${written} shots for ${loads[0]?.sharedBy} weapons are read as ${each} each.`);

  let room = fed > 0 ? item.shots : Math.max(0, capacityOf(weapon) - (isShared ? each : written));
  let sharing = loads.filter(({ shots }) => shots === undefined).length;
  if (sharing > 1) work.assume(`The ${spoken(item.name)}'s kinds of ammunition are read as equal shares.`);
  weapon.loads = loads.map((one) => {
    const { ammo, mods, modCost } = one;
    const shots = one.shots === undefined ? Math.ceil(room / sharing--) : isShared ? share(one) : one.shots;
    if (one.shots === undefined) room -= shots;
    return work.made({ ammo, mods: [...mods], shots, ...(modCost === undefined ? {} : { modCost }) });
  });
}
