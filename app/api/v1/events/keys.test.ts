import { expect, test } from 'vitest';
import { EVENT_OPERATIONS } from '@/lib/server/events/operations';
import type { Route } from '@/lib/server/http/route';
import { call, freshServer } from '@/lib/server/testing/setup';
import { kart } from '@/lib/server/testing/stat-blocks';
import { POST as addLine } from './[id]/log/route';
import { bearer, TestEvent } from './testing';

/** The status for: no key, the entry's own player, and the referee. Every other key must get a 403. */
const EXPECTED: Record<string, [number, number, number]> = {
  getEvent: [200, 403, 200],
  changeEvent: [401, 403, 200],
  enterEvent: [201, 403, 201],
  getEntry: [401, 200, 200],
  replaceEntry: [401, 200, 200],
  correctEntry: [401, 403, 200],
  issueEntryKey: [401, 403, 201],
  printEntry: [401, 200, 200],
  withdrawEntry: [401, 204, 204],
  admitEntry: [401, 403, 200],
  addLogLine: [401, 403, 201],
  undoLogLine: [401, 403, 204],
  printEvent: [401, 403, 200],
  entriesCsv: [401, 403, 200],
  resultsCsv: [401, 403, 200],
};

async function stage(): Promise<{ event: TestEvent; params: object; body: object; keys: Record<string, string> }> {
  const [event, elsewhere] = [await TestEvent.create(), await TestEvent.create()];
  const own = await (await event.enter('Ann', { text: kart({ name: 'Secret Kart' }) })).json();
  const rival = await (await event.enter('Bob')).json();
  const stranger = await (await elsewhere.enter('Ann')).json();
  const happening = { kind: 'bonus', player: rival.id, points: 1, reason: 'Paintwork' };
  const params = { id: event.id, entryId: own.id, line: '1' };
  await call(addLine, { params, body: { happening, revision: 0 }, headers: bearer(event.refereeKey) });
  // Each route picks its own fields from this.
  const body = { revision: 1, player: 'Cy', firepower: 'weapons', text: kart(), happening, undone: true };
  const keys = {
    own: own.entryKey,
    wrong: 'x'.repeat(32),
    rival: rival.entryKey,
    otherReferee: elsewhere.refereeKey,
    otherEvent: stranger.entryKey,
  };
  return { event, params, body, keys };
}

test.each(EVENT_OPERATIONS.filter(({ id }) => id !== 'createEvent'))(
  '$method $path opens only to the right key',
  async ({ id, method, path }) => {
    freshServer();
    const folder = path.replace('/events/', '').replace(/\{(\w+)\}/g, '[$1]');
    const route: Route<object> = await import(`${import.meta.dirname}/${folder}/route.ts`);
    const verb = method.toUpperCase() as keyof typeof route;
    const attempt = ({ params, body }: { params: object; body: object }, key?: string): Promise<Response> => {
      const sent = verb === 'GET' ? undefined : { ...body, note: id === 'admitEntry' ? 'Fine' : null };
      return call(route[verb], { method: verb, params, body: sent, headers: bearer(key) });
    };

    const first = await stage();
    const { own, ...others } = first.keys;
    const before = await (await first.event.read(first.event.refereeKey)).text();
    for (const [whose, key] of Object.entries(others)) {
      const response = await attempt(first, key);
      expect([whose, response.status]).toEqual([whose, 403]);
      expect(Object.keys(await response.json())).toEqual(['error']);
    }
    expect(await (await first.event.read(first.event.refereeKey)).text()).toBe(before);

    const keyless = await attempt(first);
    expect(await keyless.text()).not.toContain('Secret Kart');
    const asPlayer = await attempt(first, own);
    const second = await stage();
    const asReferee = await attempt(second, second.event.refereeKey);
    expect([keyless.status, asPlayer.status, asReferee.status]).toEqual(EXPECTED[id]);
  },
  60_000,
);
