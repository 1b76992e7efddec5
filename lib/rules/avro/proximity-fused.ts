import { shotMods } from '@/lib/catalog';
import { oncePerItem } from '../once-per-item';
import { defineRule } from '../rule';
import { sources } from '../sources';

export const proximityFused = defineRule({
  id: 'proximity-fused',
  title: 'Proximity-fused ammunition is for aircraft',
  source: sources.avro('Proximity-Fused Ammo & Ground Targets'),
  about: [shotMods.get('proximity-fused')],
  check({ parts, ruleset }, report) {
    const message = 'Proximity-fused ammunition has no effect on targets on the ground.';
    oncePerItem(parts, ruleset, ({ item }) =>
      item.id === 'proximity-fused' ? { message, severity: 'warning' } : null,
    ).forEach(report);
  },
});
