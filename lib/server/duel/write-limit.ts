/** A table's players share one address, so a duel's writes are counted by seat, and apart from all other writes. */
import { MOST_DUEL_VEHICLES } from '@/lib/events/duel/api';
import type { Viewer } from '@/lib/events/duel/views';
import { clientAddress } from '@/lib/server/http/caller';
import { countAgainst } from '@/lib/server/http/write-limit';
import { nameOf } from './actions';
import type { StoredDuel } from './scene';

/** The referee may play every seat. One address has a full duel's share, however many events it makes. */
export async function countDuelWrite(headers: Headers, duel: StoredDuel, reader: Viewer): Promise<void> {
  await countAgainst(`duel ${duel.eventId} ${nameOf(reader)}`, reader === 'referee' ? duel.contenders.length : 1);
  await countAgainst(`duels ${clientAddress(headers)}`, MOST_DUEL_VEHICLES);
}
