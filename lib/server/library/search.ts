import { LIBRARY_LIMITS } from '@/lib/library/limits';
import { readQuery } from '@/lib/library/query';
import { termsOfQuery } from '@/lib/library/wanted';
import { refuseFields } from '@/lib/server/refusal';
import type { Caller } from '@/lib/server/workers/pool';
import { cardsOf } from './cards';
import { currentIndex } from './mirror';
import { requireOpenLibrary } from './publishing';
import type { LibraryPage, ListedVehicle } from './schemas';

function pageIn(params: URLSearchParams): number {
  const text = params.get('page') || '1';
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw refuseFields('invalid-request', [{ path: ['page'], message: 'Give a whole number from 1 up.' }]);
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
    const cards = await cardsOf(
      caller,
      items.map(({ listingId }) => listingId),
    );
    const vehicles: ListedVehicle[] = [];
    for (const { id, listingId, date } of items) {
      const card = cards.get(listingId);
      if (card) vehicles.push({ id, ...card, publishedAt: new Date(date).toISOString() });
      else index.delete(listingId);
    }
    if (vehicles.length === items.length) return { total, page, pageSize, vehicles };
  }
}
