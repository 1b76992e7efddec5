import { describe, expect, it } from 'vitest';
import { keepUnchanged } from './keep-unchanged';

describe('keepUnchanged', () => {
  const previous = { guns: [{ shots: 20 }, { shots: 10 }], plant: { size: 'large' }, tank: null };

  it('gives back the previous value when nothing differs', () => {
    expect(keepUnchanged(previous, structuredClone(previous))).toBe(previous);
  });

  it('renews only the branches above a change', () => {
    const next = { ...structuredClone(previous), guns: [{ shots: 20 }, { shots: 9 }] };
    const kept = keepUnchanged(previous, next);
    expect(kept).toEqual(next);
    expect(kept.plant).toBe(previous.plant);
    expect(kept.guns[0]).toBe(previous.guns[0]);
  });

  it.each([
    [[1, 2], [1]],
    [{ a: 1, b: 2 }, { a: 1 }],
    [{ a: 1 }, { b: undefined }],
    [[], {}],
    [{ a: {} }, { a: null }],
  ])('notices that %j became %j', (before, after) => {
    expect(keepUnchanged(before, after)).toEqual(after);
  });
});

it('a field that is undefined is the same as one that is absent', () => {
  const plain = { name: 'Wren' };
  expect(keepUnchanged(plain, { name: 'Wren', paint: undefined })).toBe(plain);
  expect(keepUnchanged({ ...plain, paint: 'red' }, { ...plain, paint: undefined })).toStrictEqual(plain);
});
