import type { Card } from '@/lib/library/card';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { readStored } from '@/lib/server/checking';
import { read } from '@/lib/server/database/access';
import { inWorker, type Caller } from '@/lib/server/workers/pool';
import { isLarge } from '@/lib/sheet/large';
import { libraryCard } from './describe';

const MOST_KEPT = 500;

/** The cards last shown, by listing id. Neither a sheet nor the rules change while a process runs. */
const kept = new Map<string, Card>();

function keep(id: string, card: Card): void {
  kept.delete(id);
  kept.set(id, card);
  for (const oldest of kept.keys()) {
    if (kept.size <= MOST_KEPT) break;
    kept.delete(oldest);
  }
}

/** By listing id. There is none for a listing that has gone, or that today's rules fail. */
export async function cardsOf(caller: Caller, listingIds: string[]): Promise<Map<string, Card>> {
  const rows = await read((tables) =>
    tables.listing.findMany({
      where: { id: { in: listingIds }, deletedAt: null },
      select: { id: true, advice: true, sheet: { select: { design: true, rules: true, division: true } } },
    }),
  );
  const cards = new Map<string, Card>();
  for (const { id, advice, sheet } of rows) {
    if (sheet.design === null) continue;
    let card = kept.get(id) ?? null;
    if (card?.advice !== advice) {
      const vehicle = await readStored({ design: sheet.design, reading: null });
      const candidate = { design: vehicle.design, ruleset: resolveRuleset(sheet), advice };
      card = isLarge(vehicle) ? await inWorker(caller, 'libraryCard', candidate) : libraryCard(candidate);
    }
    if (!card) continue;
    keep(id, card);
    cards.set(id, card);
  }
  return cards;
}
