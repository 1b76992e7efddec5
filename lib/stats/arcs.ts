import { bodyIs, mounts } from '@/lib/catalog';
import { bodyOf, mountOf } from '@/lib/design/queries';
import type { MountedWeapon, Unit } from '@/lib/design/schema';

export const ARCS = ['front', 'right', 'left', 'back'] as const;
export type Arc = (typeof ARCS)[number];

/** Turrets bear all round. Pods are taken as pointing forward, and a trike's side guns reach its front arc. */
export function bears(unit: Unit, weapon: MountedWeapon, arc: Arc): boolean {
  const mount = mountOf(unit, weapon);
  if (!mount)
    return (
      weapon.side === arc ||
      (arc === 'front' && bodyIs(bodyOf(unit), 'trike') && ['left', 'right'].includes(weapon.side))
    );
  const { kind } = mounts.get(mount.item);
  if (kind === 'sponson') return mount.side === arc;
  return kind === 'pod' || kind === 'rocket-pod' ? arc === 'front' : true;
}

/** On one side or in one mount, where a plain link can aim both. */
export function sitTogether(a: MountedWeapon, b: MountedWeapon): boolean {
  return a.mount === b.mount && (a.mount !== null || a.side === b.side);
}
