import { expect, test } from 'vitest';
import { inRenderQueue, MOST_RENDERS } from './rendering';

test('renders take turns, a full queue refuses, and a failure holds nobody up', async () => {
  const started: number[] = [];
  let fail: (error: Error) => void = () => undefined;
  const stuck = new Promise((_, reject) => (fail = reject));
  const first = inRenderQueue(() => stuck);
  const waiting = Array.from({ length: MOST_RENDERS - 1 }, (_, nth) => inRenderQueue(async () => started.push(nth)));
  await expect(inRenderQueue(async () => 0)).rejects.toMatchObject({ code: 'busy', status: 503 });
  await new Promise(setImmediate);
  expect(started).toEqual([]);

  fail(new Error('No ink.'));
  await expect(first).rejects.toThrow('No ink.');
  await Promise.all(waiting);
  expect(started).toEqual(waiting.map((_, nth) => nth));
  expect(await inRenderQueue(async () => 'drawn')).toBe('drawn');
});
