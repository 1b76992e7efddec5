import { bodies, bodyIs, isDropped, weapons } from '@/lib/catalog';
import { an, An } from '@/lib/catalog/article';
import { halfOf, mountOf, placeOf } from '@/lib/design/queries';
import type { MountedWeapon } from '@/lib/design/schema';
import type { Severity } from '@/lib/ruleset/packs';
import { exact, inexact } from '@/lib/stats/exact';
import { number } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { weaponSpaces } from '@/lib/stats/weapons';
import { setting, weaponMoves, weaponRemoval } from '../fixes/parts';
import { defineRule, error, overrun, type Fix, type UnitContext } from '../rule';
import { sources } from '../sources';

function objectionTo(
  { unit, body }: UnitContext,
  weapon: MountedWeapon,
): { severity: Severity; message: string } | null {
  const item = weapons.get(weapon.item);
  const place = mountOf(unit, weapon) ?? weapon;
  const semi = body.family === 'semi-trailer';
  if (semi && place.side === 'front' && item.category !== 'discharger') {
    return {
      severity: 'error',
      message: `A semi-trailer's front faces the tractor, and cannot take ${an(item.name)}.`,
    };
  }
  if (isDropped(item) && halfOf(unit, place) === 'front') {
    return {
      severity: 'error',
      message: `${An(body.name)} takes dropped weapons in its back half only, and the ${item.name} is on the ${placeOf(unit, place)}.`,
    };
  }
  // The rest are known only from Combat Garage's screens.
  if ((semi || body.family === 'bus') && isDropped(item) && place.side.startsWith('front')) {
    return { severity: 'warning', message: `Combat Garage offers no dropped weapon at the front of ${an(body.name)}.` };
  }
  const shortTrailer = body.family === 'car-trailer' && !body.halves && (body.flatbed?.beds ?? 1) === 1;
  return item.needsLongTrailer && shortTrailer
    ? { severity: 'warning', message: 'Combat Garage offers a tank gun only on trailers of 20 feet or more.' }
    : null;
}

export const heavyWeapons = defineRule({
  id: 'heavy-weapons',
  title: 'Weapons on trailers, trucks and buses',
  source: sources.heavy,
  about: bodies.all.filter((body) => bodyIs(body, 'oversized')),
  check({ units }, report) {
    for (const each of units) {
      const { unit, body, at } = each;
      if (!bodyIs(body, 'oversized')) continue;
      for (const [index, weapon] of unit.weapons.entries()) {
        const objection = objectionTo(each, weapon);
        const path = at('weapons', index);
        const fixes = (): Fix[] => [
          setting('Move it to the back half', [...path, 'half'], 'back'),
          ...weaponMoves(each, weapon),
          weaponRemoval(each, weapon),
        ];
        if (objection) report({ ...objection, path, fixes });
      }
      const used = inexact(unit.weapons.reduce((sum, weapon) => sum + exact(weaponSpaces(weapon)), 0));
      if (body.maxWeaponSpaces === undefined || used <= body.maxWeaponSpaces) continue;
      report(
        error(
          `${An(body.name)} has room for ${plural(body.maxWeaponSpaces, 'space')} of weapons in all; this one has ${number(used)}.`,
          {
            path: at('weapons'),
            overrun: overrun(used, body.maxWeaponSpaces),
            fixes: () => unit.weapons.slice(-6).map((weapon) => weaponRemoval(each, weapon)),
          },
        ),
      );
    }
  },
});
