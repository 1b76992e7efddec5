import type { DuelAction } from '@/lib/events/duel/actions';
import { billOf } from '@/lib/combat/repairs';
import { UNDO_REACH, type SeatView, type SharedDuel } from '@/lib/events/duel/api';
import { placesOf } from '@/lib/events/duel/state';
import { linesFor, viewOf, type Viewer } from '@/lib/events/duel/views';
import { read } from '@/lib/server/database/access';
import { currentScene, readerOf, requireDuel, type Scene, type StoredDuel } from './scene';

/** For the actions that may write no line of their own. */
const UNLOGGED: Partial<Record<DuelAction['type'], string>> = {
  moved: 'Has moved.',
  ready: 'Says whether they will fire.',
  'end-phase': 'The referee ends the phase.',
  kill: 'The referee rules on a kill.',
};

export function isInReach({ revision, lastAction }: Pick<StoredDuel, 'revision' | 'lastAction'>): boolean {
  return lastAction > Math.max(0, revision - UNDO_REACH);
}

async function undoableIn(duel: StoredDuel): Promise<SharedDuel['undoable']> {
  if (!isInReach(duel)) return null;
  const [where, select] = [
    { eventId: duel.eventId, revision: duel.lastAction },
    { action: true, lines: true },
  ];
  const step = await read((tables) => tables.duelStep.findFirst({ where, select }));
  if (!step) return null;
  const action: DuelAction = JSON.parse(step.action);
  const player = 'entry' in action && duel.contenders.find(({ entry }) => entry === action.entry)?.player;
  const text = UNLOGGED[action.type] ?? linesFor(duel, JSON.parse(step.lines), 'referee')[0]?.text ?? 'Last action.';
  return { revision: duel.lastAction, text: player ? `${player}: ${text}` : text };
}

/** It adds to `viewOf` only what is public, and what follows from a sheet that the reader is given. */
export async function sharedDuel(scene: Scene, reader: Viewer): Promise<SharedDuel> {
  const duel = requireDuel(scene);
  const { number, revision, rules, division, contenders } = duel;
  const finished = scene.event.finishedAt !== null;
  const [view, places] = [viewOf(duel, reader), placesOf(duel)];
  const vehicles = view.vehicles.map((vehicle, nth): SeatView => {
    const place = finished && vehicle.sheet && places[nth];
    return { ...vehicle, colour: contenders[nth]?.colour ?? '', ...(place && { bill: billOf(place) }) };
  });
  return {
    ...view,
    ...{ number, revision, rules, division, vehicles, reader, finished, standings: scene.standings },
    ...(reader === 'referee' && { undoable: finished ? null : await undoableIn(duel) }),
  };
}

export async function currentDuel(eventId: string, headers: Headers): Promise<SharedDuel> {
  const scene = await currentScene(eventId);
  return sharedDuel(scene, readerOf(scene, headers));
}
