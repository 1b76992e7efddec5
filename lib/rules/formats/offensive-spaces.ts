import { findAmmo, weapons } from '@/lib/catalog';
import { loadsOf } from '@/lib/design/queries';
import type { MountedWeapon } from '@/lib/design/schema';
import { exact, inexact } from '@/lib/stats/exact';
import { number } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { weaponRemoval } from '../fixes/parts';
import { defineRule, error, overrun } from '../rule';
import { sources } from '../sources';

function isOffensive(weapon: MountedWeapon): boolean {
  const loads = loadsOf(weapon);
  return loads.length === 0
    ? !!weapons.get(weapon.item).damage
    : loads.some(({ ammo }) => findAmmo(weapon.item, ammo)?.damage);
}

export const offensiveSpaces = defineRule({
  id: 'offensive-spaces',
  title: 'Two spaces of offensive weapons in a race',
  source: sources.event,
  inForce: ({ maxOffensiveSpaces }) => maxOffensiveSpaces !== null,
  check({ units, lead, ruleset: { maxOffensiveSpaces: most, format } }, report) {
    if (most === null) return;
    const armed = units.flatMap((each) => each.unit.weapons.filter(isOffensive).map((weapon) => ({ each, weapon })));
    const used = inexact(armed.reduce((sum, { weapon }) => sum + exact(weapons.get(weapon.item).spaces), 0));
    if (used <= most) return;
    report(
      error(
        `This event allows ${plural(most, 'space')} of offensive weapons, and there are ${number(used)}. Smoke and paint do not count.`,
        {
          path: lead.at('weapons'),
          source: format?.source,
          overrun: overrun(used, most),
          fixes: () => armed.slice(-6).map(({ each, weapon }) => weaponRemoval(each, weapon)),
        },
      ),
    );
  },
});
