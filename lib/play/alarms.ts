/** What a player must not lose sight of, in a word or two each. */
import { flameTotal } from '@/lib/combat/burning';
import { isCrippled, isDriverOut, isPowerless } from '@/lib/combat/condition';
import { gunRefusal, gunsOf } from '@/lib/combat/guns';
import { killsOf } from '@/lib/combat/kills';
import type { Motion, Situation } from '@/lib/combat/state';
import { onUnit } from '@/lib/combat/vehicle';

const MOTIONS: Readonly<Record<Motion['kind'], string>> = {
  't-stop': 'In a T-stop',
  spinout: 'Spinning',
  bootlegger: 'In a bootlegger',
  roll: 'Rolling',
};

type Basis = Parameters<typeof killsOf>[1];

function killInWords(now: Situation, basis: Basis): string | false {
  const { mobility, firepower, out } = killsOf(now, basis);
  if (out) return now.vehicle.rules.splitKills ? 'Mobility and firepower kills' : 'Killed';
  return mobility ? 'Mobility kill' : firepower && 'Firepower kill';
}

/** What stops the vehicle from being driven or fought as usual. */
export function alarmsOf(now: Situation, basis?: Basis): string[] {
  const { exploded, lying, motion, turnsBurnt } = now.sheet;
  const causes = exploded
    ? ['Exploded']
    : [
        Object.keys(turnsBurnt).length > 0 && 'On fire',
        lying && `Lying on its ${lying}`,
        motion && MOTIONS[motion.kind],
        isDriverOut(now) && 'Driver out',
        isCrippled(now) && 'Wheels lost',
        isPowerless(now) && 'No power',
      ];
  return [...causes, killInWords(now, basis)].filter((alarm): alarm is string => !!alarm);
}

/** What is in force for now. */
export function cautionsOf(now: Situation): string[] {
  const { vehicle, sheet } = now;
  if (sheet.exploded) return [];
  const flames = vehicle.design.units.flatMap((_, unit) => {
    const total = flameTotal(sheet, unit);
    return total > 0 ? [`${onUnit(vehicle.design, unit, 'Fire modifiers')}: ${total}`] : [];
  });
  const dropping = gunsOf(vehicle).filter((gun) => sheet.automatic.includes(gun.key) && !gunRefusal(now, gun));
  return [
    ...flames,
    ...(sheet.paintedUntil >= sheet.turn ? [`Paint on the windows through turn ${sheet.paintedUntil}`] : []),
    ...dropping.map(({ number, name }) => `#${number} ${name} on automatic`),
  ];
}
