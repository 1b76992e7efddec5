import { bodies, sideName, SIDES, type WeaponCategory } from '@/lib/catalog';
import { spotName, spotsOn, type Spot } from '@/lib/design/weapon-edits';
import { number } from '@/lib/stats/format';
import { capitalized, listed } from '@/lib/stats/words';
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
export function portFacts({ body, ports, mounts }: ExteriorUnit): Fact[] {
  const nameOf = (spot: Spot): string => spotName(bodies.get(body), spot);
  const inBody = spotsOn(bodies.get(body), SIDES).map((spot): Fact => {
    const kinds = ports.filter((port) => nameOf(port) === nameOf(spot)).map(({ kind }) => portName(kind));
    return [capitalized(nameOf(spot)), tally(kinds)];
  });
  const mounted = mounts.map(({ kind, ports: own, ...spot }): Fact => [
    capitalized(`${kind.replace('-', ' ')}, ${nameOf(spot)}`),
    tally(own.map(portName)) || 'No port shows',
  ]);
  return [...inBody.filter(([, seen]) => seen), ...mounted];
}

export function bodyFacts({ crew, wheels, fittings }: ExteriorUnit): Fact[] {
  const having = (kind: 'guard' | 'hub'): string => {
    const places = wheels.filter((wheel) => wheel[kind]).map(({ position }) => sideName(position));
    const outer = wheels.filter(({ position }) => !position.endsWith('inner'));
    if (outer.length < wheels.length && places.length === outer.length && outer.every((wheel) => wheel[kind]))
      return 'Every outer wheel';
    return places.length > 1 && places.length === wheels.length ? 'Every wheel' : capitalized(listed(places));
  };
  const facts: Fact[] = [
    ['On board', tally(crew) || 'Nobody'],
    ['Wheels', wheels.length > 0 ? number(wheels.length) : ''],
    ['Wheelguards', having('guard')],
    ['Hubs', having('hub')],
    ['Fittings', fittings.map(({ name, side }) => (side ? `${name} (${side})` : name)).join(', ')],
  ];
  return facts.filter(([, seen]) => seen);
}
