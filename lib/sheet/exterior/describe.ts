import { sideName, SIDES, type WeaponCategory } from '@/lib/catalog';
import { capitalized, listed, number } from '@/lib/stats/format';
import type { ExteriorUnit } from './exterior';

export type Fact = readonly [subject: string, seen: string];

function tally(names: readonly string[]): string {
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${number(count)} × ${name}` : name;
  });
  return capitalized(counted.join(', '));
}

function portName(kind: WeaponCategory): string {
  return kind.endsWith('-bore') ? `${kind} projectile` : kind;
}

/** The kind and place of each weapon port, in the words that players declare them in. */
export function portFacts({ ports, mounts }: ExteriorUnit): Fact[] {
  const inBody = SIDES.map((side): Fact => {
    const kinds = ports.filter((port) => port.side === side).map(({ kind }) => portName(kind));
    return [capitalized(sideName(side)), tally(kinds)];
  });
  const mounted = mounts.map(({ kind, side, ports: own }): Fact => [
    capitalized(`${kind.replace('-', ' ')}, ${side}`),
    tally(own.map(portName)) || 'No port shows',
  ]);
  return [...inBody.filter(([, seen]) => seen), ...mounted];
}

export function bodyFacts({ crew, wheels, fittings }: ExteriorUnit): Fact[] {
  const having = (kind: 'guard' | 'hub'): string => {
    const places = wheels.filter((wheel) => wheel[kind]).map(({ position }) => sideName(position));
    return places.length > 1 && places.length === wheels.length ? 'Every wheel' : capitalized(listed(places));
  };
  const facts: Fact[] = [
    ['On board', tally(crew) || 'Nobody'],
    ['Wheels', number(wheels.length)],
    ['Wheelguards', having('guard')],
    ['Hubs', having('hub')],
    ['Fittings', fittings.map(({ name, side }) => (side ? `${name} (${side})` : name)).join(', ')],
  ];
  return facts.filter(([, seen]) => seen);
}
