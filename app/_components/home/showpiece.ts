import { defaultDesign } from '@/lib/design/default';
import { addCrew, addFitting, addMount, addWeapon, edit } from '@/lib/design/edits';
import { leadUnit } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';

/** The car on the home page. It is priced, checked and drawn like any other. */
export const showpiece: Design = edit(defaultDesign(), (draft) => {
  const car = leadUnit(draft);
  draft.name = 'Saturday Special';
  car.body = 'luxury';
  car.chassis = 'heavy';
  car.plant = { item: 'super-power-plant', fittings: [] };
  addCrew(draft, car, 'gunner');
  addWeapon(draft, car, 'machine-gun', 'front');
  addWeapon(draft, car, 'recoilless-rifle', 'front', addMount(draft, car, 'two-space-turret').id);
  addWeapon(draft, car, 'smokescreen', 'back');
  addFitting(car, 'spoiler');
  for (const wheel of car.wheels.slice(2)) wheel.guard = { points: 10, material: 'plastic' };
});
