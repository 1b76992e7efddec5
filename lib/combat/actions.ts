import * as z from 'zod/mini';
import { ARMOR_LOCATIONS, WHEEL_POSITIONS } from '@/lib/catalog';
import { ARCS } from '@/lib/stats/arcs';
import { CHART_TOP_SPEED } from '@/lib/stats/driving';
import { COLLISION_KINDS } from './impact';
import { AIMED_PARTS, TARGETS, VISIBILITIES } from './targeting';
import { HAZARDS, SURFACES } from './tables';

export const MOST_DAMAGE = 999;
export const HARDEST_HAZARD = 20;
/** In inches. */
export const LONGEST_RANGE = 200;

const between = (min: number, max: number): z.ZodMiniInt => z.int().check(z.gte(min), z.lte(max));

const maneuver = z.object({
  kind: z.enum(['bend', 'swerve', 'drift', 'steep-drift', 'brake', 'skid', 'bootlegger', 't-stop', 'pivot']),
  /** Degrees of a bend or swerve, mph of braking, quarter inches of a skid, or the mph at which a bootlegger ends. */
  size: z.number(),
  /** The size of the fishtail (in Classic, the skid) that follows it; 0 for none. */
  tail: z.number(),
});

const upTo = (max: number): z.ZodMiniNumber<number> => z.number().check(z.gte(0), z.lte(max));
const keyOf = <Key extends string>(table: Record<Key, unknown>): z.ZodMiniEnum<{ [Each in Key]: Each }> =>
  z.enum(Object.keys(table) as Key[]);
const flag = z.optional(z.boolean());
const partKey = z.string().check(z.maxLength(200));
const unit = between(0, 3);

const hit = z.object({
  unit,
  target: z.union([z.enum([...ARMOR_LOCATIONS, 'turret', 'rider']), z.object({ tire: z.enum(WHEEL_POSITIONS) })]),
  damage: between(0, MOST_DAMAGE),
  /** What is `soft` harms only tires and people. */
  kind: z.enum(['plain', 'burst', 'laser', 'flame', 'soft', 'collision', 'roll']),
  /** How many of its dice strip metal. If absent, that is asked when metal is met. */
  strips: z.optional(between(0, 99)),
  fire: z.optional(z.object({ modifier: upTo(12), duration: between(0, 12) })),
});

export const aimSchema = z.object({
  target: keyOf(TARGETS),
  name: z.optional(partKey),
  range: upTo(LONGEST_RANGE),
  arc: z.enum(ARCS),
  side: z.enum(ARCS),
  targetSpeed: upTo(CHART_TOP_SPEED),
  part: z.optional(keyOf(AIMED_PARTS)),
  from: z.optional(z.enum(ARCS)),
  approaching: flag,
  smoke: z.optional(upTo(LONGEST_RANGE)),
  visibility: z.optional(keyOf(VISIBILITIES)),
  inRubble: flag,
  blinded: flag,
});

const contact = z.object({ unit, side: z.enum(ARMOR_LOCATIONS) });

/** What a player can choose to do with one vehicle, or can be told has happened to it. */
export const deedSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start'), speed: z.number() }),
  z.object({ type: z.literal('next-phase') }),
  z.object({ type: z.literal('end-turn') }),
  z.object({ type: z.literal('speed'), speed: z.number() }),
  /** A collision or the referee sets the speed, whatever the driver could do. */
  z.object({ type: z.literal('force-speed'), speed: z.number() }),
  z.object({ type: z.literal('surface'), surface: keyOf(SURFACES) }),
  z.object({ type: z.literal('lean-out') }),
  z.object({ type: z.literal('recover') }),
  z.object({ type: z.literal('maneuver'), maneuver }),
  z.object({
    type: z.literal('hazard'),
    hazard: z.union([keyOf(HAZARDS), between(1, HARDEST_HAZARD)]),
  }),
  z.object({ type: z.literal('hit'), hit }),
  /** A fire that the referee starts, or that foam or a pit crew ends. */
  z.object({ type: z.literal('burn'), unit, burning: z.boolean() }),
  z.object({ type: z.literal('mark'), part: partKey, points: z.int() }),
  /** With no target. `ahead` turns a weapon that can be aimed either way into the direction of travel. */
  z.object({
    type: z.literal('fire'),
    weapon: partKey,
    ahead: z.boolean(),
    gunner: z.optional(partKey),
    round: z.optional(z.int()),
  }),
  z.object({ type: z.literal('fire-link'), link: z.int(), ahead: z.boolean(), gunner: z.optional(partKey) }),
  /** With no gunner, it is a weapon on automatic. */
  z.object({
    type: z.literal('shoot'),
    trigger: partKey,
    gunner: z.optional(partKey),
    aim: aimSchema,
    round: z.optional(z.int()),
  }),
  z.object({ type: z.literal('automatic'), weapon: partKey, on: z.boolean() }),
  z.object({ type: z.literal('cross'), counter: partKey, passage: z.enum(['over', 'beside', 'near']) }),
  z.object({
    type: z.literal('collide'),
    kind: z.enum(COLLISION_KINDS),
    /** This vehicle is the one run into. */
    rammed: z.boolean(),
    opposite: flag,
    contact,
    other: z.object({
      speed: upTo(CHART_TOP_SPEED),
      modifier: z.number().check(z.gte(0.3), z.lte(99)),
      ramplate: flag,
      extraDice: z.optional(between(0, 2)),
      frailty: z.optional(between(1, 2)),
    }),
  }),
  /** An object with no `points` does not break. */
  z.object({
    type: z.literal('wall'),
    kind: z.enum(['head-on', 'sideswipe']),
    contact,
    points: z.optional(between(1, MOST_DAMAGE)),
  }),
]);

export type Deed = z.infer<typeof deedSchema>;
export type Maneuver = z.infer<typeof maneuver>;
export type Hit = z.infer<typeof hit>;
