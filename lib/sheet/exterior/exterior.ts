/** What opponents can see of a vehicle (Classic, p. 55). Nothing secret is in it, so it can be sent to them. */
import { accessories, FACINGS, mounts, weapons } from '@/lib/catalog';
import type { AccessoryId, Facing, Half, MountKind, Side, WeaponCategory, WheelPosition } from '@/lib/catalog';
import { LIMITS } from '@/lib/design/limits';
import { countOf, displayName, halfOf, has, hasBodywork, mountOf, SHARED_BODYWORK } from '@/lib/design/queries';
import type { Design, Fitting, MountedWeapon, CrewRole, Unit } from '@/lib/design/schema';

export interface Port {
  readonly kind: WeaponCategory;
  readonly side: Side;
  /** Given only for the back half of a long body. */
  readonly half?: Half;
}

export interface ExteriorMount {
  readonly kind: MountKind;
  readonly side: Facing;
  readonly half?: Half;
  readonly ports: readonly WeaponCategory[];
}

export interface ExteriorUnit {
  /** A catalog id. */
  readonly body: string;
  readonly crew: readonly CrewRole[];
  readonly wheels: readonly { position: WheelPosition; guard: boolean; hub: boolean }[];
  /** Those in the body. */
  readonly ports: readonly Port[];
  readonly mounts: readonly ExteriorMount[];
  readonly fittings: readonly { name: string; side: Facing | null }[];
}

export interface Exterior {
  readonly name: string;
  readonly units: readonly ExteriorUnit[];
}

/** Things that look alike get one name. */
const LOOKS: Readonly<Record<string, string>> = {
  'fake-ramplate': 'Ramplate',
  'body-blades': 'Blades',
  'cycle-blades': 'Blades',
  'fake-blades': 'Blades',
  'armored-searchlight': 'Searchlight',
  'metal-airfoil-spoiler': 'Spoiler',
  'metal-airfoil-airdam': 'Airdam',
  'two-space-car-top-carrier': 'Car-Top Carrier',
  'four-space-car-top-carrier': 'Car-Top Carrier',
  'six-space-car-top-carrier': 'Car-Top Carrier',
  'fake-car-top-carrier': 'Car-Top Carrier',
} satisfies Partial<Record<AccessoryId, string>>;

/** These appear as ports, turrets and wheel armor instead. */
const DECOYS: readonly string[] = ['fake-weapon', 'fake-turret', 'fake-wheelguard-or-hub'] satisfies AccessoryId[];

/** Our reading: a design does not say what a fake or custom weapon looks like, so it shows the commonest port. */
const PLAIN_PORT: WeaponCategory = 'small-bore';

/** The order in which parts were added would tell the real from the fake. */
function sorted<Thing>(things: readonly Thing[]): Thing[] {
  return things.toSorted((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
}

/** No design has more real parts than this, so it need show no more fake ones. */
function times<Thing>(count: number, thing: Thing): Thing[] {
  return Array.from({ length: Math.min(count, LIMITS.parts) }, () => thing);
}

function isShown({ fittings }: MountedWeapon): boolean {
  return !fittings.some(({ item }) => accessories.get(item).group === 'concealment');
}

function kindOf({ item }: MountedWeapon): WeaponCategory {
  return weapons.get(item).category;
}

/** Fakes have no half, so the front goes unsaid for the real ones too. */
function spotOf<On extends Side>(unit: Unit, part: { side: On; half?: Half }): { side: On; half?: Half } {
  return halfOf(unit, part) === 'back' ? { side: part.side, half: 'back' } : { side: part.side };
}

function armamentOf(unit: Unit): Pick<ExteriorUnit, 'ports' | 'mounts'> {
  const shown = unit.weapons.filter(isShown);
  const fakeTurrets = countOf(unit, 'fake-turret');
  const fakes = FACINGS.flatMap((facing) => {
    const fittings = unit.fittings.filter(({ side = 'front' }) => side === facing);
    return times(countOf({ fittings }, 'fake-weapon'), facing);
  });
  const inFakeTurret = (side: Facing): boolean => fakeTurrets > 0 && side === 'top';
  const plain = [...fakes.filter((side) => !inFakeTurret(side)), ...unit.customParts.flatMap(({ side }) => side ?? [])];
  const real = unit.mounts.flatMap(({ id, item, side, half }): ExteriorMount[] => {
    const { kind, popUp } = mounts.get(item);
    if (popUp || (side === 'top' && has(unit, 'fake-car-top-carrier'))) return [];
    return [
      { kind, ...spotOf(unit, { side, half }), ports: sorted(shown.filter(({ mount }) => mount === id).map(kindOf)) },
    ];
  });
  const fake = Array.from({ length: Math.min(fakeTurrets, LIMITS.parts) }, (_, nth): ExteriorMount => ({
    kind: 'turret',
    side: 'top',
    ports: times(nth === 0 ? fakes.filter(inFakeTurret).length : 0, PLAIN_PORT),
  }));
  const inBody = shown
    .filter(({ mount }) => mount === null)
    .map((weapon) => ({ kind: kindOf(weapon), ...spotOf(unit, weapon) }));
  return {
    ports: sorted([...inBody, ...plain.map((side) => ({ kind: PLAIN_PORT, side }))]),
    mounts: sorted([...real, ...fake]),
  };
}

/** Our reading: fakes go as guards on the bare wheels from the back, and any that remain as hubs. */
function wheelsOf(unit: Unit): ExteriorUnit['wheels'] {
  const wheels = sorted(
    unit.wheels.map(({ position, guard, hub }) => ({ position, guard: guard !== null, hub: hub !== null })),
  );
  const outer = wheels.filter(({ position }) => !position.endsWith('inner'));
  const bare = (['guard', 'hub'] as const).flatMap((kind) =>
    outer.filter((wheel) => !wheel[kind]).map((wheel) => ({ wheel, kind })),
  );
  for (const { wheel, kind } of bare.slice(0, countOf(unit, 'fake-wheelguard-or-hub'))) wheel[kind] = true;
  return wheels;
}

function fittingsOf(design: Design, unit: Unit): ExteriorUnit['fittings'] {
  const bodywork = SHARED_BODYWORK.filter((id) => hasBodywork(design, unit, id)).map((item): Fitting => ({
    item,
    count: 1,
  }));
  const seen = [...unit.fittings, ...bodywork].flatMap(({ item, side = null }) => {
    const { visible, name } = accessories.get(item);
    return visible && !DECOYS.includes(item) ? { name: LOOKS[item] ?? name, side } : [];
  });
  return sorted([...new Map(seen.map((fitting) => [`${fitting.name}/${fitting.side}`, fitting])).values()]);
}

/** Dummies ride as passengers. */
function crewOf(unit: Unit): CrewRole[] {
  const seen = unit.crew.filter((person) => {
    const mount = mountOf(unit, person);
    return !mount || !mounts.get(mount.item).popUp;
  });
  const dummies = countOf(unit, 'fake-passenger') + countOf(unit, 'moving-fake-passenger');
  return sorted([...seen.map(({ role }) => role), ...times<CrewRole>(dummies, 'passenger')]);
}

export function exteriorOf(design: Design): Exterior {
  const units = design.units.map((unit) => ({
    body: unit.body,
    crew: crewOf(unit),
    wheels: wheelsOf(unit),
    ...armamentOf(unit),
    fittings: fittingsOf(design, unit),
  }));
  return { name: displayName(design), units };
}
