import { weaponIs, type Accessory } from '@/lib/catalog';
import { isFitted, type ItemUse } from '@/lib/design/parts';
import { BANNABLE_FAMILIES } from '@/lib/ruleset/bans';
import type { Ban } from '@/lib/ruleset/packs';
import { removal } from '../fixes/parts';
import { oncePerItem } from '../once-per-item';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

function isRoadHazard(part: ItemUse): boolean {
  const { weapon } = part;
  if (!weapon) return part.item.bannedAs === 'road-hazards';
  return ['mines', 'spikes', 'road-hazard'].some((tag) => weaponIs(weapon, tag));
}

function aadaMark(part: ItemUse): Accessory['aadaBanned'] {
  return isFitted(part) ? part.item.aadaBanned : undefined;
}

/** Why each class of ban would refuse a part. */
const REASONS: Readonly<Record<Ban, (part: ItemUse) => string | false>> = {
  military: ({ item }) => item.military === true && 'it is military gear',
  'aada-list': (part) =>
    aadaMark(part) === 'yes' && 'it is on the AADA’s ban list, of which we have only a second-hand copy',
  bombs: ({ item }) => item.bannedAs === 'bombs' && 'bombs and plastique are barred',
  'road-hazards': (part) => isRoadHazard(part) && 'it affects the road or harms tires directly',
  'proximity-fuses': ({ item }) => item.bannedAs === 'proximity-fuses' && 'proximity-fused ammunition is barred',
};

export const bannedItem = defineRule({
  id: 'banned-item',
  title: 'Equipment that the event bans',
  source: sources.event,
  inForce: ({ bans, bannedItems, customParts }) => bans.length + bannedItems.length > 0 || !customParts,
  check({ parts, units, ruleset }, report) {
    const { bans, bannedItems, customParts, format } = ruleset;
    const source = format?.source;
    const families = BANNABLE_FAMILIES.filter(({ id }) => bannedItems.includes(id));
    const objections = oncePerItem(bans.length + bannedItems.length > 0 ? parts : [], ruleset, (part) => {
      const { id, name } = part.item;
      const barred = bannedItems.includes(id) ? 'it' : families.find(({ has }) => has(part.item))?.name.toLowerCase();
      if (barred) return { message: `${name} is banned: the referee has barred ${barred}.`, source: sources.referee };
      const reason = bans.map((ban) => REASONS[ban](part)).find(Boolean);
      if (reason) return { message: `${name} is banned: ${reason}.` };
      if (!bans.includes('aada-list') || aadaMark(part) !== 'conditional') return null;
      return {
        severity: 'warning',
        message: `A second-hand copy of the AADA’s ban list bars the ${name} in some cases. Ask the referee.`,
      };
    });
    for (const objection of objections) report({ source, ...objection });

    for (const { unit, at } of customParts ? [] : units) {
      for (const [index, { name }] of unit.customParts.entries()) {
        const path = at('customParts', index);
        report(
          error(
            `${name.trim() ? `“${name}”` : 'This'} is a custom part, and this event takes only published equipment.`,
            {
              path,
              source,
              fixes: () => [removal('custom part', path)],
            },
          ),
        );
      }
    }
  },
});
