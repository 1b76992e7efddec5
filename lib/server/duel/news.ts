import { LOG_PAGE, LONGEST_WAIT, type DuelNews } from '@/lib/events/duel/api';
import { logSince } from './log';
import { currentScene, readerOf, type Scene } from './scene';
import { sharedDuel } from './view';
import { cursorOf, nextScene } from './watch';

async function newsIn(scene: Scene, headers: Headers, after = ''): Promise<DuelNews> {
  const [{ duel }, cursor, reader] = [scene, cursorOf(scene), readerOf(scene, headers)];
  if (!duel) return { cursor, duel: null, lines: [], undone: [], fresh: true };
  const [, number, seen = NaN] = after.split('-').map(Number);
  const oldest = Math.max(0, duel.revision - LOG_PAGE);
  const followsOn = number === duel.number && Number.isInteger(seen) && seen >= oldest && seen <= duel.revision;
  const { lines, undone } = await logSince(duel, followsOn ? seen : oldest, reader);
  return { cursor, duel: await sharedDuel(scene, reader), lines, undone, fresh: !followsOn };
}

/** Waits until there is something that the holder of this cursor has not seen. Null if nothing comes. */
export async function newsFor(
  { headers, signal }: Request,
  eventId: string,
  { after, wait = LONGEST_WAIT }: { after?: string; wait?: number },
): Promise<DuelNews | null> {
  const now = await currentScene(eventId);
  if (cursorOf(now) !== after) return newsIn(now, headers, after);
  // A wrong key is refused before the wait, as well as after it.
  readerOf(now, headers);
  const next = await nextScene(eventId, after, Math.min(wait, LONGEST_WAIT), signal);
  return next && newsIn(next, headers, after);
}
