type Container = Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isContainer(one) || !isContainer(other)) return false;
  if (Array.isArray(one) !== Array.isArray(other) || (Array.isArray(one) && one.length !== other.length)) return false;
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false;
  return true;
}

/** A form empties an optional field by setting it to undefined, which is the same as its absence. */
export function isSameDesign(one: object, other: object): boolean {
  return isSame(one, other);
}

/** `next`, with every branch that equals the one in `previous` replaced by it, so that `===` tells what changed. */
export function keepUnchanged<Value>(previous: unknown, next: Value): Value {
  if (!isContainer(previous) || !isContainer(next) || Array.isArray(previous) !== Array.isArray(next)) return next;
  const kept = (Array.isArray(next) ? [] : {}) as Container;
  for (const key in next) if (next[key] !== undefined) kept[key] = keepUnchanged(previous[key], next[key]);
  // From the leaves up, so that an unchanged branch is walked once.
  return (isSame(previous, kept) ? previous : kept) as Value;
}
