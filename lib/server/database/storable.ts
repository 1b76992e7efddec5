/** PostgreSQL refuses NUL and SQLite cuts text short at it. Half a surrogate pair has no form in UTF-8. */
const UNSTORABLE = /[\0\p{Surrogate}]/gu;

/** A query's arguments with such characters replaced. JSON columns keep theirs, as JSON escapes them. */
export function storable<T>(value: T): T {
  if (typeof value === 'string') return value.replace(UNSTORABLE, '\ufffd') as T;
  if (Array.isArray(value)) return value.map(storable) as T;
  if (value === null || typeof value !== 'object' || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, storable(item)])) as T;
}
