import { findAmmo, weapons } from '@/lib/catalog';
import { loadsOf, weaponsOf } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { checkReading } from '@/lib/notation/check-text';
import type { Vehicle } from '@/lib/notation/input';
import { describeDoubt } from '@/lib/report/doubts';
import { legalDesignSchema } from '@/lib/report/legal-schema';
import { writeReply } from '@/lib/report/reply';
import type { Report } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import type { Basis } from './fields';

export interface Inspection {
  /** Null for an entrant on foot. */
  readonly report: Report | null;
  /** Each thing that keeps the entry out, in a sentence. */
  readonly objections: string[];
}

export const NO_FIREPOWER =
  'Firepower by weapons needs a weapon that can kill: spikes can, smoke cannot. Declare it by mobility instead.';

/** A laser needs no shots. Anything else must carry some that do damage. */
export function canKill(design: Design): boolean {
  return weaponsOf(design).some((weapon) => {
    const { shots, damage } = weapons.get(weapon.item);
    const loads = loadsOf(weapon);
    if (loads.length === 0) return !!damage && (shots === 0 || !weapon.loads);
    return loads.some((load) => load.shots > 0 && findAmmo(weapon.item, load.ammo)?.damage);
  });
}

export function inspect(vehicle: Vehicle | null, basis: Basis, ruleset: Ruleset): Inspection {
  if (!vehicle) return { report: null, objections: [] };
  const issues = legalDesignSchema(ruleset).safeParse(vehicle.design).error?.issues ?? [];
  const objections = [
    ...issues.map(({ message }) => message),
    ...(vehicle.design.doubts ?? []).map(describeDoubt),
    ...(basis === 'weapons' && !canKill(vehicle.design) ? [NO_FIREPOWER] : []),
  ];
  return { report: checkReading(vehicle, ruleset), objections };
}

/** Plain text to send to the player. */
export function replyTo(report: Report, objections: readonly string[], ruleset: Ruleset): string {
  const reply = writeReply(report, ruleset);
  return objections.includes(NO_FIREPOWER) ? `${reply}\n  Not accepted: ${NO_FIREPOWER}` : reply;
}
