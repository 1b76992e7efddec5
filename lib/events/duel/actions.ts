/** What can be done in an event's duel. A player acts for their own entry; the referee for any, and for the table. */
import * as z from 'zod/mini';
import { ARMOR_LOCATIONS } from '@/lib/catalog';
import { aimSchema, deedSchema } from '@/lib/combat/actions';
import { COLLISION_KINDS } from '@/lib/combat/impact';
import { BEST_STATUS, WORST_STATUS } from '@/lib/stats/driving';

const id = z.string().check(z.maxLength(200));
const unit = z.int().check(z.gte(0), z.lte(3));
const contact = z.object({ unit, side: z.enum(ARMOR_LOCATIONS) });

/** The vehicle that it is done for. */
const entry = id;

export const duelActionSchema = z.discriminatedUnion('type', [
  /** Anything that concerns one sheet alone. */
  z.object({ type: z.literal('deed'), entry, deed: deedSchema }),
  /** The target's kind and speed are known, so they are not given. */
  z.object({
    type: z.literal('shoot'),
    entry,
    target: id,
    trigger: id,
    gunner: z.optional(id),
    round: z.optional(z.int()),
    aim: z.omit(aimSchema, { target: true, targetSpeed: true, name: true }),
    /** Of a rig. By default the last for a shot at the back, and else the first. */
    unit: z.optional(unit),
    /** Of a long unit. By default the front. */
    half: z.optional(z.enum(['front', 'back'])),
  }),
  z.object({
    type: z.literal('ram'),
    entry,
    target: id,
    kind: z.enum(COLLISION_KINDS),
    opposite: z.optional(z.boolean()),
    contact,
    targetContact: contact,
  }),
  /** With no `value`, the server rolls. */
  z.object({ type: z.literal('roll'), entry, value: z.optional(z.int()) }),
  z.object({ type: z.literal('moved'), entry }),
  /** No more fire in this phase, or in this turn. Null takes that back. */
  z.object({ type: z.literal('ready'), entry, until: z.nullable(z.enum(['phase', 'turn'])) }),

  z.object({ type: z.literal('end-phase') }),
  z.object({ type: z.literal('pause'), paused: z.boolean() }),
  z.object({ type: z.literal('typed-dice'), allowed: z.boolean() }),
  /** An absent player goes straight on, holds fire, and has the server roll for them. */
  z.object({ type: z.literal('absent'), entry, absent: z.boolean() }),
  z.object({ type: z.literal('status'), entry, status: z.int().check(z.gte(WORST_STATUS), z.lte(BEST_STATUS)) }),
  /** Ends a proposal. The server puts one that is `scored` on the scoreboard. */
  z.object({ type: z.literal('kill'), entry, kind: z.enum(['mobility', 'firepower']), scored: z.boolean() }),
]);

export type DuelAction = z.infer<typeof duelActionSchema>;
export type ActionOf<Type extends DuelAction['type']> = Extract<DuelAction, { type: Type }>;

const FOR_PLAYERS: readonly DuelAction['type'][] = ['deed', 'shoot', 'ram', 'roll', 'moved', 'ready'];

/** Corrections to a sheet are the referee's too. */
export function needsReferee(action: DuelAction): boolean {
  if (action.type === 'deed') return ['mark', 'force-speed', 'burn'].includes(action.deed.type);
  return !FOR_PLAYERS.includes(action.type);
}
