/** One value for the whole process. A module variable will not do: Next loads a module anew per bundle and per edit. */
export function perProcess<T>(name: string, create: () => T): T {
  const values = globalThis as Record<symbol, T | undefined>;
  return (values[Symbol.for(`scrutineer.${name}`)] ??= create());
}
