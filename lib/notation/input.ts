import * as z from 'zod/mini';
import { LIMITS } from '@/lib/design/limits';
import { parseDesign } from '@/lib/design/parse';
import type { Design } from '@/lib/design/schema';
import { reportSchema } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { number } from '@/lib/stats/format';
import { readVehicles, TextError, type Reading } from './read';

/** A vehicle from any input. One from JSON has no place in the text, so its positions are all 0. */
export interface Vehicle extends Reading {
  /** A text that gives this vehicle alone, with whatever was unread. Null when the design says it all. */
  readonly text: string | null;
}

export const NO_VEHICLE =
  'No vehicle was found. A stat block names a body, as in "Test Mule -- Compact, standard chassis, medium power plant, …".';

const NOWHERE = { start: 0, end: 0 } as const;

export function vehicleOf(design: Design): Vehicle {
  return { ...NOWHERE, design, unread: [], assumptions: [], mismatches: [], printed: [], text: null };
}

/** A stat block may open with a bracket too, as in "[b]Name[/b]" or "{Draft}". */
export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\[\s*)?(?:\{\s*(?:["}]|$)|\]\s*$)/.test(text);
}

const FENCE_OR_COMMENT = /^[ \t]*(?:```|~~~|\/\/|#).*$/gm;
const DESIGN_KEY = /"units"\s*:\s*\[/;

/** The JSON that a text holds, if any. Read as a stat block, a design's keys would make a false vehicle. */
function jsonIn(text: string): string | undefined {
  if (!looksLikeJson(text) && !DESIGN_KEY.test(text)) return undefined;
  const bare = text.replace(FENCE_OR_COMMENT, '').trim();
  if (looksLikeJson(bare)) return bare;
  throw new TextError('malformed', 'This has design JSON among other text. Give the JSON alone.');
}

const remarksSchema = z.partial(
  z.pick(reportSchema, { unread: true, suggestions: true, assumptions: true, mismatches: true }),
);

function field(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}

/** A design, or a report that holds one. A report's unread pieces stay unread, or it would come back legal. */
function vehicleInJson(entry: unknown, label: string): Vehicle {
  const inReport = field(entry, 'design');
  const parsed = parseDesign(inReport ?? entry);
  if (!parsed.ok) throw new TextError('malformed', `${label} is not a valid design. ${parsed.message}`);
  const { design } = parsed;
  if (inReport === undefined) return vehicleOf(design);

  const remarks = remarksSchema.safeParse(entry);
  if (!remarks.success) {
    throw new TextError('malformed', `${label} has a damaged "${String(remarks.error.issues[0]?.path[0])}" list.`);
  }
  const { unread = [], suggestions = [], assumptions = [], mismatches = [] } = remarks.data;
  if (unread.length + assumptions.length + mismatches.length === 0) return vehicleOf(design);
  const meanings = new Map(suggestions.map((suggestion) => [suggestion.unread, suggestion.didYouMean]));
  return {
    ...vehicleOf(design),
    unread: unread.map((text) => ({ ...NOWHERE, text, didYouMean: meanings.get(text) })),
    assumptions,
    mismatches,
    printed: mismatches,
    text: JSON.stringify({ ...remarks.data, design }),
  };
}

/** Where one JSON file ends and the next begins, when several were joined. Valid JSON never has this. */
const BETWEEN_FILES = /(?<=[}\]])(?=[ \t\r]*\n\s*[{[])/;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as SyntaxError).message.replace(/\s+/g, ' ');
    throw new TextError('malformed', `This starts like JSON, but is not valid: ${cause}`);
  }
}

function entriesInJson(text: string): unknown[] {
  return text
    .split(BETWEEN_FILES)
    .map(parseJson)
    .flatMap((value) => field(value, 'vehicles') ?? field(value, 'report') ?? value);
}

function* vehiclesInJson(text: string, mostVehicles: number): Generator<Vehicle> {
  const entries = entriesInJson(text);
  if (entries.length > mostVehicles) {
    const message = `This JSON has ${number(entries.length)} vehicles; the limit is ${number(mostVehicles)}.`;
    throw new TextError('too-large', message);
  }
  for (const [index, entry] of entries.entries()) {
    yield vehicleInJson(entry, entries.length > 1 ? `Vehicle ${number(index + 1)} of this JSON` : 'This JSON');
  }
}

/**
 * The vehicles in stat blocks, or in JSON: a design, a report, a list of either, or an answer of our command or API.
 * There may be none. Throws `TextError` past a limit, and for JSON that is no design.
 */
export function* readInput(
  text: string,
  ruleset: Ruleset,
  mostVehicles: number = LIMITS.vehiclesPerRequest,
  onRefused?: (error: TextError) => void,
): Generator<Vehicle> {
  const json = jsonIn(text);
  if (json !== undefined) return yield* vehiclesInJson(json, mostVehicles);
  for (const reading of readVehicles(text, ruleset, mostVehicles, onRefused)) {
    yield { ...reading, text: text.slice(reading.start, reading.end) };
  }
}

export type Input = { ok: true; vehicles: [Vehicle, ...Vehicle[]] } | { ok: false; message: string };

/** `readInput` for a page: every vehicle, or else what to tell the person. */
export function parseInput(text: string, ruleset: Ruleset): Input {
  try {
    const [first, ...others] = readInput(text, ruleset);
    return first ? { ok: true, vehicles: [first, ...others] } : { ok: false, message: NO_VEHICLE };
  } catch (error) {
    if (error instanceof TextError) return { ok: false, message: error.message };
    throw error;
  }
}
