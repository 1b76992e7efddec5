import { findAmmo, weapons } from '@/lib/catalog';
import { loadsOf, weaponsOf } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { checkReading } from '@/lib/notation/check-text';
import type { InputVehicle } from '@/lib/notation/input';
import { describeDoubt } from '@/lib/report/doubts';
import { evaluate } from '@/lib/report/evaluate';
import { writeReply } from '@/lib/report/reply';
import type { Report } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { partAt, type Fault } from './faults';
import type { Basis } from './fields';

export interface Inspection {
  /** Null for an entrant on foot. */
  readonly report: Report | null;
  /** Each thing that keeps the entry out, in a sentence. */
  readonly objections: string[];
  /** The same things, as an admission names them. */
  readonly faults: Fault[];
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

function faultsOf(design: Design, basis: Basis, ruleset: Ruleset): Fault[] {
  const errors = evaluate(design, ruleset).findings.filter(({ severity }) => severity === 'error');
  const unarmed = basis === 'weapons' && !canKill(design);
  return [
    ...errors.map(({ rule, path, excess = 0, message }) => ({ rule, part: partAt(design, path), excess, message })),
    ...(design.doubts ?? []).map((doubt) => ({
      rule: 'unread',
      part: doubt.text,
      excess: 0,
      message: describeDoubt(doubt),
    })),
    ...(unarmed ? [{ rule: 'firepower', part: '', excess: 0, message: NO_FIREPOWER }] : []),
  ];
}

export function inspect(vehicle: InputVehicle | null, basis: Basis, ruleset: Ruleset): Inspection {
  const faults = vehicle ? faultsOf(vehicle.design, basis, ruleset) : [];
  return {
    report: vehicle && checkReading(vehicle, ruleset),
    objections: faults.map(({ message }) => message),
    faults,
  };
}

/** Plain text to send to the player. */
export function replyTo(report: Report, objections: readonly string[], ruleset: Ruleset): string {
  const reply = writeReply(report, ruleset);
  return objections.includes(NO_FIREPOWER) ? `${reply}\n  Not accepted: ${NO_FIREPOWER}` : reply;
}
