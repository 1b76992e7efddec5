import { LEAST_DUEL_VEHICLES, MOST_DUEL_VEHICLES, type DuelStart } from '@/lib/events/duel/api';
import { newDuelState } from '@/lib/events/duel/state';
import type { FullEntry } from '@/lib/events/views';
import { write } from '@/lib/server/database/access';
import { entriesOf, eventFinished, updateEventIf, type StoredEvent } from '@/lib/server/events/store';
import { refereeView } from '@/lib/server/events/views';
import { Refusal } from '@/lib/server/refusal';
import type { StoredLineup } from './lineup';
import { unscore } from './scores';
import { announce } from './watch';

function requireField({ length }: readonly FullEntry[]): void {
  if (length >= LEAST_DUEL_VEHICLES && length <= MOST_DUEL_VEHICLES) return;
  throw new Refusal(
    'not-possible',
    `A duel takes ${LEAST_DUEL_VEHICLES} to ${MOST_DUEL_VEHICLES} vehicles that are accepted or admitted, and this event has ${length}.`,
  );
}

export async function startDuel(event: StoredEvent, { typedDice = false }: DuelStart): Promise<void> {
  if (event.finishedAt) throw eventFinished();
  const { id: eventId, version, ruleset, settings } = event;
  const field = (await refereeView(event)).entries.filter(({ status, onFoot }) => status !== 'failed' && !onFoot);
  await write(async (tables) => {
    if (await tables.duel.count({ where: { eventId } }))
      throw new Refusal('duel-started', 'This event’s duel has started already.');
    if (!(await updateEventIf(tables, { id: eventId, version })))
      throw new Refusal('edit-conflict', 'The event or its entries changed just now. Look them over, then try again.');
    requireField(field);
    const designs = new Map((await entriesOf(tables, eventId)).map(({ id, design }) => [id, design]));
    const seats = field.map(({ id, player, firepower, colour }) => ({
      ...{ entry: id, player, firepower, colour },
      design: JSON.parse(designs.get(id) ?? 'null'),
    }));
    const lineup: StoredLineup = { rules: ruleset.rules, division: settings.division, seats };
    const state = JSON.stringify(newDuelState(seats.length, typedDice));
    await tables.duel.create({
      data: { eventId, number: version + 1, lineup: JSON.stringify(lineup), state },
      select: { number: true },
    });
  });
  announce(eventId);
}

/** It is named by its number, so that a late repeat spares the duel that was started in its place. */
export async function discardDuel({ id: eventId }: StoredEvent, number: number): Promise<void> {
  await write(async (tables) => {
    const duel = await tables.duel.findUnique({ where: { eventId }, select: { number: true } });
    if (!duel) return;
    if (duel.number !== number)
      throw new Refusal('edit-conflict', 'This event’s duel has another number, so it was not discarded.');
    await updateEventIf(tables, { id: eventId });
    const where = { eventId, undone: false, scoreLine: { not: null } };
    await unscore(tables, eventId, await tables.duelStep.findMany({ where, select: { scoreLine: true } }));
    await tables.duelStep.deleteMany({ where: { eventId } });
    await tables.duel.deleteMany({ where: { eventId } });
  });
  announce(eventId);
}
