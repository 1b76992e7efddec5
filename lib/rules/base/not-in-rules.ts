import { TIER_NAMES } from '@/lib/catalog/citations';
import { missingPack } from '@/lib/ruleset/resolve';
import { oncePerItem } from '../once-per-item';
import { defineRule } from '../rule';

export const notInRules = defineRule({
  id: 'not-in-rules',
  title: 'Equipment from the books in use',
  source: 'The chosen rules',
  check({ parts, ruleset }, report) {
    oncePerItem(parts, ruleset, ({ item, path }) => {
      const pack = missingPack(item, ruleset);
      if (!pack) return null;
      const origin = pack.kind === 'book' ? `the ${TIER_NAMES[item.tier]} equipment` : `“${pack.name}”`;
      return {
        message: `These rules leave out ${origin}, and with it the ${item.name}${path.includes('loads') ? ' ammunition' : ''}.`,
      };
    }).forEach(report);
  },
});
