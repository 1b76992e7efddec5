import { endOf } from '@/lib/catalog';
import { setTires } from '@/lib/design/edits';
import { tireHas, wheelsOf } from '@/lib/design/queries';
import { fix, type Fix } from '../rule';

/** Puts slicks on one end, or on every wheel, and on no others. Each end gets one kind of tire. */
export function slicksOn(where: 'front' | 'back' | 'all', label: string): Fix {
  return fix(label, (draft) => {
    const wheels = wheelsOf(draft);
    const slick = wheels.find((wheel) => tireHas(wheel, 'racing-slick'))?.tire;
    if (!slick) return;
    const plain = wheels.find((wheel) => !tireHas(wheel, 'racing-slick'))?.tire ?? {
      ...slick,
      mods: slick.mods.filter((mod) => mod !== 'racing-slick'),
    };
    for (const wheel of wheels) setTires([wheel], where === 'all' || endOf(wheel.position) === where ? slick : plain);
  });
}
