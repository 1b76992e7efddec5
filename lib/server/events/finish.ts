import { write } from '@/lib/server/database/access';
import { updateEventIf, type StoredEvent } from './store';

/** From now on `updateEventIf` refuses every change. Gives the time of the first call. */
export function finishEvent({ id }: StoredEvent): Promise<Date> {
  return write(async (tables) => {
    const earlier = await tables.event.findUniqueOrThrow({ where: { id }, select: { finishedAt: true } });
    const finishedAt = earlier.finishedAt ?? new Date();
    if (!earlier.finishedAt) await updateEventIf(tables, { id }, { finishedAt });
    return finishedAt;
  });
}
