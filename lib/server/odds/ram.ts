import { collisionRefusal } from '@/lib/combat/impact';
import { impactBetween, ramDamage, rollRefusal, spikeDice } from '@/lib/combat/odds/rams';
import { vehicleOf } from '@/lib/combat/vehicle';
import { requestedRuleset } from '@/lib/server/check-request';
import { parseFields } from '@/lib/server/http/fields';
import { parseJson } from '@/lib/server/http/json';
import { designOf, refuseImpossible } from './parties';
import { ramRequestSchema, type RamOdds } from './schemas';

export function ramOdds(body: string): RamOdds {
  const fields = parseFields(ramRequestSchema, parseJson(body));
  const { kind, speed, targetSpeed } = fields;
  const ruleset = requestedRuleset(fields);
  const attacker = vehicleOf(designOf('attacker', fields.attacker, ruleset), ruleset);
  const target = vehicleOf(designOf('target', fields.target, ruleset), ruleset);
  refuseImpossible('speed', collisionRefusal(kind, speed, targetSpeed));

  const impact = impactBetween(kind, [attacker, speed], [target, targetSpeed], fields.opposite ?? false);
  const { dice, ours, theirs } = impact;
  const rolled = (field: 'roll' | 'spikeRoll' | 'targetSpikeRoll', count: number): number | undefined => {
    const total = fields[field] ?? undefined;
    if (total !== undefined) refuseImpossible(field, rollRefusal(count, total));
    return total;
  };
  const spikes = { spikeDice: spikeDice(impact, ours), targetSpikeDice: spikeDice(impact, theirs) };
  return {
    collisionSpeed: impact.speed,
    ...dice,
    ...spikes,
    ...ramDamage(impact, rolled('roll', dice.dice), {
      ours: rolled('spikeRoll', spikes.spikeDice),
      theirs: rolled('targetSpikeRoll', spikes.targetSpikeDice),
    }),
    ...{ speedAfter: ours.speedAfter, targetSpeedAfter: theirs.speedAfter },
    ...{ hazard: ours.hazard, targetHazard: theirs.hazard },
  };
}
