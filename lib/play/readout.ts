/** A vehicle's weapons as the live sheet lists them. */
import { firingPenalty } from '@/lib/combat/condition';
import { gunRefusal, gunsOf as mountedGuns, nextRound, shotsLeft } from '@/lib/combat/guns';
import { blowbackOf } from '@/lib/combat/shots';
import type { Situation } from '@/lib/combat/state';
import { ableFirers } from '@/lib/combat/volleys';

export { SPINAL_HAZARD } from '@/lib/combat/shots';

export interface Gun {
  readonly key: string;
  readonly name: string;
  readonly place: string;
  /** Its links, by their places in the design. */
  readonly links: readonly number[];
  readonly firedThisTurn: boolean;
  readonly toHit?: number;
  readonly spinal: boolean;
  /** Both null for a weapon that needs no ammunition. */
  readonly shots: number | null;
  readonly capacity: number | null;
  /** These describe the next shot. */
  readonly ammo: string;
  readonly damage?: string;
  readonly burnsSelf: ReturnType<typeof blowbackOf>;
  readonly refusal: string | null;
}

export function gunsOf(now: Situation): Gun[] {
  const { vehicle, sheet } = now;
  return mountedGuns(vehicle).map((gun) => {
    const { key, name, place, item, weapon } = gun;
    const left = shotsLeft(now, gun);
    const round = gun.rounds[nextRound(now, gun)];
    return {
      ...{ key, name, place, toHit: item.toHit, spinal: weapon.spinal },
      links: vehicle.design.links.flatMap((link, nth) => (link.weapons.includes(weapon.id) ? [nth] : [])),
      firedThisTurn: sheet.lastFired[key] === sheet.turn,
      shots: left === Infinity ? null : left,
      capacity: left === Infinity ? null : left + (sheet.shotsFired[key] ?? 0),
      ammo: round?.name ?? '',
      damage: round?.damage ?? item.damage,
      burnsSelf: blowbackOf(now, gun),
      refusal: gunRefusal(now, gun),
    };
  });
}

/** Why a shot now would be out of order. It is not refused, since a weapon on automatic fires regardless (p. 31). */
export function firingCaution(now: Situation): string | null {
  const { sheet } = now;
  const able = ableFirers(now);
  if (!sheet.started) return null;
  if (able.length === 0) return 'Nobody aboard can fire.';
  if (firingPenalty(sheet).toHit === null) return 'No aimed fire just now.';
  return sheet.firings >= able.length ? 'The crew have used this turn’s firing actions.' : null;
}

/** The weapons on a link that can still fire. */
export function readyOnLink(guns: readonly Gun[], link: number): Gun[] {
  return guns.filter(({ links, refusal }) => links.includes(link) && !refusal);
}
