function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** A form empties an optional field by setting it to undefined, which is the same as its absence. */
function entriesOf(container: Record<string, unknown>): [string, unknown][] {
  return Object.entries(container).filter(([, value]) => value !== undefined || Array.isArray(container));
}

/** `next`, with every branch that equals the one in `previous` replaced by it, so that `===` tells what changed. */
export function keepUnchanged<Value>(previous: unknown, next: Value): Value {
  if (!isContainer(previous) || !isContainer(next) || Array.isArray(previous) !== Array.isArray(next)) return next;
  const entries = entriesOf(next).map(([key, value]) => [key, keepUnchanged(previous[key], value)] as const);
  const same =
    entries.length === entriesOf(previous).length &&
    entries.every(([key, value]) => key in previous && previous[key] === value);
  if (same) return previous as Value;
  return (Array.isArray(next) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as Value;
}

export function isSameDesign(one: object, other: object): boolean {
  return keepUnchanged(one, other) === one;
}
