import { accessories, bodies, type Accessory, type Body } from '@/lib/catalog';
import { attachUnit } from './body-edits';
import { addFitting, addUnit } from './edits';
import { bodyOf, isSidecar, isTowed, leadUnit } from './queries';
import type { Design, Unit } from './shape';
import { USUAL_CARRIER } from './shelf/refit';

const HITCHES = accessories.all.filter(({ tows }) => tows).sort((a, b) => (a.tows ?? 0) - (b.tows ?? 0));

/** The unit at the back, which on a ten-wheeler is the carrier. */
function towerOf(design: Design): Unit {
  return design.units.findLast((unit) => !isTowed(unit) && !isSidecar(unit)) ?? leadUnit(design);
}

export function lacksCarrier(design: Design): boolean {
  return bodyOf(towerOf(design)).family === 'ten-wheeler';
}

/** The lightest hitch that takes the trailer fully loaded, or else the strongest. None if the coupling is there already. */
export function hitchWanted(design: Design, trailer: Body): Accessory | undefined {
  const tower = towerOf(design);
  if (trailer.family === 'semi-trailer' && bodyOf(tower).family === 'tractor') return undefined;
  const hitch = HITCHES.find(({ tows = 0 }) => tows >= (trailer.maxLoad ?? Infinity)) ?? HITCHES.at(-1);
  const isEnough = tower.fittings.some(({ item }) => (accessories.get(item).tows ?? 0) >= (hitch?.tows ?? 0));
  return isEnough ? undefined : hitch;
}

/** Attaches a trailer with what it hangs from: a hitch, and on a bare ten-wheeler's cab a carrier to hold that. */
export function towTrailer(draft: Design, bodyId: string): void {
  if (lacksCarrier(draft)) addUnit(draft, USUAL_CARRIER);
  const hitch = hitchWanted(draft, bodies.get(bodyId));
  const tower = towerOf(draft);
  const weaker = tower.fittings.find(({ item }) => accessories.get(item).tows);
  if (hitch && weaker) weaker.item = hitch.id;
  else if (hitch) addFitting(tower, hitch.id);
  attachUnit(draft, bodyId);
}
