import { facingsOf, mounts, type MountKind } from '@/lib/catalog';
import { MOUNT_KIND_NAMES } from '../../mount-kinds';
import { Cursor } from '../cursor';
import { sideOn, type MountDraft, type Span, type UnitDraft, type WrittenSide } from '../draft';
import { keywords, Lexicon, namesOf } from '../lexicon';
import { SPACES, takeCount, takeFacing, takeOrdinal, takePlaces, THE } from './common';
import type { Production } from './production';

const MOUNT_KINDS = new Lexicon<MountKind>([
  ...Object.entries(MOUNT_KIND_NAMES).map(([kind, name]) => [name, kind as MountKind] as const),
  // Each catalog name without its size: "sponson turret", "external weapon pod", "REWP".
  ...mounts.all
    .filter(({ popUp }) => !popUp)
    .flatMap((mount) => namesOf(mount).map((name) => [name.replace(/^\w+-space /i, ''), mount.kind] as const)),
  ['pod', 'pod'],
]);
const POP_UP = keywords('pop-up');
const UNIVERSAL = keywords('universal|UM');
const INSIDE = keywords('in|on|inside|mounted in|mounted on');

export interface MountPhrase {
  readonly kind: MountKind;
  readonly popUp: boolean;
  readonly holds?: number;
  readonly universal: boolean;
  readonly sides: WrittenSide[];
  readonly ordinal?: number;
}

export function takeMountKind(cursor: Cursor): MountKind | undefined {
  return cursor.take(MOUNT_KINDS);
}

export function takeMount(cursor: Cursor): MountPhrase | undefined {
  return cursor.attempt(() => {
    let [holds, popUp, universal]: [number | undefined, boolean, boolean] = [undefined, false, false];
    const first = cursor.followedBy(
      () => takeFacing(cursor),
      () => cursor.peek()?.breaks === 0,
    );
    cursor.repeat(() => {
      if (cursor.take(POP_UP)) return (popUp = true);
      if (cursor.take(UNIVERSAL)) return (universal = true);
      return holds === undefined && (holds = cursor.measure(SPACES)) !== undefined;
    });
    const kind = takeMountKind(cursor) ?? (popUp ? 'turret' : undefined);
    const models = kind ? mounts.all.filter((mount) => mount.kind === kind && !!mount.popUp === popUp) : [];
    holds ??= cursor.bracketed(() => cursor.measure(SPACES));
    const [model] = models;
    if (!kind || !model || (holds !== undefined && !models.some((mount) => mount.holds === holds))) return undefined;
    if (first && !model.sides.includes(first)) return undefined;
    const written = first ? [first] : takePlaces(cursor)?.map(({ side }) => side);
    const sides = written ?? (model.sides.includes('top') ? ['top' as const] : [...model.sides]);
    return { kind, popUp, holds, universal, sides, ordinal: takeOrdinal(cursor) };
  });
}

/** "in turret", "on a rocket platform". */
export function takeInside<Result>(cursor: Cursor, what: (cursor: Cursor) => Result | undefined): Result | undefined {
  return cursor.attempt(() => {
    if (!cursor.take(INSIDE)) return undefined;
    cursor.take(THE);
    return what(cursor);
  });
}

/** The mounts that a phrase names: those already mentioned, or new ones. */
export function mountsNamed(unit: UnitDraft, phrase: MountPhrase, span: Span): MountDraft[] {
  const { kind, popUp, holds, ordinal } = phrase;
  return phrase.sides.map((written) => {
    const place = sideOn(unit.body, written);
    const [side = 'top'] = facingsOf(place.side);
    const half = place.half === 'back' ? place.half : undefined;
    let mount = unit.mounts.find(
      (other) =>
        other.kind === kind &&
        other.popUp === popUp &&
        other.side === side &&
        other.half === half &&
        other.ordinal === ordinal &&
        (other.holds ?? holds) === (holds ?? other.holds),
    );
    if (!mount) unit.mounts.push((mount = { type: 'mount', kind, popUp, side, half, ordinal, fittings: [] }));
    mount.holds ??= holds;
    const item = 'universal-turret-modification';
    if (phrase.universal && !mount.fittings.some((fitting) => fitting.item === item))
      mount.fittings.push({ item, count: 1, span });
    return mount;
  });
}

/** A mount with a clause of its own, which may go on to list what is in it. */
export const ownMount: Production = (cursor, state) => {
  const count = takeCount(cursor);
  const phrase = takeMount(cursor);
  if (!phrase || (count !== undefined && count !== phrase.sides.length)) return undefined;
  return (span) => {
    state.openMounts = mountsNamed(state.unit, phrase, span);
    state.subject = state.openMounts[0];
  };
};
