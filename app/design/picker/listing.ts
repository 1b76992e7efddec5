import { search } from '@/lib/catalog/search';
import { firstOffered, grouped, type Option } from './option';
import { sorted, type Sort, type Trials } from './trial';

export interface View {
  readonly query: string;
  readonly sort: Sort | null;
  readonly fits: boolean;
  readonly affordable: boolean;
  readonly showAll: boolean;
  /** A table has room for the uncommon too. */
  readonly wide: boolean;
}

interface Listing {
  readonly shown: readonly Option[];
  /** How many "Show all" would show. */
  readonly total: number;
  readonly filteredOut: number;
}

/** Each match is priced, so a loose search shows only its best until the rest are asked for. */
const FIRST_MATCHES = 25;

/** A sort or a filter looks through everything that suits the place, lest it miss the best. */
export function listing(all: readonly Option[], view: View, trials: Trials): Listing {
  const { query, sort, fits, affordable, showAll, wide } = view;
  const matches = query ? search(all, query) : grouped(all);
  const passes = (option: Option): boolean =>
    (!fits || trials(option).fits) && (!affordable || trials(option).affordable);
  const passing = matches.filter(passes);
  const comparing = sort !== null || fits || affordable;
  const first = query
    ? passing.slice(0, comparing ? undefined : FIRST_MATCHES)
    : firstOffered(passing, wide || comparing);
  const shown = showAll ? passing : first;
  return {
    shown: sort ? sorted(shown, sort, trials) : shown,
    total: passing.length,
    filteredOut: matches.length - passing.length,
  };
}
