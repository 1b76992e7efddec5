import type { Searchable } from '@/lib/catalog/search';
import type { Change } from '@/lib/design/edits';
import type { Design } from '@/lib/design/schema';
import type { Cells } from './cells';
import type * as lists from './lists';

export interface Option extends Searchable {
  /** Its figures in a few words. */
  readonly detail?: string;
  /** A sentence shown in full under the name. It is worked out only for the rows on show. */
  readonly caution?: () => string | undefined;
  /** Its figures in the picker's own columns, which are the same for every option. */
  readonly cells?: Cells;
  readonly current?: boolean;
  readonly change: Change;
}

export type Lists = typeof lists;

/** Called when a list opens. Items from a pack that is off are left out. */
export type ListOptions = (lists: Lists, design: Design) => Option[];

const SHORT_LIST = 14;

/** Groups stay together, in the order that they first appear. */
export function grouped(options: readonly Option[]): Option[] {
  const groups = [...new Set(options.map(({ group }) => group))];
  return options.toSorted((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group));
}

/** What a picker opens on. */
export function firstOffered(options: readonly Option[], uncommonToo: boolean): Option[] {
  const suitable = options.filter(({ suits = true, current }) => suits || current);
  const offered =
    uncommonToo || suitable.length <= SHORT_LIST
      ? suitable
      : suitable.filter(({ common = true, current }) => common || current);
  return grouped(offered.length > 0 ? offered : options);
}
