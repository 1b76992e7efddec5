/** A duel in a link. It holds what the duel depends on, and is fought again by whoever opens it. */
import * as z from 'zod/mini';
import { problem, seal, unseal, type LinkProblem } from '@/lib/design/link';
import { pack } from '@/lib/design/link-packing';
import { parseDesign } from '@/lib/design/parse';
import { withoutShelf } from '@/lib/design/queries';
import { FORMAT_VERSION, type Design } from '@/lib/design/schema';
import { resolveRuleset, RulesError } from '@/lib/ruleset/resolve';
import { ARENAS } from './arenas';
import type { Contest } from './match';

export interface Replay {
  readonly contest: Contest;
  readonly run: number;
  /** Of the recording that its sender watched. */
  readonly digest: string;
}

export type DecodedReplay = { ok: true; replay: Replay } | LinkProblem;

const REPLAY_VERSION = 1;

const versioned = z.object({ replay: z.number() });
const envelope = z.object({
  rules: z.string(),
  arena: z.string(),
  seed: z.uint32(),
  run: z.uint32(),
  digest: z.string(),
  designs: z.array(z.looseObject({ format: z.number() })),
});

/** The part of a link after its #. Shelves and notes play no part in a duel, and are left out. */
export function encodeReplay({ contest: { designs, rules, arena, seed }, run, digest }: Replay): string {
  const shown = designs.map((design) => ({ ...withoutShelf(design), notes: '' }));
  return seal(pack(JSON.stringify({ replay: REPLAY_VERSION, rules, arena, seed, run, digest, designs: shown })));
}

export function replayPath(fragment: string): string {
  return `/arena/replay#${fragment}`;
}

function rulesProblem(rules: string): LinkProblem | null {
  try {
    resolveRuleset({ rules });
    return null;
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return problem('newer', `This link names rules that this Scrutineer cannot apply. ${error.message}`);
  }
}

function replayOf(json: unknown): DecodedReplay {
  const version = versioned.safeParse(json);
  if (!version.success) return problem('damaged', 'This link arrived whole, but it is not a replay.');
  if (version.data.replay > REPLAY_VERSION) return problem('newer');
  const fields = envelope.safeParse(json);
  if (!fields.success) return problem('damaged');
  const { rules, seed, run, digest } = fields.data;
  const arena = ARENAS.find(({ id }) => id === fields.data.arena)?.id;
  if (!arena) return problem('newer', 'This link names an arena that this Scrutineer does not have.');
  const designs: Design[] = [];
  for (const design of fields.data.designs) {
    const parsed = parseDesign(design);
    if (parsed.ok) designs.push(parsed.design);
    else if (design.format > FORMAT_VERSION) return problem('newer', parsed.message);
    else return problem('damaged', `This link arrived whole, but a design in it cannot be read. ${parsed.message}`);
  }
  return rulesProblem(rules) ?? { ok: true, replay: { contest: { designs, rules, arena, seed }, run, digest } };
}

/** Never throws. Whether the contest can be fought is for `contestRefusal` to say. */
export function decodeReplay(text: string): DecodedReplay {
  const decoded = unseal(text, replayOf);
  if (decoded.ok || decoded.cause !== 'empty') return decoded;
  return problem('empty', 'This link has no replay in it: everything after its # is missing.');
}
