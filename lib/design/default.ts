import { FACINGS } from '@/lib/catalog';
import { newCrewMember, newDesign, newUnit, newWeapon } from './create';
import { setTires } from './edits';
import type { Design } from './shape';

const STARTING_ARMOR = { front: 30, right: 20, left: 20, back: 25, top: 5, underbody: 10 };

/** What the builder opens on: a plain car that is legal under every book, with room to grow. */
export function defaultDesign(): Design {
  const car = newUnit('mid-sized');
  car.suspension = 'heavy';
  car.plant = { item: 'large-power-plant', fittings: [] };
  setTires(car.wheels, { item: 'heavy-duty', mods: [] });
  car.crew = [newCrewMember('c1', 'driver')];
  car.weapons = [newWeapon('w1', 'machine-gun', 'front')];
  for (const facing of FACINGS) car.armor.points[facing].plastic = STARTING_ARMOR[facing];
  return newDesign([car]);
}
