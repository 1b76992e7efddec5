import { bodies, bodyIs, families, type Body, type Family } from '@/lib/catalog';
import { isHeavy } from '@/lib/design/body-edits';
import type { Change } from '@/lib/design/edits';
import { plural, pounds } from '@/lib/stats/format';
import type { Option } from './option';

/** A place in a design: at its head, on the hitch, or where one family attaches. */
export type Berth = 'lead' | 'trailer' | Family;

function goesIn(berth: Berth, { family }: Body): boolean {
  const { attachesTo, towed } = families[family];
  return berth === 'lead' ? !attachesTo : berth === 'trailer' ? !!towed : family === berth;
}

/** Heavy bodies wait for a search or "Show all", unless they are of the `likely` family. */
export function bodyOptions(berth: Berth, likely: Family, change: (id: string) => Change, current?: Body): Option[] {
  return bodies.all
    .filter((item) => item === current || goesIn(berth, item))
    .map((item) => ({
      item,
      group: families[item.family].name,
      detail: `${plural(item.spaces, 'space')}${item.cargoSpaces ? ` and ${item.cargoSpaces} for cargo` : ''}${item.maxLoad ? `, carries ${pounds(item.maxLoad)}` : ''}`,
      keywords: item.family === 'cycle' ? 'motorcycle bike' : bodyIs(item, 'truck') ? 'truck rig' : undefined,
      current: item === current,
      suits: !isHeavy(item) || item.family === likely,
      change: change(item.id),
    }));
}
