/** Which accessories are drawn, and where. */
import { accessories, type Accessory, type AccessoryId, type Facing } from '@/lib/catalog';
import type { Fitting, Path } from '@/lib/design/schema';
import { boosterSpaces, isBooster } from '@/lib/stats/fittings';
import { shellName } from '@/lib/stats/shells';
import { column, drawn, over, padded } from '../blocks';
import { card, label, partOf, tag, type Subject } from './cards';
import { OUTLINED, path, rect, type Block, type Paint, type Part } from '../primitives';

export type Place = Facing | 'flanks' | 'cockpit' | 'engine-bay' | 'cargo' | 'frame';

export interface DrawnFitting {
  readonly item: Accessory;
  readonly part: Part;
  readonly place: Place;
}

const PLACES: Readonly<Record<string, Place>> = {
  ramplate: 'front',
  'fake-ramplate': 'front',
  brushcutter: 'front',
  winch: 'front',
  'drag-chute': 'back',
  'fireproof-drag-chute': 'back',
  'body-blades': 'flanks',
  'fake-blades': 'flanks',
  'cycle-blades': 'flanks',
  'cycle-windshell': 'cockpit',
  'windshell-armor': 'cockpit',
} satisfies Partial<Record<AccessoryId, Place>>;

/** A magazine's box is among its weapon's. The others are finishes, with no one place. */
const UNDRAWN: readonly string[] = [
  'extra-magazine',
  'streamlining',
  'sloped-armor',
  'fake-wheelguard-or-hub',
] satisfies AccessoryId[];

function dpOf(item: Accessory, fitting: Fitting): number {
  if (isBooster(item)) return boosterSpaces(fitting);
  return ((item.dp ?? 0) + (item.pricing?.by === 'points' ? (fitting.points ?? 0) : 0)) * fitting.count;
}

function placeOf(item: Accessory, fitting: Fitting): Place {
  if (item.tows || item.id === 'hitch-armor') return 'back';
  if (item.id === 'fifth-wheel-armor') return 'frame';
  if (item.id === 'windjammer-armor') return 'top';
  if (item.airfoil) return item.airfoil === 'airdam' ? 'front' : 'back';
  const side = fitting.side ?? item.sides?.[0] ?? PLACES[item.id];
  return side ?? (item.visible ? 'top' : item.besidePlant ? 'engine-bay' : 'cargo');
}

/** Those of a host's accessories that can be seen or shot. */
export function drawnFittings(subject: Subject, host: string, at: Path, fittings: readonly Fitting[]): DrawnFitting[] {
  const seen = new Map<string, number>();
  return fittings.flatMap((fitting, index) => {
    const item = accessories.get(fitting.item);
    const dp = dpOf(item, fitting);
    if (UNDRAWN.includes(item.id) || !(dp > 0 || item.visible)) return [];
    const place = placeOf(item, fitting);
    const kind = `${host}/${item.id}/${place}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    const name = fitting.count > 1 && !item.per ? `${fitting.count} × ${item.name}` : item.name;
    return { item, place, part: partOf(subject, `${kind}/${seen.get(kind)}`, name, [...at, 'fittings', index], dp) };
  });
}

export function fittingCard({ item, part }: DrawnFitting, paint?: Paint): Block {
  const short = item.abbr && !isBooster(item) ? part.name.replace(item.name, item.abbr) : part.name;
  return card(part, label(short), paint);
}

/** The cards of what a plant, person, weapon or mount carries. */
export function fittingCards(subject: Subject, host: string, at: Path, fittings: readonly Fitting[]): Block[] {
  return drawnFittings(subject, host, at, fittings).map((fitting) => fittingCard(fitting));
}

/** A booster's card, with its nozzle toward the outside. */
export function booster(fitting: DrawnFitting, end: 'front' | 'back'): Block {
  const [near, far] = end === 'back' ? [0, 8] : [8, 0];
  const nozzle = drawn(20, 8, [path({ ...OUTLINED, fill: 'accent' })`M6 ${near}H14L19 ${far}H1Z`]);
  const body = fittingCard(fitting);
  return column(end === 'back' ? [body, nozzle] : [nozzle, body], 0);
}

/** Puts a part inside each shell that covers it. A shell's boxes go with the first part that it covers. */
export function inShells(subject: Subject, id: string, block: Block): Block {
  const { unit } = subject;
  const covering = [...unit.shells.entries()].filter(([, { covers }]) => covers.includes(id));
  if (covering.length === 0) return block;
  const tags = covering.flatMap(([index, shell], nth) => {
    if (shell.covers[0] !== id) return [];
    const item = accessories.get(shell.item);
    const dp = item.pricing ? shell.points : 0;
    const part = partOf(subject, `${id}/shell/${nth}`, shellName(unit, shell), ['shells', index], dp);
    return tag(part, label(item.abbr ?? item.name, 'accent'));
  });
  const inside = padded(column([block, ...tags], 2), 3);
  return over([rect(0, 0, inside.width, inside.height, 4, { fill: 'paper', stroke: 'accent', weight: 1.2 })], inside);
}
