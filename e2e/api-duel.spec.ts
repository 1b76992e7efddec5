import { expect } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { kart } from '@/lib/server/testing/stat-blocks';
import { bearer, test } from './support/hosting';

test('two servers on one database share a duel, and a waiting reader does not hold up a stop', async ({
  serve,
  request,
  database,
}) => {
  const servers = [await serve(database), await serve(database)] as const;
  const events = (nth: number): string => `${servers[nth % 2]?.url}/api/v1/events`;
  const { id, refereeKey } = await (await request.post(events(0), { data: { name: 'Saturday' } })).json();
  const post = async (nth: number, path: string, data: object) =>
    (await request.post(`${events(nth)}/${id}/${path}`, { data, ...bearer(refereeKey) })).json();
  const news = (nth: number, after = '') => request.get(`${events(nth)}/${id}/duel/news?after=${after}`);
  const act = (nth: number, action: object, key = randomUUID()) =>
    post(nth, 'duel/actions', { key, action, at: { turn: 1, phase: 1 } });
  const onBoth = <Answer>(send: (nth: number) => Promise<Answer>) => Promise.all([0, 1].map(send));

  const entries = await onBoth((nth) =>
    post(nth, 'entries', { player: `P${nth}`, text: kart(), firepower: 'weapons' }),
  );
  const starts = await onBoth((nth) => post(nth, 'duel', {}));
  expect(starts.flatMap(({ error }) => error?.code ?? [])).toEqual(['duel-started']);

  const set = await onBoth((nth) =>
    act(nth, { type: 'deed', entry: entries[nth].id, deed: { type: 'start', speed: 20 } }),
  );
  expect(set.map(({ revision }) => revision).sort()).toEqual([1, 2]);
  const key = randomUUID();
  const twins = await onBoth((nth) => act(nth, { type: 'typed-dice', allowed: false }, key));
  expect(twins.map(({ revision }) => revision)).toEqual([3, 3]);
  const ends = await onBoth((nth) => act(nth, { type: 'end-phase' }));
  expect(ends.flatMap(({ error }) => error?.code ?? [])).toEqual(['not-now']);
  const undos = await onBoth((nth) => post(nth, 'duel/undo', { revision: 4 }));
  expect(undos).toMatchObject(Array(2).fill({ revision: 5, phase: 1 }));

  const { cursor } = await (await news(1)).json();
  const waiting = news(1, cursor);
  await news(1);
  await act(0, { type: 'pause', paused: true });
  const heard = await (await waiting).json();
  expect(heard).toMatchObject({ fresh: false, duel: { paused: true }, lines: [{ text: 'Paused.' }] });

  // Had it been waited for, its connection would have been cut when the grace ran out.
  const last = fetch(`${events(1)}/${id}/duel/news?after=${heard.cursor}`);
  for (let round = 0; round < 3; round++) await news(1);
  expect(await servers[1].stop()).toBe(0);
  expect((await last).status).toBe(204);
});
