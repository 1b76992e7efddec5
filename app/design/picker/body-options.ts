import { bodies, bodyIs, families, type Body, type Family } from '@/lib/catalog';
import { changeBody, isHeavy } from '@/lib/design/body-edits';
import { edit, valueAt, type Change } from '@/lib/design/edits';
import { berthOf, bodyOf } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { shelfChange } from '@/lib/design/shelf/contents';
import type { Evaluation } from '@/lib/report/evaluate';
import { figuresOf } from '@/lib/stats/figures';
import { pounds } from '@/lib/stats/format';
import { listed, plural } from '@/lib/stats/words';
import { changeAt, pathOf, type At } from '../session/paths';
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

function shelfCaution(design: Design, change: Change): string | undefined {
  const { shelves, returns } = shelfChange(design, edit(design, change));
  const sentence = (verb: string, names: string[]): string[] =>
    names.length > 0 ? [`${verb} ${listed(names).toLowerCase()}.`] : [];
  return [...sentence('Shelves', shelves), ...sentence('Brings back', returns)].join(' ') || undefined;
}

/** The bodies that the unit at this path could have instead, each with what it would do to the shelf. */
export function otherBodyOptions({ design, ruleset }: Evaluation, at: At): Option[] {
  const unit = valueAt<Unit>(design, pathOf(at));
  const body = bodyOf(unit);
  const canMove = (tried: Design): boolean => figuresOf(tried, ruleset).power.acceleration > 0;
  const becoming = (id: string): Change => changeAt<Unit>(at, (own, draft) => changeBody(draft, own, id, canMove));
  return bodyOptions(berthOf(design, unit), body.family, becoming, body).map((option) => ({
    ...option,
    caution: () => shelfCaution(design, option.change),
  }));
}
