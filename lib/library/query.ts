/** A search of the library, as it stands in the page's address and in the API's. */
import { armorTypes, bodies, families, weapons, type Item } from '@/lib/catalog';
import { slug } from '@/lib/catalog/table';
import { PACKS } from '@/lib/ruleset/packs';
import { LIBRARY_LIMITS } from './limits';
import { DIRECTIONS, SORTS, usualOrder, type Ordering } from './order';

export const FILTERS = ['division', 'rules', 'body', 'weapon', 'armor'] as const;

export type Filter = (typeof FILTERS)[number];

/** An empty filter lets everything through. */
export type Query = Ordering & Readonly<Record<'q' | Filter, string>>;

export interface QueryProblem {
  readonly field: keyof Query;
  readonly message: string;
}

export const EVERYTHING: Query = {
  ...{ q: '', division: '', rules: '', body: '', weapon: '', armor: '' },
  sort: 'date',
  order: 'desc',
};

/** Tells a whole family from a body of the same name. */
export function anyOf(family: string): string {
  return `any-${family}`;
}

function idAmong(items: readonly Item[], text: string): string | undefined {
  const wanted = slug(text);
  const named = ({ name, abbr }: Item): boolean => [name, abbr].some((word) => word && slug(word) === wanted);
  return (items.find(({ id }) => id === wanted) ?? items.find(named))?.id;
}

function bodyIn(text: string): string | undefined {
  const family = Object.keys(families).find((id) => [id, anyOf(id)].includes(slug(text)));
  return idAmong(bodies.all, text) ?? (family && anyOf(family));
}

function packsIn(text: string): string | undefined {
  const ids = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  return ids.every((id) => PACKS.some((pack) => pack.id === id)) ? [...new Set(ids)].join() : undefined;
}

function divisionIn(text: string): string | undefined {
  const division = Number(text);
  return Number.isFinite(division) && division > 0 ? String(division) : undefined;
}

/** Whatever makes no sense is left out of the query, and named among the problems. */
export function readQuery(params: Pick<URLSearchParams, 'get'>): { query: Query; problems: QueryProblem[] } {
  const problems: QueryProblem[] = [];
  function field<Value>(name: keyof Query, read: (text: string) => Value | undefined, need: string): Value | undefined {
    const text = params.get(name)?.trim();
    if (!text) return undefined;
    const value = read(text);
    if (value === undefined) problems.push({ field: name, message: `"${text.slice(0, 40)}" is not ${need}.` });
    return value;
  }
  const among =
    <Word extends string>(words: readonly Word[]) =>
    (text: string) =>
      words.find((word) => word === text.toLowerCase());
  const brief = (text: string) => (text.length <= LIBRARY_LIMITS.words ? text : undefined);

  const sort = field('sort', among(SORTS), `one of ${SORTS.join(', ')}`) ?? EVERYTHING.sort;
  const query = {
    q: field('q', brief, `a search of up to ${LIBRARY_LIMITS.words} characters`) ?? '',
    division: field('division', divisionIn, 'a positive number') ?? '',
    rules: field('rules', packsIn, `a list of packs from ${PACKS.map(({ id }) => id).join(', ')}`) ?? '',
    body: field('body', bodyIn, 'a body or a family of them') ?? '',
    weapon: field('weapon', (text) => idAmong(weapons.all, text), 'a weapon') ?? '',
    armor: field('armor', (text) => idAmong(armorTypes.all, text), 'an armor type') ?? '',
    sort,
    order: field('order', among(DIRECTIONS), 'asc or desc') ?? usualOrder(sort),
  };
  return { query, problems };
}

/** The shortest form that `readQuery` reads back. */
export function writeQuery(query: Query): URLSearchParams {
  const usual = { ...EVERYTHING, order: usualOrder(query.sort) };
  const fields = (['q', ...FILTERS, 'sort', 'order'] as const).filter((name) => query[name] !== usual[name]);
  return new URLSearchParams(fields.map((name) => [name, query[name]]));
}
