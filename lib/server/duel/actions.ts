import { randomInt } from 'node:crypto';
import { needsReferee, type DuelAction } from '@/lib/events/duel/actions';
import { MOST_DUEL_ACTIONS, type ActionAnswer, type ActionRequest } from '@/lib/events/duel/api';
import { act } from '@/lib/events/duel/reducer';
import { killsAt, placesOf, proposalsIn, type Duel, type Line } from '@/lib/events/duel/state';
import type { Viewer } from '@/lib/events/duel/views';
import { write, type Transaction } from '@/lib/server/database/access';
import { eventFinished } from '@/lib/server/events/store';
import { requireBearerKey } from '@/lib/server/http/caller';
import { reportBug } from '@/lib/server/http/route';
import { Refusal } from '@/lib/server/refusal';
import { hashKey } from '@/lib/server/secrets';
import { stateIn } from './lineup';
import { loggedLines } from './log';
import { currentScene, requireDuel, wrongKey, type Scene } from './scene';
import { score } from './scores';
import { addStep, headOf } from './steps';
import { sharedDuel } from './view';
import { announce } from './watch';

interface Asker {
  readonly scene: Scene;
  readonly reader: Viewer;
  readonly headers: Headers;
}

export function nameOf(reader: Viewer): string {
  return reader === 'referee' ? reader : `entry ${reader?.entry}`;
}

function throwDice(dice: number, sides: number): number {
  return Array.from({ length: dice }, () => 1 + randomInt(sides)).reduce((sum, face) => sum + face, 0);
}

/** This comes before the engine is asked, since its reasons tell of the sheet. */
function requireRight(reader: Viewer, action: DuelAction): void {
  if (reader === 'referee') return;
  if (needsReferee(action)) throw new Refusal('wrong-key', 'Only the referee may do that.');
  if (!('entry' in action) || action.entry !== reader?.entry)
    throw new Refusal('wrong-key', 'A player may act only for their own vehicle.');
}

/** Inside a write, a fault of the engine would be taken for one of the database. */
function outcomeOf(duel: Duel, action: DuelAction): ReturnType<typeof act> {
  try {
    return act(duel, action, throwDice);
  } catch (error) {
    throw reportBug(error);
  }
}

async function scoreKill(
  tables: Transaction,
  { event }: Scene,
  duel: Duel,
  { action, by }: ActionRequest,
): Promise<number | null> {
  if (action.type !== 'kill' || !action.scored) return null;
  const proposal = proposalsIn(duel).find(({ entry, kind }) => entry === action.entry && kind === action.kind);
  const withMobility = placesOf(duel).some((place) => place.entry === action.entry && killsAt(place).mobility);
  return proposal ? score(tables, event, { ...proposal, ...(by !== undefined && { by }), withMobility }) : null;
}

async function store(
  tables: Transaction,
  { scene, reader, headers }: Asker,
  request: ActionRequest,
): Promise<{ revision: number; lines: readonly Line[] }> {
  const { key, action, at } = request;
  const known = requireDuel(scene);
  const head = await headOf(tables, known);
  if (reader !== 'referee' && head.event.version !== scene.version) {
    const where = { id: reader?.entry, keyHash: hashKey(requireBearerKey(headers)) };
    if ((await tables.entry.count({ where })) === 0) throw wrongKey();
  }

  const keyHash = hashKey(`${nameOf(reader)} ${key}`);
  const first = await tables.duelStep.findUnique({
    where: { eventId_keyHash: { eventId: head.eventId, keyHash } },
    select: { revision: true, action: true, lines: true },
  });
  if (first?.action === JSON.stringify(action)) return { revision: first.revision, lines: JSON.parse(first.lines) };
  if (first) throw new Refusal('edit-conflict', 'That key was used for another action. Choose a new one for each.');

  if (head.event.finishedAt) throw eventFinished();
  if (head.revision >= MOST_DUEL_ACTIONS) {
    const limit = MOST_DUEL_ACTIONS.toLocaleString('en');
    throw new Refusal('event-full', `This duel has reached the limit of ${limit} actions. It can still be finished.`);
  }
  const duel = { contenders: known.contenders, state: stateIn(head.state) };
  const { turn, phase } = duel.state;
  if (at && (at.turn !== turn || at.phase !== phase)) {
    const sent = `turn ${at.turn}, phase ${at.phase}`;
    throw new Refusal('not-now', `That was meant for ${sent}, and it is now turn ${turn}, phase ${phase}.`);
  }
  const outcome = outcomeOf(duel, action);
  if (!outcome.ok) throw new Refusal('not-now', outcome.reason);

  const { state, lines } = outcome;
  const scoreLine = await scoreKill(tables, scene, duel, request);
  const step = { keyHash, turn, action, lines, scoreLine, stateBefore: head.state };
  return { lines, revision: await addStep(tables, head, step, { state, lastAction: head.revision + 1 }) };
}

export async function takeAction(asker: Asker, request: ActionRequest): Promise<ActionAnswer> {
  const { scene, reader } = asker;
  const duel = requireDuel(scene);
  requireRight(reader, request.action);
  const step = await write((tables) => store(tables, asker, request));
  const after = await currentScene(duel.eventId).finally(() => announce(duel.eventId));
  return { revision: step.revision, lines: loggedLines(duel, step, reader), duel: await sharedDuel(after, reader) };
}
