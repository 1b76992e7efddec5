/** The cards of accessories and shells. */
import type { Fitting } from '@/lib/design/schema';
import { fittingsOn, shellsAt, type Part, type PlacedFitting } from '@/lib/layout';
import { isBooster } from '@/lib/stats/fittings';
import { column, drawn, over, padded } from '../blocks';
import { card, label, tag, type Subject } from './cards';
import { OUTLINED, path, rect, type Block, type Paint } from '../primitives';

export function fittingCard({ item, part }: PlacedFitting, paint?: Paint): Block {
  const short = item.abbr && !isBooster(item) ? part.name.replace(item.name, item.abbr) : part.name;
  return card(part, label(short), paint);
}

/** The cards of what a plant, person, weapon or mount carries. */
export function fittingCards(host: Part, fittings: readonly Fitting[]): Block[] {
  return fittingsOn(host, fittings).map((fitting) => fittingCard(fitting));
}

/** A booster's card, with its nozzle toward the outside. */
export function booster(fitting: PlacedFitting, end: 'front' | 'back'): Block {
  const [near, far] = end === 'back' ? [0, 8] : [8, 0];
  const nozzle = drawn(20, 8, [path({ ...OUTLINED, fill: 'accent' })`M6 ${near}H14L19 ${far}H1Z`]);
  const body = fittingCard(fitting);
  return column(end === 'back' ? [body, nozzle] : [nozzle, body], 0);
}

/** Puts a part inside each shell that covers it. A shell's boxes go with the first part that it covers. */
export function inShells(subject: Subject, id: string, block: Block): Block {
  if (!subject.unit.shells.some(({ covers }) => covers.includes(id))) return block;
  const tags = shellsAt(subject, id).map(({ item, part }) => tag(part, label(item.abbr ?? item.name, 'accent')));
  const inside = padded(column([block, ...tags], 2), 3);
  return over([rect(0, 0, inside.width, inside.height, 4, { fill: 'paper', stroke: 'accent', weight: 1.2 })], inside);
}
