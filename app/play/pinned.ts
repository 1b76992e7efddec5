/** A game keeps the design that it began with, so that later edits cannot upset its log, and it opens offline. */
import { gameKeys, readGame, writeGame } from '@/app/_storage/games';
import type { Design } from '@/lib/design/schema';
import { readSavedDesign, type SavedDesign } from '@/lib/garage/saved-design';

export interface PinnedDesign {
  readonly design: Design;
  readonly rules: string;
}

const PIN = ':vehicle';

function storedAt(key: string): { actions?: unknown[] } | null {
  try {
    return JSON.parse(readGame(key) ?? 'null');
  } catch {
    return null;
  }
}

export function isUnderWay(gameKey: string): boolean {
  return !!storedAt(gameKey)?.actions?.length;
}

/** The latest to begin comes first. Each one's `id` is its game's key, and `updatedAt` is when it began. */
export function entrantsUnderWay(): SavedDesign[] {
  return gameKeys()
    .flatMap((key) => (key.endsWith(PIN) ? [key.slice(0, -PIN.length)] : []))
    .filter(isUnderWay)
    .map((id) => readSavedDesign({ id, record: storedAt(id + PIN) }))
    .flatMap((reading) => (reading.ok ? [reading.value] : []))
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

/** The vehicle of a game under way; or else the latest one, which is pinned for the game to come. */
export function entrantFor(gameKey: string, latest: PinnedDesign | null): PinnedDesign | null {
  const pinKey = gameKey + PIN;
  const pinned = readSavedDesign({ id: gameKey, record: storedAt(pinKey) });
  if (pinned.ok && (!latest || isUnderWay(gameKey))) return pinned.value;
  // If storage is refused, the log says so at the first step.
  if (latest) writeGame(pinKey, JSON.stringify({ ...latest, updatedAt: Date.now(), revision: 0 }));
  return latest;
}
