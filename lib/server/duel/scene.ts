/** An event and its duel at one moment, secrets and all. Whoever asks at the same time shares one reading. */
import type { DuelState } from '@/lib/events/duel/state';
import type { Viewer } from '@/lib/events/duel/views';
import type { Standing } from '@/lib/events/scoring/scoreboard';
import { read } from '@/lib/server/database/access';
import { keptFetch } from '@/lib/server/events/kept-answers';
import { requireEvent, unknownEvent, type StoredEvent } from '@/lib/server/events/store';
import { publicView } from '@/lib/server/events/views';
import { bearerKey } from '@/lib/server/http/caller';
import { Refusal } from '@/lib/server/refusal';
import { hashKey, isId, keyMatches } from '@/lib/server/secrets';
import { lineupOf, stateIn, type Lineup } from './lineup';

/** What changes only with the event's version. */
interface Cast {
  readonly event: StoredEvent;
  readonly entriesByKeyHash: ReadonlyMap<string, string>;
  readonly standings: readonly Standing[];
}

export interface StoredDuel extends Lineup {
  readonly eventId: string;
  readonly number: number;
  readonly revision: number;
  readonly lastAction: number;
  readonly state: DuelState;
}

export interface Scene extends Cast {
  readonly version: number;
  readonly duel: StoredDuel | null;
}

const ENTRY_SIZE = 300;

export const noDuel = (): Refusal => new Refusal('no-duel', 'The referee has not started a duel in this event.');

export const wrongKey = (): Refusal =>
  new Refusal(
    'wrong-key',
    'That is not a key of this event. If it was, the referee has issued a new one in its place.',
  );

function castOf(eventId: string, version: number): Promise<Cast> {
  return keptFetch(['duel-cast', eventId, version], async () => {
    const event = await requireEvent(eventId);
    const { standings } = (await publicView(event, '')).scoreboard;
    const select = { id: true, keyHash: true };
    const rows = await read((tables) => tables.entry.findMany({ where: { eventId }, select }));
    const entriesByKeyHash = new Map(rows.map(({ id, keyHash }) => [keyHash, id]));
    return { answer: { event, entriesByKeyHash, standings }, size: ENTRY_SIZE * (rows.length + 1) };
  });
}

/** Null if that duel has been discarded meanwhile. */
function lineupFor(eventId: string, number: number): Promise<Lineup | null> {
  return keptFetch(['duel-lineup', eventId, number], async () => {
    const row = await read((tables) => tables.duel.findFirst({ where: { eventId, number }, select: { lineup: true } }));
    return { answer: row && lineupOf(JSON.parse(row.lineup)), size: row?.lineup.length ?? 1 };
  });
}

async function readScene(eventId: string): Promise<Scene> {
  const select = { version: true, duel: { select: { number: true, revision: true, lastAction: true, state: true } } };
  const head = isId(eventId) && (await read((tables) => tables.event.findUnique({ where: { id: eventId }, select })));
  if (!head) throw unknownEvent();
  const { version, duel: row } = head;
  const cast = await castOf(eventId, version);
  const lineup = row && (await lineupFor(eventId, row.number));
  if (!row || !lineup) return { ...cast, version, duel: null };
  // The referee may still correct a player's name.
  const contenders = lineup.contenders.map((contender) => ({
    ...contender,
    player: cast.standings.find(({ id }) => id === contender.entry)?.player ?? contender.player,
  }));
  return { ...cast, version, duel: { ...row, ...lineup, eventId, contenders, state: stateIn(row.state) } };
}

const readings = new Map<string, { last: Promise<Scene>; isUnderWay: boolean }>();

/** Never older than the call: a reading that is under way may have missed a write, so the next is waited for. */
export function currentScene(eventId: string): Promise<Scene> {
  const earlier = readings.get(eventId);
  if (earlier && !earlier.isUnderWay) return earlier.last;
  const begin = (): Promise<Scene> => {
    reading.isUnderWay = true;
    return readScene(eventId).finally(() => readings.get(eventId) === reading && readings.delete(eventId));
  };
  const reading = { last: Promise.resolve<unknown>(earlier?.last).then(begin, begin), isUnderWay: false };
  readings.set(eventId, reading);
  return reading.last;
}

export function requireDuel({ duel }: Scene): StoredDuel {
  if (!duel) throw noDuel();
  return duel;
}

/** A key that is sent must be right, so that a player is never quietly made a spectator. */
export function readerOf({ event, entriesByKeyHash }: Scene, headers: Headers): Viewer {
  const key = bearerKey(headers);
  if (key === undefined) return null;
  if (keyMatches(key, event.refereeKeyHash)) return 'referee';
  const entry = entriesByKeyHash.get(hashKey(key));
  if (!entry) throw wrongKey();
  return { entry };
}
