import { facingsOf, mounts, weaponIs, weapons, type Mount } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import type { FittedMount, MountedWeapon } from '@/lib/design/schema';
import { mountSpaces, weaponsIn } from '@/lib/stats/placement';
import { MOUNT_KIND_NAMES } from '../../mount-kinds';
import type { MountName } from '../grammar/pointers';
import { sideOn, type Alternative, type UnitWork, type Work } from './work';

const UNIVERSAL = 'universal-turret-modification';

function modelsOf({ kind, popUp, holds }: MountName): Mount[] {
  return mounts.all.filter(
    (model) => model.kind === kind && !!model.popUp === popUp && model.holds === (holds ?? model.holds),
  );
}

/** The mounts that a name stands for: those already mentioned, or new ones. */
export function mountsNamed(work: Work, { unit, body, mountNames }: UnitWork, name: MountName): FittedMount[] {
  const { kind, popUp, holds, ordinal } = name;
  return name.sides.map((written) => {
    const place = sideOn(body, written);
    const [side = 'top'] = facingsOf(place.side);
    const half = place.half === 'back' ? place.half : undefined;
    const there = [...mountNames].filter(
      ([mount, other]) =>
        other.kind === kind &&
        mount.side === side &&
        mount.half === half &&
        other.ordinal === ordinal &&
        (other.holds ?? holds) === (holds ?? other.holds),
    );
    // "The turret" may be the pop-up one that was named before.
    let [mount, known] =
      there.find(([, other]) => other.popUp === popUp) ?? (popUp || holds !== undefined ? undefined : there[0]) ?? [];
    if (!mount || !known) {
      [mount, known] = [{ id: work.nextId('m'), item: '', side, ...(half && { half }), fittings: [] }, { ...name }];
      unit.mounts.push(mount);
      mountNames.set(mount, known);
    }
    known.holds ??= holds;
    known.empty ||= name.empty;
    work.made(mount).item = modelsOf(known)[0]?.id ?? '';
    if (name.universal && !mount.fittings.some(({ item }) => item === UNIVERSAL))
      mount.fittings.push(work.made({ item: UNIVERSAL, count: 1 }));
    return mount;
  });
}

/** A mount of no stated size is the smallest that holds its contents, unless the totals say that it is bigger. */
export function sizeMounts(work: Work, { unit, body, mountNames }: UnitWork): void {
  for (const [mount, name] of mountNames) {
    if (name.holds !== undefined) continue;
    const models = modelsOf(name);
    const isTargeting = ({ item }: MountedWeapon): boolean => weaponIs(weapons.get(item), 'targeting');
    const inside = weaponsIn(unit, mount);
    const least = Math.max(
      mountSpaces(unit, mount),
      body.includedTurret ?? 0,
      inside.length > 0 && inside.every(isTargeting) ? 0 : 1,
    );
    const [smallest = models.at(-1), ...larger] = models.filter(({ holds }) => holds >= least);
    const option = (model: Mount): Alternative<Mount> => ({
      value: model,
      said: `The ${MOUNT_KIND_NAMES[model.kind]}'s size is not given; it is read as ${an(model.name)}.`,
    });
    const clause = work.origins.find(({ part }) => part === mount)?.clause;
    if (!smallest || !clause) continue;
    work.about(clause, () => {
      const model = work.choose(`${name.kind} ${mount.side === 'top'} ${least}`, [
        option(smallest),
        ...larger.slice(0, 2).map(option),
      ]);
      [mount.item, name.holds] = [model.id, model.holds];
    });
  }
}
