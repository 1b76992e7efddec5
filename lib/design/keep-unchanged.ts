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
  if (isSame(previous, next)) return previous as Value;
  if (Array.isArray(next)) return next.map((value, index) => keepUnchanged(previous[index], value)) as Value;
  const entries = Object.entries(next).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([key, value]) => [key, keepUnchanged(previous[key], value)])) as Value;
}
