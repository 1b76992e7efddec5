import type { Change } from '@/lib/design/edits';
import type { HasFittings } from '@/lib/design/queries';
import type { Design, MountedWeapon } from '@/lib/design/schema';
import { keepingFull } from '@/lib/design/part-edits';
import { changeAt, type At } from '../session/paths';

/** Changes what is fitted to the part at this path. A weapon's shots follow its magazines. */
export function refitting(at: At, change: (carrier: HasFittings, draft: Design) => void): Change {
  return changeAt<HasFittings | MountedWeapon>(at, (carrier, draft) => {
    if ('loads' in carrier) keepingFull(carrier, () => change(carrier, draft));
    else change(carrier, draft);
  });
}
