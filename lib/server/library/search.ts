import type { Card } from '@/lib/library/card';
import { LIBRARY_LIMITS } from '@/lib/library/limits';
import { readQuery } from '@/lib/library/query';
import { termsOfQuery } from '@/lib/library/wanted';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { readStored } from '@/lib/server/checking';
import { read } from '@/lib/server/database/access';
import { refuseFields } from '@/lib/server/refusal';
import { inWorker, type Caller } from '@/lib/server/workers/pool';
import { isLarge } from '@/lib/sheet/large';
import { libraryCard } from './describe';
import { currentIndex, type Mirrored } from './mirror';
import { requireOpenLibrary } from './publishing';
import type { LibraryPage, ListedVehicle } from './schemas';

function pageIn(params: URLSearchParams): number {
  const text = params.get('page') || '1';
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw refuseFields('invalid-request', [{ path: ['page'], message: 'Give a whole number from 1 up.' }]);
}

/** By listing id. Each is read and judged afresh, and has no card if it has gone or today's rules fail it. */
async function cardsOf(caller: Caller, items: readonly Mirrored[]): Promise<Map<string, Card>> {
  const rows = await read((tables) =>
    tables.listing.findMany({
      where: { id: { in: items.map(({ listingId }) => listingId) }, deletedAt: null },
      select: { id: true, advice: true, sheet: { select: { design: true, rules: true, division: true } } },
    }),
  );
  const cards = new Map<string, Card>();
  for (const { id, advice, sheet } of rows) {
    if (sheet.design === null) continue;
    const vehicle = await readStored({ design: sheet.design, reading: null });
    const candidate = { design: vehicle.design, ruleset: resolveRuleset(sheet), advice };
    const card = isLarge(vehicle) ? await inWorker(caller, 'libraryCard', candidate) : libraryCard(candidate);
    if (card) cards.set(id, card);
  }
  return cards;
}

export async function searchLibrary(caller: Caller, params: URLSearchParams): Promise<LibraryPage> {
  requireOpenLibrary();
  const { query, problems } = readQuery(params);
  const issues = problems.map(({ field, message }) => ({ path: [field], message }));
  if (issues.length > 0) throw refuseFields('invalid-request', issues);
  const [page, pageSize, terms] = [pageIn(params), LIBRARY_LIMITS.page, termsOfQuery(query)];

  const index = await currentIndex();
  for (;;) {
    const { total, items } = index.find(terms, query, (page - 1) * pageSize, pageSize);
    const cards = await cardsOf(caller, items);
    const vehicles: ListedVehicle[] = [];
    for (const { id, listingId, date } of items) {
      const card = cards.get(listingId);
      if (card) vehicles.push({ id, ...card, publishedAt: new Date(date).toISOString() });
      else index.delete(listingId);
    }
    if (vehicles.length === items.length) return { total, page, pageSize, vehicles };
  }
}
