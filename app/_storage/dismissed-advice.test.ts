import { afterEach, expect, test, vi } from 'vitest';
import { parseDismissals, setDismissed, storedDismissals } from './dismissed-advice';

const dismissedIn = (id) => parseDismissals(storedDismissals(id));

function useStorage(items) {
  vi.stubGlobal('localStorage', {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => delete items[key],
  });
  return items;
}

afterEach(() => vi.unstubAllGlobals());

test('each design has its own dismissals, and none leaves nothing behind', () => {
  const items = useStorage({ 'scrutineer:dismissed-advice:a': '["bare-side:lead top"]' });
  setDismissed('b', 'unspent-money:design', true);
  setDismissed('b', 'unspent-money:design', true);
  expect([dismissedIn('a'), dismissedIn('b')]).toEqual([['bare-side:lead top'], ['unspent-money:design']]);
  setDismissed('a', 'bare-side:lead top', false);
  expect(Object.keys(items)).toEqual(['scrutineer:dismissed-advice:b']);
});

test.each(['{', 'null', '{"a":1}', '[3]'])('damaged storage, %s, dismisses nothing', (stored) => {
  expect(parseDismissals(stored)).toEqual([]);
});

test('with storage blocked, a dismissal lasts for the visit', () => {
  vi.stubGlobal('localStorage', undefined);
  setDismissed('c', 'unspent-weight:design', true);
  expect(dismissedIn('c')).toEqual(['unspent-weight:design']);
});
