/** A game keeps the design that it began with, so that later edits cannot upset its log, and it opens offline. */
import { readGame, writeGame } from '@/app/_storage/games';
import type { Design } from '@/lib/design/schema';
import { readSavedDesign } from '@/lib/garage/saved-design';

export interface Entrant {
  readonly design: Design;
  readonly rules: string;
}

function storedAt(key: string): { actions?: unknown[] } | null {
  try {
    return JSON.parse(readGame(key) ?? 'null');
  } catch {
    return null;
  }
}

/** The vehicle of a game under way; or else the latest one, which is pinned for the game to come. */
export function entrantFor(gameKey: string, latest: Entrant | null): Entrant | null {
  const pinKey = `${gameKey}:vehicle`;
  const pinned = readSavedDesign({ id: gameKey, record: storedAt(pinKey) });
  if (pinned.ok && (!latest || storedAt(gameKey)?.actions?.length)) return pinned.value;
  // If storage is refused, the log says so at the first step.
  if (latest) writeGame(pinKey, JSON.stringify({ ...latest, updatedAt: Date.now(), revision: 0 }));
  return latest;
}
