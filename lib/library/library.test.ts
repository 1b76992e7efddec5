import { expect, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { LIMITS } from '@/lib/design/limits';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { stockVehicles } from '@/lib/stock';
import { cardOf, termsOfCard } from './card';
import { credited } from './credit';
import { interleave, type Ranked } from './order';
import { EVERYTHING, readQuery, writeQuery, type Query } from './query';
import { SearchIndex } from './search-index';
import { stockCards } from './stock-cards';
import { termsOfQuery } from './wanted';

const costing = (cost: number): Ranked => ({ id: `$${cost}`, cost, armor: 0, speed: 0, date: 0 });
const costs = (items: readonly Ranked[]): number[] => items.map(({ cost }) => cost);
const CHEAPEST = { sort: 'cost', order: 'asc' } as const;

test('the index follows additions, replacements and deletions', () => {
  const index = new SearchIndex<Ranked>();
  index.set('a', costing(3), ['gun', 'van']);
  index.set('b', costing(2), ['gun']);
  expect(costs(index.find(['gun', 'gun'], CHEAPEST).items)).toEqual([2, 3]);
  index.set('c', costing(1), ['gun', 'van']);
  index.set('a', costing(4), ['van']);
  index.delete('b');
  expect(costs(index.find(['gun'], CHEAPEST).items)).toEqual([1]);
  expect(index.find([], { sort: 'cost', order: 'desc' }, 1, 5)).toEqual({ total: 2, items: [costing(1)] });
});

test('the index stays in order, whether items come in bulk or one by one', () => {
  const index = new SearchIndex<Ranked>();
  // 389 and 1,000 share no factor, so each cost comes once.
  for (let count = 0; count < 1000; count++) {
    index.set(`${count}`, costing((count * 389) % 1000), []);
    if (count > 500) expect(index.find([], CHEAPEST, 0, 1).total).toBe(count + 1);
  }
  expect(costs(index.find([], CHEAPEST).items)).toEqual(Array.from({ length: 1000 }, (_, cost) => cost));
});

test('stock is held back until the listings before it have come', () => {
  const [stock, listings] = [[1, 4, 9].map(costing), [2, 5].map(costing)];
  expect(costs(interleave(stock, listings, { ...CHEAPEST, more: true }))).toEqual([1, 2, 4, 5]);
  expect(costs(interleave(stock, listings, { ...CHEAPEST, more: false }))).toEqual([1, 2, 4, 5, 9]);
});

test('a query survives its address, and a bad filter spares the others', () => {
  const query: Query = { ...EVERYTHING, q: 'a & b', body: 'any-cycle', armor: 'metal', sort: 'cost', order: 'desc' };
  expect(readQuery(writeQuery(query))).toEqual({ query, problems: [] });
  expect(`${writeQuery(EVERYTHING)}`).toBe('');
  expect(readQuery(new URLSearchParams('armor=FP&body=boat'))).toMatchObject({
    query: { armor: 'fireproof', body: '' },
    problems: [{ field: 'body' }],
  });
});

test('every stock vehicle has a card, which its name and division find', () => {
  const cards = stockCards();
  expect(cards.map(({ id }) => id)).toEqual(stockVehicles().map(({ id }) => id));
  for (const { card, terms } of cards) {
    const wanted = termsOfQuery({ ...EVERYTHING, q: card.name.toUpperCase(), division: String(card.division) });
    expect(terms.split(' ')).toEqual(expect.arrayContaining(wanted));
  }
});

test('a design over its budget has no card, and a name of marks alone can be found', () => {
  const design = { ...defaultDesign(), name: '?! ?' };
  expect(cardOf(evaluate(design, resolveRuleset({ division: 0.1 })), '')).toBeNull();
  const terms = termsOfCard(evaluate(design, resolveRuleset()), '');
  const finds = (q: string): boolean => termsOfQuery({ ...EVERYTHING, q }).every((term) => terms.includes(term));
  expect([finds('?! ?'), finds('%')]).toEqual([true, false]);
});

test('a copy credits its source, and never cuts the notes to do so', () => {
  const design = { ...defaultDesign(), name: 'Wren', designer: 'Ada', notes: 'Painted red.' };
  expect(credited(design, 'the library', 'Flee.').notes).toBe(
    'Painted red.\n\nFlee.\n\nBased on Wren by Ada, from the library.',
  );
  const notes = 'x'.repeat(LIMITS.notes);
  expect(credited({ ...design, notes }, 'the stock').notes).toBe(notes);
});
