import type { MountKind } from '@/lib/catalog';

/** What the notation calls each kind of mount, with no size. */
export const MOUNT_KIND_NAMES: Readonly<Record<MountKind, string>> = {
  turret: 'turret',
  cupola: 'cupola',
  sponson: 'sponson',
  pod: 'EWP',
  'rocket-pod': 'rocket EWP',
  'rocket-platform': 'rocket platform',
  pintle: 'pintle mount',
};
