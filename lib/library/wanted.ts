import { termsWanted } from '@/lib/garage/search-words';
import { FILTERS, type Filter, type Query } from './query';

/** No word has a colon, so no text can pass for one of these. */
export function filterTerm(filter: Filter, value: string | number): string {
  return `${filter}:${value}`;
}

/** A name may be all punctuation, and is then found whole. */
export function wordsOrMarks(text: string): string[] {
  const [words, marks] = [termsWanted(text), text.replace(/\s/g, '')];
  return words.length === 0 && marks ? [`marks:${marks}`] : words;
}

/** The terms that a vehicle must all have to answer a query. */
export function termsOfQuery(query: Query): string[] {
  const filters = FILTERS.flatMap((filter) =>
    query[filter] ? query[filter].split(',').map((value) => filterTerm(filter, value)) : [],
  );
  return [...wordsOrMarks(query.q), ...filters];
}
