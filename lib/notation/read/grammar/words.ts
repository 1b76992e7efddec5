/** Words that several kinds of phrase share. */
import { accessories, armorTypes, weapons, type ArmorType } from '@/lib/catalog';
import { LIMITS } from '@/lib/design/limits';
import type { CrewRole } from '@/lib/design/schema';
import type { Cursor } from '../text/cursor';
import { itemLexicon, keywords, meanings } from '../text/lexicon';

export const OF = keywords('of');
export const EACH = keywords('each|apiece');
export const THE = keywords('the|a|an|its|her|his|my|their');
export const POINTS = keywords('point');
export const POUNDS = keywords('lb');
export const SPACES = keywords('space');
export const MPH = keywords('mph');
export const ARMOR = keywords('armor|armor plating|plating|armoring', true);
export const FAKE = keywords('fake|dummy');
export const SPARE = keywords('spare|extra|additional');
export const UNASSIGNED = keywords('unassigned');
export const PLANT_NOUN = keywords('power plant|plant|PP|electric|engine|motor|gas|gasoline|IC|ICE|gas burner', true);
export const TANK_NOUN = keywords('tank|gas tank|fuel tank', true);
export const MATERIALS = itemLexicon(armorTypes.all);
export const ROLES = meanings<CrewRole>(
  { driver: 'driver|cyclist|rider|biker', gunner: 'gunner', passenger: 'passenger' },
  true,
);

export const WEAPONS = itemLexicon(weapons.all, (name) =>
  name === 'L' ? [] : [name, name.replace(/^HD(?=[A-Z])/, 'HD ')],
);

export const ACCESSORIES = itemLexicon(
  accessories.all.filter(({ hosts }) => hosts.some((host) => host !== 'link' && host !== 'wheel' && host !== 'shell')),
  (name, { category }) => [
    name,
    category === 'weapon modification' ? name.replace(/ Laser$/, ' beam') : name.replace(/^Cyberlink$/, 'cyberlinked'),
  ],
);

export function wholeIn(value: number | undefined, least: number, most: number): number | undefined {
  return value !== undefined && Number.isInteger(value) && value >= least && value <= most ? value : undefined;
}

export function takeWholeNumber(cursor: Cursor, least = 1, most: number = LIMITS.count): number | undefined {
  const value = wholeIn(cursor.peek()?.value, least, most);
  if (value !== undefined) cursor.at += 1;
  return value;
}

export function takePoints(cursor: Cursor): number | undefined {
  const points = cursor.attempt(() => wholeIn(cursor.measure(POINTS), 0, LIMITS.armorPoints));
  if (points !== undefined) cursor.take(OF);
  return points;
}

/** "2-space", or "2s". */
export function takeSize(cursor: Cursor): number | undefined {
  const short = cursor.peek(1);
  if (short?.text !== 's' || short.start !== cursor.peek()?.end) return cursor.measure(SPACES);
  const size = cursor.number();
  if (size !== undefined) cursor.at += 1;
  return size;
}

/** "#2", which tells look-alikes apart. */
export function takeOrdinal(cursor: Cursor): number | undefined {
  return cursor.attempt(() => cursor.mark('#') && takeWholeNumber(cursor, 1, LIMITS.parts));
}

/** "Fireproof", "LR metal" or "fireproof plastic". */
export function takeMaterial(cursor: Cursor): ArmorType | undefined {
  const material = cursor.take(MATERIALS);
  if (material?.id === 'plastic')
    return cursor.take(MATERIALS, ({ id }) => id === 'plastic' || id === 'metal') ?? material;
  if (material?.layer === 'plastic') cursor.take(MATERIALS, ({ id }) => id === 'plastic');
  return material;
}

/** Whether the next token cannot carry on the phrase as one of its words. */
export function atMark(cursor: Cursor): boolean {
  const next = cursor.peek();
  return !next || next.kind === 'mark' || next.breaks > 0;
}

/**
 * Words that may come in any order. Each step fills one slot, and is not tried again once it has: a second count or a
 * second side is left over, so that the clause fails and is not half read.
 */
export function inAnyOrder(cursor: Cursor, ...steps: readonly (() => unknown)[]): boolean {
  const from = cursor.at;
  let done = 0;
  for (let index = 0; index < steps.length && cursor.peek(); index += 1) {
    if (done & (1 << index)) continue;
    const at = cursor.at;
    const result = steps[index]?.();
    if (result === undefined || result === false) cursor.at = at;
    else [done, index] = [done | (1 << index), -1];
  }
  return cursor.at > from;
}
