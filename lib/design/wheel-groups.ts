import { endOf, sideName, tireMods } from '@/lib/catalog';
import { setTires } from './edits';
import { tireKey } from './queries';
import type { TireChoice, Unit, Wheel } from './shape';

/** How finely wheels are edited, coarsest first. */
export const GROUPINGS = ['all', 'end', 'wheel'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export type WheelArmorKind = 'guard' | 'hub';

/** Wheels that are edited as one. The first speaks for the rest. */
export interface WheelGroup {
  readonly name: string;
  readonly first: Wheel;
  readonly indexes: readonly number[];
}

function groupName({ position }: Wheel, grouping: Grouping): string {
  if (grouping === 'all') return 'all';
  return grouping === 'end' ? endOf(position) : sideName(position);
}

export function wheelGroups(
  wheels: readonly Wheel[],
  grouping: Grouping,
  counts: (wheel: Wheel) => boolean = () => true,
): WheelGroup[] {
  const groups = new Map<string, WheelGroup>();
  wheels.forEach((wheel, index) => {
    if (!counts(wheel)) return;
    const name = groupName(wheel, grouping);
    const group = groups.get(name);
    groups.set(name, { name, first: group?.first ?? wheel, indexes: [...(group?.indexes ?? []), index] });
  });
  return [...groups.values()];
}

export function wheelsIn(wheels: readonly Wheel[], { indexes }: WheelGroup): Wheel[] {
  return wheels.filter((_, index) => indexes.includes(index));
}

function alike(wheels: readonly Wheel[], groups: WheelGroup[], key: (wheel: Wheel) => string): boolean {
  return groups.every((group) => wheelsIn(wheels, group).every((wheel) => key(wheel) === key(group.first)));
}

/** The wanted grouping, or a finer one if it would hide a difference between tires. */
export function tireGrouping(wheels: readonly Wheel[], wanted: Grouping): Grouping {
  const candidates = GROUPINGS.slice(GROUPINGS.indexOf(wanted));
  return candidates.find((grouping) => alike(wheels, wheelGroups(wheels, grouping), tireKey)) ?? 'wheel';
}

/** Guards and hubs go by end, unless they differ within one. An inner wheel is listed only if it has one. */
export function wheelArmorGroups(wheels: readonly Wheel[], kind: WheelArmorKind, byWheel: boolean): WheelGroup[] {
  const exposed = (wheel: Wheel): boolean => !wheel.position.endsWith('inner') || wheel[kind] !== null;
  const ends = wheelGroups(wheels, 'end', exposed);
  const paired = !byWheel && alike(wheels, ends, (wheel) => JSON.stringify(wheel[kind]));
  return paired ? ends : wheelGroups(wheels, 'wheel', exposed);
}

/** Gives each group the tire of its first wheel. */
export function matchTires({ wheels }: Unit, grouping: Grouping): void {
  for (const group of wheelGroups(wheels, grouping)) setTires(wheelsIn(wheels, group), group.first.tire);
}

/** A modification replaces any other of its step, as one tread replaces another. */
export function withTireMod(tire: TireChoice, id: string): TireChoice {
  const { step } = tireMods.get(id);
  return { ...tire, mods: [...tire.mods.filter((mod) => tireMods.get(mod).step !== step), id] };
}
