import { shotMods, weapons } from '@/lib/catalog';
import { addFitting, addWeapon, valueAt, type Change } from '@/lib/design/edits';
import { has, unitAt, weaponsOf } from '@/lib/design/queries';
import type { MountedWeapon } from '@/lib/design/schema';
import { defineRule, fix, note, warning } from '../rule';
import { sources } from '../sources';

export const laserGuidance = defineRule({
  id: 'laser-guidance',
  title: 'Guided rockets follow their own laser',
  source: sources.avro('Laser Guidance & Opponent Lasers'),
  about: [shotMods.get('laser-guided')],
  check({ parts }, report) {
    const guided = parts.find(({ item }) => item.id === 'laser-guided');
    if (!guided) return;
    const { path } = guided;
    if (parts.some(({ item }) => item.id === 'laser-guidance-link')) {
      report(note('Guided rockets follow only a laser that they are tuned to, never an opponent’s.', { path }));
      return;
    }
    const addGuide: Change = (draft) => {
      const unit = unitAt(draft, guided.unitIndex);
      const launcher = valueAt<MountedWeapon>(draft, path.slice(0, 4));
      const fitted = weaponsOf(draft).find(
        (weapon) => weapons.get(weapon.item).category === 'laser' && !has(weapon, 'pulse-laser'),
      );
      addFitting(
        fitted ?? addWeapon(draft, unit, 'targeting-laser', launcher.side, launcher.mount ?? undefined),
        'laser-guidance-link',
      );
    };
    report(
      warning('These guided rockets have no laser with a guidance link to follow, and cannot use an opponent’s.', {
        path,
        fixes: () => [fix('Add laser guidance', addGuide)],
      }),
    );
  },
});
