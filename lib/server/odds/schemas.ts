import * as z from 'zod/mini';
import { HARDEST_HAZARD, LONGEST_RANGE } from '@/lib/combat/actions';
import { COLLISION_KINDS } from '@/lib/combat/impact';
import { SURFACES } from '@/lib/combat/tables';
import { AIMED_PARTS, TARGETS, VISIBILITIES } from '@/lib/combat/targeting';
import { checkRequestSchema } from '@/lib/server/check-fields';
import { ARCS } from '@/lib/stats/arcs';
import { CHART_TOP_SPEED } from '@/lib/stats/driving';
import { listed } from '@/lib/stats/words';

const MOST_SUSTAINED = 999;
const LONGEST_QUOTE = 40;

/** A misspelt modifier that was passed over would give wrong odds. */
function only<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
  otherwise: string,
): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `There is no field "${issue.keys[0]?.slice(0, LONGEST_QUOTE)}". The fields are ${listed(Object.keys(shape))}.`
        : otherwise,
  });
}

function oneOf<Key extends string>(keys: readonly Key[]): z.ZodMiniEnum<{ [Each in Key]: Each }> {
  return z.enum(keys, `Give one of ${listed(keys, 'or')}.`);
}

function keyOf<Key extends string>(table: Record<Key, unknown>): z.ZodMiniEnum<{ [Each in Key]: Each }> {
  return oneOf(Object.keys(table) as Key[]);
}

function upTo(most: number, unit: string): z.ZodMiniNumber<number> {
  const error = `Give a number of ${unit} from 0 to ${most}.`;
  return z.number(error).check(z.gte(0, error), z.lte(most, error));
}

function countTo(most: number): z.ZodMiniInt {
  const error = `Give a whole number from 0 to ${most}.`;
  return z.int(error).check(z.gte(0, error), z.lte(most, error));
}

function optional<Schema extends z.ZodMiniType>(
  schema: Schema,
  meaning: string,
): z.ZodMiniOptional<z.ZodMiniNullable<Schema>> {
  return z.nullish(schema).check(z.describe(meaning));
}

const { text, design, rules } = checkRequestSchema.shape;
const AS_VEHICLE = 'Give the vehicle as an object with a "text" or a "design".';
const AS_REQUEST = 'The request body must be a JSON object with an "attacker" and a "target".';
const vehicle = z.object({ text, design }, AS_VEHICLE);
const flag = z.boolean('Give true or false.');
const total = z.int('Give the total of the dice, as a whole number.');

const meeting = {
  attacker: vehicle,
  target: vehicle,
  rules,
  speed: upTo(CHART_TOP_SPEED, 'mph'),
  targetSpeed: upTo(CHART_TOP_SPEED, 'mph'),
};

export const shotRequestSchema = only(
  {
    ...meeting,
    target: z.object({ text, design, kind: optional(keyOf(TARGETS), 'Instead of a vehicle.') }, AS_VEHICLE),
    range: upTo(LONGEST_RANGE, 'inches'),
    arc: oneOf(ARCS).check(z.describe('The attacker’s side that faces the target.')),
    side: oneOf(ARCS).check(z.describe('The target’s side that is fired at.')),
    part: optional(keyOf(AIMED_PARTS), 'What is aimed at, if not the side.'),
    from: optional(oneOf(ARCS), 'The target’s arc that the attacker is in, if that is not the side fired at.'),
    approaching: optional(flag, 'Side to side, the two are moving toward each other.'),
    smoke: optional(upTo(LONGEST_RANGE, 'inches'), 'Inches of smoke or paint in the way.'),
    visibility: optional(keyOf(VISIBILITIES), 'Heavy rain, fog and night are all dark.'),
    inRubble: optional(flag, 'The target is in rubble.'),
    blinded: optional(flag, 'A searchlight blinds the firer.'),
    sustained: optional(countTo(MOST_SUSTAINED), 'The turns in a row, before this one, of fire at this target.'),
    maneuver: optional(countTo(HARDEST_HAZARD), 'What the attacker’s maneuver, hazard or skid takes off the roll.'),
    surface: optional(keyOf(SURFACES), 'What the attacker is on.'),
    painted: optional(flag, 'Paint is on the attacker’s windows.'),
    wounded: optional(flag, 'The firer is wounded.'),
  },
  AS_REQUEST,
);

export const ramRequestSchema = only(
  {
    ...meeting,
    kind: oneOf(COLLISION_KINDS),
    opposite: optional(flag, 'In a sideswipe, the two are going opposite ways.'),
    roll: optional(total, 'The total of the ram dice, before their plus. Without it, damage is the mean.'),
    spikeRoll: optional(total, 'The die of the attacker’s bumper spikes.'),
    targetSpikeRoll: optional(total, 'The die of the target’s bumper spikes.'),
  },
  AS_REQUEST,
);

const shot = z.object({
  weapon: z.string(),
  number: z.int().check(z.describe('As on the record sheet.')),
  place: z.string(),
  toHit: z.int(),
  needs: z.int().check(z.describe('The roll on two dice.')),
  chance: z.number(),
  modifiers: z.array(z.object({ label: z.string(), value: z.int() })),
  damage: z.string(),
  damageOnHit: z.number().check(z.describe('The mean of one hit.')),
  salvo: z.int().check(z.describe('The rockets that are each rolled for, or 1.')),
  meanDamage: z.number().check(z.describe('Before armor, with misses counted.')),
  harmsVehicles: z.boolean(),
});

export const ODDS_SCHEMAS = {
  ShotRequest: shotRequestSchema,
  ShotOdds: z.object({ shots: z.array(shot) }),
  RamRequest: ramRequestSchema,
  RamOdds: z.object({
    collisionSpeed: z.number(),
    dice: z.int().check(z.describe('How many ram dice are rolled.')),
    plus: z.int().check(z.describe('What is added to their total.')),
    spikeDice: z.int(),
    targetSpikeDice: z.int(),
    given: z.number().check(z.describe('Points to the target, before armor.')),
    taken: z.number().check(z.describe('Points to the attacker, before armor.')),
    speedAfter: z.number(),
    targetSpeedAfter: z.number(),
    hazard: z.int(),
    targetHazard: z.int(),
  }),
} as const;

export type ShotOdds = z.output<typeof ODDS_SCHEMAS.ShotOdds>;
export type RamOdds = z.output<typeof ODDS_SCHEMAS.RamOdds>;
