import { bodies, bodyIs, families, isHeavy, type Body, type Family } from '@/lib/catalog';
import { attachUnit, changeBody } from '@/lib/design/body-edits';
import { edit, valueAt, type Change } from '@/lib/design/edits';
import { berthOf, bodyOf, leadUnit } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { shelfChange } from '@/lib/design/shelf/contents';
import { hitchWanted, lacksCarrier, towTrailer } from '@/lib/design/towing-edits';
import type { Evaluation } from '@/lib/report/evaluate';
import { figuresOf } from '@/lib/stats/figures';
import { pounds } from '@/lib/stats/format';
import { listed, plural } from '@/lib/stats/words';
import { changeAt, pathOf, type At } from '../session/paths';
import type { Option } from './option';

/** A place in a design: at its head, on the hitch, or where one family attaches. */
type Berth = 'lead' | 'trailer' | Family;

function goesIn(berth: Berth, { family }: Body): boolean {
  const { attachesTo, towed } = families[family];
  return berth === 'lead' ? !attachesTo : berth === 'trailer' ? !!towed : family === berth;
}

/** Heavy bodies wait for a search or "Show all", unless they are of the `likely` family. */
function bodyOptions(berth: Berth, likely: Family, change: (id: string) => Change, current?: Body): Option[] {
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

function trailerOptions(design: Design, likely: Family): Option[] {
  const onCarrier = bodyOf(leadUnit(design)).family === 'ten-wheeler';
  const where = lacksCarrier(design) ? ', on a new van carrier' : onCarrier ? ', on the carrier' : '';
  return bodyOptions('trailer', likely, (id) => (draft) => towTrailer(draft, id)).map((option) => {
    const hitch = hitchWanted(design, bodies.get(option.item.id));
    return hitch ? { ...option, detail: `With the ${hitch.name}${where} · ${option.detail}` } : option;
  });
}

/** The sidecars, carriers or trailers that a design could take on. */
export function unitOptions(design: Design, family: Family): Option[] {
  return families[family].towed
    ? trailerOptions(design, family)
    : bodyOptions(family, family, (id) => (draft) => attachUnit(draft, id));
}
