import { damageOf, firingAt, harmsVehicles, meanDamage, meanOnHit, singleShots } from '@/lib/combat/odds/shots';
import { farSide } from '@/lib/combat/paths';
import { partsToAimAt, targetKindOf, type Aim, type TargetKind } from '@/lib/combat/targeting';
import { vehicleOf } from '@/lib/combat/vehicle';
import type { PlannedShot } from '@/lib/combat/volleys';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { requestedRuleset } from '@/lib/server/check-request';
import { parseFields } from '@/lib/server/http/fields';
import { parseJson } from '@/lib/server/http/json';
import { refuseFields } from '@/lib/server/refusal';
import { listed } from '@/lib/stats/words';
import { diceInWords } from '@/lib/stats/shots';
import type * as z from 'zod/mini';
import { designOf, refuseImpossible } from './parties';
import { shotRequestSchema, type ShotOdds } from './schemas';

type Fields = z.output<typeof shotRequestSchema>;
type WithoutNulls<Values> = { [Key in keyof Values]: Exclude<Values[Key], null> };

function withoutNulls<Values extends object>(values: Values): WithoutNulls<Values> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null)) as WithoutNulls<Values>;
}

function kindOf({ kind, ...vehicle }: Fields['target'], ruleset: Ruleset): TargetKind {
  if (!kind) return targetKindOf(designOf('target', vehicle, ruleset));
  if (vehicle.text == null && vehicle.design == null) return kind;
  const message = 'Send the target either as a vehicle or as a "kind", and not as both.';
  throw refuseFields('invalid-request', [{ path: ['target', 'kind'], message }]);
}

function checkAim({ target, side, part, from }: Aim): void {
  const parts = partsToAimAt(target, side);
  const choices = parts.length > 0 ? `the part can be ${listed(parts, 'or')}` : 'no part can be aimed at';
  refuseImpossible('part', part && !parts.includes(part) ? `On that side of this target, ${choices}.` : null);
  refuseImpossible('from', from === farSide(side) ? `A target’s ${side} cannot be seen from its ${from} arc.` : null);
}

function described(shot: PlannedShot, aim: Aim): ShotOdds['shots'] {
  const { gun, odds, salvo } = shot;
  const roll = damageOf(shot, aim);
  if (!odds || !roll) return [];
  return [
    {
      ...{ weapon: gun.name, number: gun.number, place: gun.place, toHit: gun.item.toHit ?? 0 },
      ...{ needs: odds.needs, chance: odds.chance, modifiers: [...odds.modifiers] },
      ...{ damage: diceInWords(roll), damageOnHit: meanOnHit(shot, aim), salvo, meanDamage: meanDamage(shot, aim) },
      harmsVehicles: harmsVehicles(shot),
    },
  ];
}

export function shotOdds(body: string): ShotOdds {
  const fields = withoutNulls(parseFields(shotRequestSchema, parseJson(body)));
  const ruleset = requestedRuleset(fields);
  const attacker = vehicleOf(designOf('attacker', fields.attacker, ruleset), ruleset);
  const { range, arc, side, targetSpeed, part, from, approaching, smoke, visibility, inRubble, blinded } = fields;
  const aim: Aim = {
    target: kindOf(fields.target, ruleset),
    ...{ range, arc, side, targetSpeed, part, from, approaching, smoke, visibility, inRubble, blinded },
  };
  checkAim(aim);
  return { shots: singleShots(firingAt(attacker, fields, aim), aim).flatMap((shot) => described(shot, aim)) };
}
