/**
 * A unit's parts in order: the inside from nose to tail, then the corner wheels, the flanks, the nose and the tail.
 * Stored games hold dice that were dealt out in this order, so it must not change.
 */
import { HALVES, type Half, type AccessoryPlace, type BodyShape, type Side } from '@/lib/catalog';
import { bodyOf } from '@/lib/design/queries';
import type { CrewMember, Design, FittedMount, Fitting, Unit, Wheel } from '@/lib/design/schema';
import { bodyFittings, fittingsOn, flankPart, shellsAt, type PlacedFitting } from './fittings';
import type { Part, Site } from './part';
import {
  cargoPart,
  customPart,
  fifthWheelPart,
  mountPart,
  personPart,
  plantPart,
  tankPart,
  tirePart,
  tonguePart,
  wheelArmorPart,
} from './parts';
import { armamentOf, axlesAt, seatedCrew, stationsOf, type Armament, type Stations } from './stations';

const HANDS = ['left', 'right'] as const;
const ENDS = ['front', 'back'] as const;
/** Bodies whose cargo has a place apart: a boot, a bed or a deck. */
const WITH_HOLD: readonly BodyShape[] = ['small-car', 'saloon', 'wagon', 'pickup', 'van', 'flatbed'];
/** Crew are listed from the left, except where they sit one behind another. */
const SINGLE_FILE: readonly BodyShape[] = ['cycle', 'sidecar'];

type End = (typeof ENDS)[number];

interface Plan extends Site, Stations<Armament> {
  readonly armament: readonly Armament[];
  readonly fittings: readonly PlacedFitting[];
  /** A cab ends in a bare frame, unless a carrier covers it. */
  readonly frame: 'bare' | 'covered' | null;
}

function partsOf(things: readonly { part: Part }[]): Part[] {
  return things.map(({ part }) => part);
}

function present(...parts: (Part | null)[]): Part[] {
  return parts.filter((part) => part !== null);
}

function fittingsAt({ fittings }: Plan, where: AccessoryPlace): PlacedFitting[] {
  return fittings.filter(({ place }) => place === where);
}

/** A part, what it carries, and its shells. */
function equipped(site: Site, id: string, part: Part | null, fittings: readonly Fitting[] = []): Part[] {
  return part ? [part, ...partsOf(fittingsOn(part, fittings)), ...partsOf(shellsAt(site, id))] : [];
}

function armed(site: Site, guns: readonly Armament[]): Part[] {
  return guns.flatMap(({ part, weapon }) => (weapon ? equipped(site, weapon.id, part, weapon.fittings) : part));
}

function manned(site: Site, crew: readonly CrewMember[]): Part[] {
  return crew.flatMap((person) => equipped(site, person.id, personPart(site, person), person.fittings));
}

function mounted(plan: Plan, mount: FittedMount): Part[] {
  const part = mountPart(plan, mount);
  const isIn = (thing: { mount: string | null }): boolean => thing.mount === mount.id;
  const contents = [...armed(plan, plan.armament.filter(isIn)), ...manned(plan, plan.unit.crew.filter(isIn))];
  return [...contents, ...partsOf(fittingsOn(part, mount.fittings)), part];
}

function attached(plan: Plan, side: Side, half?: Half): Part[] {
  const mounts = plan.mounts(side, half).flatMap((mount) => mounted(plan, mount));
  return [...mounts, ...armed(plan, plan.dischargers(side, half))];
}

function upright(plan: Plan, side: 'top' | 'underbody', half: Half): Part[] {
  const fittings = half === 'front' ? fittingsAt(plan, side) : [];
  return [...attached(plan, side, half), ...armed(plan, plan.guns(side, half)), ...partsOf(fittings)];
}

/** At a corner the first weapon is outermost, which at the tail makes it the last. */
function endGuns(plan: Plan, end: End): Part[] {
  const corners = HANDS.map((hand) => plan.guns(`${end}-${hand}`));
  return armed(plan, [...plan.guns(end), ...corners.flatMap((guns) => (end === 'front' ? guns : guns.toReversed()))]);
}

function compartment(plan: Plan, name: Unit['layout'][number]): Part[] {
  const { unit, frame } = plan;
  const { shape, halves } = bodyOf(unit);
  if (name === 'plant') {
    return [
      ...equipped(plan, 'plant', plantPart(plan), unit.plant?.fittings),
      ...equipped(plan, 'tank', tankPart(plan)),
      ...partsOf(fittingsAt(plan, 'engine-bay')),
    ];
  }
  if (name === 'crew') {
    const fromDriver = unit.driverSide === 'left' || SINGLE_FILE.includes(shape);
    const seated = fromDriver ? seatedCrew(unit) : seatedCrew(unit).toReversed();
    const overhead = halves ? [] : upright(plan, 'top', 'front');
    return [...partsOf(fittingsAt(plan, 'cockpit')), ...manned(plan, seated), ...overhead];
  }
  return [
    ...(WITH_HOLD.includes(shape) || frame === 'covered' ? [cargoPart(plan)] : []),
    ...partsOf(fittingsAt(plan, 'cargo')),
    ...unit.customParts.filter(({ side }) => !side).map((custom) => customPart(plan, custom)),
    ...(frame === 'bare' ? [] : partsOf(fittingsAt(plan, 'frame'))),
  ];
}

function inside(plan: Plan): Part[] {
  const [first = [], second = [], third = []] = plan.unit.layout.map((name) => compartment(plan, name));
  const waist = HALVES.flatMap((half) => [
    ...upright(plan, 'underbody', half),
    ...HANDS.flatMap((hand) => armed(plan, plan.guns(hand, half))),
  ]);
  return [
    ...endGuns(plan, 'front'),
    ...first,
    ...second,
    ...(bodyOf(plan.unit).halves ? upright(plan, 'top', 'front') : []),
    ...waist,
    ...upright(plan, 'top', 'back'),
    ...armed(plan, plan.spinalGuns),
    ...third,
    ...present(fifthWheelPart(plan)),
    ...(plan.frame === 'bare' ? partsOf(fittingsAt(plan, 'frame')) : []),
    ...endGuns(plan, 'back'),
  ];
}

function wheeled(site: Site, wheels: readonly Wheel[]): Part[] {
  return wheels.flatMap((wheel) =>
    present(tirePart(site, wheel), wheelArmorPart(site, wheel, 'guard'), wheelArmorPart(site, wheel, 'hub')),
  );
}

function outside(plan: Plan): Part[] {
  const { unit } = plan;
  const corners = ENDS.flatMap((end) => [
    ...axlesAt(unit, end, 'left').flat(),
    ...axlesAt(unit, end, 'right').flatMap((twins) => twins.toReversed()),
  ]);
  const flanks = HANDS.flatMap((hand) => [
    ...attached(plan, hand, 'front'),
    ...partsOf(fittingsAt(plan, hand)),
    ...fittingsAt(plan, 'flanks').map((fitting) => flankPart(fitting, hand)),
    ...attached(plan, hand, 'back'),
  ]);
  const lone = (end: End): Part[] =>
    wheeled(
      plan,
      unit.wheels.filter(({ position }) => position === end),
    );
  const airfoils = (end: End): Part[] => partsOf(fittingsAt(plan, end).filter(({ item }) => item.airfoil));
  const beyond = (end: End): Part[] => [
    ...attached(plan, end),
    ...partsOf(fittingsAt(plan, end).filter(({ item }) => !item.airfoil)),
  ];
  const nose = [...present(tonguePart(plan)), ...beyond('front'), ...airfoils('front').toReversed(), ...lone('front')];
  return [...wheeled(plan, corners), ...flanks, ...nose, ...lone('back'), ...airfoils('back'), ...beyond('back')];
}

function frameOf({ units }: Design, unit: Unit): Plan['frame'] {
  const { family } = bodyOf(unit);
  if (family !== 'ten-wheeler' && family !== 'tractor') return null;
  return family === 'ten-wheeler' && units.some((other) => bodyOf(other).family === 'carrier') ? 'covered' : 'bare';
}

/** Every part but the armor, unit by unit. Those with no points are listed too. */
export function layoutOf(design: Design): Part[] {
  return design.units.flatMap((unit, index) => {
    const site = { unit, index };
    const armament = armamentOf(site);
    const fittings = bodyFittings(site);
    const plan = { ...site, ...stationsOf(unit, armament), armament, fittings, frame: frameOf(design, unit) };
    return [...inside(plan), ...outside(plan)];
  });
}
