import { UNDO_REACH } from '@/lib/events/duel/api';
import { write } from '@/lib/server/database/access';
import { eventFinished } from '@/lib/server/events/store';
import { Refusal } from '@/lib/server/refusal';
import { stateIn } from './lineup';
import type { StoredDuel } from './scene';
import { unscore } from './scores';
import { addStep, headOf } from './steps';
import { announce } from './watch';

/** Takes back the last action that stands, if that is the one named. An undo is logged in the open, as dice are. */
export async function undoAction(duel: StoredDuel, revision: number): Promise<void> {
  const where = { eventId: duel.eventId, revision };
  await write(async (tables) => {
    const head = await headOf(tables, duel);
    const step = await tables.duelStep.findFirst({ where: { ...where, undoes: null } });
    if (!step) throw new Refusal('not-found', 'No action has this revision.');
    if (step.undone) return;
    if (head.event.finishedAt) throw eventFinished();
    if (revision !== head.lastAction)
      throw new Refusal('edit-conflict', 'Something else has been done since, so nothing was undone.');
    if (step.stateBefore === null)
      throw new Refusal('not-now', `Undo reaches back ${UNDO_REACH} actions and undos, and no further.`);

    await tables.duelStep.updateMany({ where, data: { undone: true, stateBefore: null } });
    await unscore(tables, duel.eventId, [step]);
    const state = stateIn(step.stateBefore);
    const { turn, phase } = state;
    const lines = [{ turn, phase, seat: null, open: 'The referee takes back an action.' }];
    const undo = { keyHash: `undo ${revision}`, turn, action: { type: 'undo' }, lines, undoes: revision };
    await addStep(tables, head, undo, { state, lastAction: step.follows });
  });
  announce(duel.eventId);
}
