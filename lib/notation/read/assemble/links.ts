import type { Link } from '@/lib/design/schema';
import { spoken } from '../../write/words';
import type { Assembly, PlacedWeapon } from './context';

/** The weapons that a lone "linked" one is most likely joined to: others like it, or else its neighbor in the list. */
function partnersOf(lone: PlacedWeapon, placed: readonly PlacedWeapon[]): PlacedWeapon[] {
  const free = placed.filter((other) => other === lone || !other.group.link);
  const alike = free.filter((other) => other !== lone && other.weapon.item === lone.weapon.item);
  const at = free.indexOf(lone);
  const [before, after] = [free[at - 1], free[at + 1]];
  const neighbor = lone.group.linkLeads ? (after ?? before) : (before ?? after);
  return alike.length > 0 ? alike : free.filter((other) => other !== lone && other.group === neighbor?.group);
}

/** A link of one weapon joins nothing, so "MG left, MG right, linked" must mean more than the last. */
export function withLoneLinksJoined(
  assembly: Assembly,
  links: readonly Link[],
  placed: readonly PlacedWeapon[],
): Link[] {
  const lone = links.filter(({ weapons }) => weapons.length === 1);
  const [first] = lone;
  if (!first) return [...links];
  const ends = placed.filter(({ weapon }) => lone.some(({ weapons }) => weapons.includes(weapon.id)));
  const [end] = ends;
  const joined = end && ends.length === 1 ? [end, ...partnersOf(end, placed)] : ends;
  const members = placed.filter((one) => joined.includes(one));
  if (members.length > 1) {
    const names = [...new Set(members.map(({ group }) => spoken(group.weapon.name)))].join(' and ');
    assembly.assumptions.push(`"Linked" is read as one link of ${members.length} weapons: ${names}.`);
  }
  const link = { item: first.item, weapons: members.map(({ weapon }) => weapon.id) };
  return [...links.filter((other) => !lone.includes(other)), link];
}
