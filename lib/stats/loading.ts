import { accessories } from '@/lib/catalog';
import { bodyOf, isTowed, leadUnit, unitAt } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { mostMoved, performanceAt, type Drive } from './power';
import type { Figures, Towing, UnitFigures } from './types';

/** A carrier has no wheels, and so rides on its cab's limit. */
export function withCarrierOnCab(design: Design, units: UnitFigures[]): UnitFigures[] {
  const [cab, ...others] = units;
  const carried = others.reduce(
    (sum, { weight }, at) => sum + (bodyOf(unitAt(design, at + 1)).family === 'carrier' ? weight : 0),
    0,
  );
  return cab && carried > 0 ? [{ ...cab, load: cab.weight + carried }, ...others] : units;
}

/** The heaviest trailer that a unit's hitch takes; 0 with none. */
export function hitchRating({ fittings }: Unit): number {
  return fittings.reduce((most, { item }) => Math.max(most, accessories.get(item).tows ?? 0), 0);
}

interface Loading {
  readonly towing: Towing | null;
  /** What can be added, within every chassis, the hitch and the plant. A semi-trailer alone has no limit to give. */
  readonly cargoWeight: number;
}

export function loadingOf(design: Design, units: readonly UnitFigures[], drive: Drive | null): Loading {
  const own = { weight: 0, spare: 0, rating: 0 };
  const trailers = { weight: 0, spare: 0 };
  design.units.forEach((unit, index) => {
    const { weight = 0, load = 0, maxWeight = null } = units[index] ?? {};
    const towed = index > 0 && isTowed(unit);
    const part = towed ? trailers : own;
    part.weight += weight;
    part.spare += maxWeight === null ? (towed ? Infinity : 0) : Math.max(0, maxWeight - load);
    if (!towed) own.rating = Math.max(own.rating, hitchRating(unit));
  });
  if (isTowed(leadUnit(design))) return { towing: null, cargoWeight: own.spare };

  const pulls = Math.max(0, mostMoved(drive) - own.weight);
  const rating = bodyOf(leadUnit(design)).family === 'tractor' ? null : own.rating;
  const inTrailers = Math.max(0, Math.min(trailers.spare, (rating ?? Infinity) - trailers.weight));
  const cargoWeight = Math.max(0, Math.min(own.spare + inTrailers, pulls - trailers.weight));
  if (rating === 0 && trailers.weight === 0) return { towing: null, cargoWeight };
  const unhitched = {
    empty: performanceAt(drive, own.weight),
    loaded: performanceAt(drive, own.weight + Math.min(own.spare, pulls)),
  };
  return {
    towing: { capacity: Math.min(rating ?? Infinity, pulls), rating, trailerWeight: trailers.weight, unhitched },
    cargoWeight,
  };
}

/** The weight limit that binds. A semi-trailer alone has none. */
export function bindingLimit({ maxWeight, power }: Figures): { by: 'chassis' | 'plant'; weight: number } | null {
  if (power.powerFactors > 0 && power.maxWeight < (maxWeight ?? Infinity))
    return { by: 'plant', weight: power.maxWeight };
  return maxWeight === null ? null : { by: 'chassis', weight: maxWeight };
}
