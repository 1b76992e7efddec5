import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { forgetEvent, keepEntryKey, keptEvent, keptEvents } from './event-keys';

vi.mock('./persistence', () => ({ requestPersistence: async () => undefined }));

function storeOfFirstRelease(): void {
  const items: Record<string, string> = JSON.parse(readFileSync('lib/testing/frozen/event-keys-1.json', 'utf8'));
  const methods = {
    getItem: (name: string) => items[name] ?? null,
    setItem: (name: string, value: string) => void (items[name] = value),
    removeItem: (name: string) => void delete items[name],
  };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(items, methods));
  onTestFinished(() => void vi.unstubAllGlobals());
}

test('the first release’s keys stay beside a borrowed one, until a new key replaces its own', () => {
  storeOfFirstRelease();
  const event = { id: 'saturday-duel-01', name: 'Saturday Duel' };
  keepEntryKey(event, { id: 'bob', key: 'bobs-key', borrowed: true });
  expect(keptEvent(event.id)).toMatchObject({
    refereeKey: 'referees-key',
    entries: [{ key: 'anns-key' }, { key: 'bobs-key' }],
  });
  keepEntryKey(event, { id: 'ann', key: 'anns-new-key' });
  expect(keptEvent(event.id)?.entries.map(({ key }) => key)).toEqual(['anns-new-key', 'bobs-key']);
  forgetEvent(event.id);
  expect(keptEvents()).toEqual([]);
});
