import { expect, test } from 'vitest';
import { inBatches } from './batches';

test('batches hold every item once, in order', () => {
  for (const length of [0, 1, 32, 33, 100]) {
    const items = Array.from({ length }, (_, index) => index);
    const batches = [...inBatches(items)];
    expect(batches.flat()).toEqual(items);
    expect(batches).not.toContainEqual([]);
  }
});

test('what came before a failure is given first', () => {
  function* failing() {
    yield* [1, 2];
    throw new Error('No more.');
  }
  const batches = inBatches(failing());
  expect(batches.next().value).toEqual([1, 2]);
  expect(() => batches.next()).toThrow('No more.');
});
