import * as z from 'zod/mini';
import { ARMOR_LOCATIONS, WHEEL_POSITIONS } from '@/lib/catalog';
import { HAZARDS, SURFACES, type HazardId, type Surface } from './tables';

export const MOST_DAMAGE = 999;
export const HARDEST_HAZARD = 20;

const between = (min: number, max: number): z.ZodMiniInt => z.int().check(z.gte(min), z.lte(max));

const maneuver = z.object({
  kind: z.enum(['bend', 'swerve', 'drift', 'steep-drift', 'brake', 'skid', 'bootlegger', 't-stop', 'pivot']),
  /** Degrees of a bend or swerve, mph of braking, quarter inches of a skid, or the mph at which a bootlegger ends. */
  size: z.number(),
  /** The size of the fishtail (in Classic, the skid) that follows it; 0 for none. */
  tail: z.number(),
});

const hit = z.object({
  unit: between(0, 3),
  target: z.union([z.enum([...ARMOR_LOCATIONS, 'turret']), z.object({ tire: z.enum(WHEEL_POSITIONS) })]),
  damage: between(1, MOST_DAMAGE),
  kind: z.enum(['plain', 'burst', 'laser', 'flame', 'collision']),
});

export const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start'), speed: z.number() }),
  z.object({ type: z.literal('next-phase') }),
  z.object({ type: z.literal('end-turn') }),
  z.object({ type: z.literal('speed'), speed: z.number() }),
  /** A collision or the referee sets the speed, whatever the driver could do. */
  z.object({ type: z.literal('force-speed'), speed: z.number() }),
  z.object({ type: z.literal('surface'), surface: z.enum(Object.keys(SURFACES) as Surface[]) }),
  z.object({ type: z.literal('lean-out') }),
  z.object({ type: z.literal('recover') }),
  z.object({ type: z.literal('maneuver'), maneuver }),
  z.object({
    type: z.literal('hazard'),
    hazard: z.union([z.enum(Object.keys(HAZARDS) as HazardId[]), between(1, HARDEST_HAZARD)]),
  }),
  z.object({ type: z.literal('hit'), hit }),
  /** A fire that an attacker's roll starts, or that foam or a pit crew ends. */
  z.object({ type: z.literal('burn'), unit: between(0, 3), burning: z.boolean() }),
  z.object({ type: z.literal('mark'), part: z.string(), points: z.int() }),
  /** `ahead` turns a weapon that can be aimed either way into the direction of travel. */
  z.object({ type: z.literal('fire'), weapon: z.string(), ahead: z.boolean() }),
  z.object({ type: z.literal('fire-link'), link: z.int(), ahead: z.boolean() }),
  z.object({ type: z.literal('roll'), value: z.int() }),
]);

export type Action = z.infer<typeof actionSchema>;
export type Maneuver = z.infer<typeof maneuver>;
export type Hit = z.infer<typeof hit>;
