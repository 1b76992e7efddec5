import { useState } from 'react';
import { forgetEntryKey, keepEntryKey, keepWithdrawal, keptEvent, type HeldKey } from '@/app/_storage/event-keys';
import type { EventView } from '@/lib/events/views';

export interface HeldKeys {
  readonly keys: readonly HeldKey[];
  /** Says whether the browser stored it. If not, it lasts as long as the page. */
  keep(key: HeldKey): boolean;
  forget(id: string, why?: 'withdrawn'): void;
}

/** This browser's keys to an event's entries. */
export function useHeldKeys(event: EventView): HeldKeys {
  const [keys, setKeys] = useState(() => keptEvent(event.id)?.entries ?? []);
  return {
    keys,
    keep(key) {
      setKeys((all) =>
        all.some(({ id }) => id === key.id) ? all.map((one) => (one.id === key.id ? key : one)) : [...all, key],
      );
      return keepEntryKey(event, key);
    },
    forget(id, why) {
      setKeys((all) => all.filter((one) => one.id !== id));
      if (why) keepWithdrawal(event, id);
      else forgetEntryKey(event.id, id);
    },
  };
}
