import * as z from 'zod/mini';
import { LIMITS } from '@/lib/design/limits';
import { parseDesign } from '@/lib/design/parse';
import type { Design } from '@/lib/design/schema';
import { withDoubts } from '@/lib/report/doubts';
import { reportSchema } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { number } from '@/lib/stats/format';
import type { Remarks } from './check-text';
import { readVehicles, TextError, type Reading, type Skipped } from './read';
import { withTablesAsText } from './tables';

/** A vehicle from any input. One from JSON has no place in the text, so its positions are 0 and it has no marks. */
export interface InputVehicle extends Reading {
  readonly variants: readonly InputVehicle[];
  /** A text that gives this vehicle alone, with what was assumed and printed. Null when the design says it all. */
  readonly text: string | null;
}

export const NO_VEHICLE =
  'No vehicle was found. A stat block names a body, as in "Test Mule -- Compact, standard chassis, medium power plant, …".';

export function vehicleOf(design: Design): InputVehicle {
  return {
    start: 0,
    end: 0,
    design,
    assumptions: [],
    mismatches: [],
    printed: [],
    variants: [],
    marks: () => [],
    text: null,
  };
}

/** What is kept of a vehicle's reading, beside its design. */
export function remarksOf({ assumptions, mismatches, printed, variants }: Remarks): Omit<Remarks, 'design'> {
  return {
    assumptions,
    mismatches,
    printed,
    variants: variants.map((variant) => ({ ...remarksOf(variant), design: variant.design })),
  };
}

export function withJsonText(vehicle: Omit<InputVehicle, 'text'>): InputVehicle {
  const { assumptions, mismatches, variants, design } = vehicle;
  const saysMore = assumptions.length + mismatches.length + variants.length > 0;
  return { ...vehicle, text: saysMore ? JSON.stringify({ unread: [], ...remarksOf(vehicle), design }) : null };
}

/** A stat block may open with a bracket too, as in "[b]Name[/b]" or "{Draft}". */
export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\[\s*)?(?:\{\s*(?:["}]|$)|\]\s*$)/.test(text);
}

const FENCE_OR_COMMENT = /^[ \t]*(?:```|~~~|\/\/|#).*$/gm;
const DESIGN_KEY = /"units"\s*:\s*\[/;

const XML =
  /^\s*<(?:\?xml|(?!html|body|div|p\b|table|pre|blockquote|span|font|strong|[biu]\b|h\d|ul|ol|code)[a-z][\w:-]*(?: [^<>\n]*)?>\s*<[a-z])/i;
/** A key as programs write them and people do not: "front_armor": or frontArmor= */
const PROGRAM_KEY = /(?:^|[{,\n])\s*['"]?(?:[a-zA-Z]+(?:_[a-zA-Z\d]+)+|[a-z]+(?:[A-Z][a-z\d]+)+)['"]?\s*[:=]/g;
const FEWEST_KEYS = 4;

function foreignFile(): TextError {
  return new TextError(
    'malformed',
    'This looks like another program’s save file, which Scrutineer cannot read. Have that program write the design as text, and give that.',
  );
}

function isForeign(text: string): boolean {
  const head = text.slice(0, LIMITS.statBlock);
  return (
    XML.test(head) || /^\s*\[?\s*\{\s*'\w+'\s*:/.test(head) || (head.match(PROGRAM_KEY)?.length ?? 0) >= FEWEST_KEYS
  );
}

/** The JSON that a text holds, if any. Read as a stat block, a design's keys would make a false vehicle. */
function jsonIn(text: string): string | undefined {
  if (!looksLikeJson(text) && !DESIGN_KEY.test(text)) return undefined;
  const bare = text.replace(FENCE_OR_COMMENT, '').trim();
  if (looksLikeJson(bare)) return bare;
  throw new TextError('malformed', 'This has design JSON among other text. Give the JSON alone.');
}

const remarksSchema = z.partial(
  z.extend(
    z.pick(reportSchema, { unread: true, suggestions: true, guesses: true, assumptions: true, mismatches: true }),
    {
      printed: reportSchema.shape.mismatches,
      variants: z.array(z.unknown()).check(z.maxLength(2 * LIMITS.options)),
    },
  ),
);

function field(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}

/** A design, or a report that holds one. A report's unread pieces stay unread, or it would come back legal. */
function vehicleInJson(entry: unknown, label: string, isVariant = false): InputVehicle {
  const inReport = field(entry, 'design');
  const json = inReport ?? entry;
  const isOurs =
    ['format', 'units'].some((key) => field(json, key) !== undefined) || Object.keys(Object(json)).length < 2;
  if (!isOurs)
    throw field(json, 'shelves')
      ? new TextError('malformed', 'This is a garage backup. Import it in the garage.')
      : foreignFile();
  const parsed = parseDesign(json);
  if (!parsed.ok) throw new TextError('malformed', `${label} is not a valid design. ${parsed.message}`);
  if (inReport === undefined) return vehicleOf(parsed.design);

  const remarks = remarksSchema.safeParse(entry);
  if (!remarks.success) {
    throw new TextError('malformed', `${label} has a damaged "${String(remarks.error.issues[0]?.path[0])}" list.`);
  }
  const { assumptions = [], mismatches = [], printed = mismatches, variants = [] } = remarks.data;
  return withJsonText({
    ...vehicleOf(withDoubts(parsed.design, remarks.data)),
    assumptions,
    mismatches,
    printed,
    variants: isVariant
      ? []
      : variants.map((variant) => vehicleInJson(variant, `An option of ${label.toLowerCase()}`, true)),
  });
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

function* vehiclesInJson(text: string, mostVehicles: number): Generator<InputVehicle> {
  const entries = entriesInJson(text);
  if (entries.length > mostVehicles) {
    const message = `This JSON has ${number(entries.length)} vehicles; the limit is ${number(mostVehicles)}.`;
    throw new TextError('too-large', message);
  }
  for (const [index, entry] of entries.entries()) {
    yield vehicleInJson(entry, entries.length > 1 ? `Vehicle ${number(index + 1)} of this JSON` : 'This JSON');
  }
}

export interface InputOptions {
  readonly mostVehicles?: number;
  /** Takes a stat block's refusal, so that reading goes on. */
  onRefused?(error: TextError): void;
  onSkipped?(skipped: Skipped): void;
  /** Takes the text that positions are in: the one given, with any table in it rewritten as stat blocks. */
  onText?(text: string): void;
}

/**
 * The vehicles in stat blocks, tables or JSON: a design, a report, a list of either, or an answer of our command or API.
 * There may be none. Throws `TextError` past a limit, and for what is another program's.
 */
export function* readInput(given: string, ruleset: Ruleset, options: InputOptions = {}): Generator<InputVehicle> {
  const { mostVehicles = LIMITS.vehiclesPerRequest, onRefused, onSkipped, onText } = options;
  const json = jsonIn(given);
  if (json !== undefined) return yield* vehiclesInJson(json, mostVehicles);
  if (isForeign(given)) throw foreignFile();
  const text = withTablesAsText(given);
  onText?.(text);
  for (const reading of readVehicles(text, ruleset, mostVehicles, onRefused, onSkipped)) {
    const variants = reading.variants.map((variant) => withJsonText({ ...variant, variants: [] }));
    yield { ...reading, variants, text: text.slice(reading.start, reading.end) };
  }
}

export type Input = { readonly text: string; readonly skipped: readonly Skipped[] } & (
  { ok: true; vehicles: [InputVehicle, ...InputVehicle[]] } | { ok: false; message: string }
);

/** Why a text gives no vehicle. */
export function whyNoVehicle([first, ...others]: readonly Pick<Skipped, 'reason'>[]): string {
  return first
    ? `No vehicle could be judged. ${first.reason}${others.length > 0 ? ` (and ${number(others.length)} more)` : ''}`
    : NO_VEHICLE;
}

/** `readInput` for a page: every vehicle, or else what to tell the person. */
export function parseInput(given: string, ruleset: Ruleset): Input {
  const skipped: Skipped[] = [];
  let text = given;
  try {
    const [first, ...others] = readInput(given, ruleset, {
      onSkipped: (one) => skipped.push(one),
      onText: (read) => (text = read),
    });
    return first
      ? { ok: true, vehicles: [first, ...others], text, skipped }
      : { ok: false, message: whyNoVehicle(skipped), text, skipped };
  } catch (error) {
    if (error instanceof TextError) return { ok: false, message: error.message, text, skipped: [] };
    throw error;
  }
}

/** Each vehicle, followed by its variants. */
export function withVariants(vehicles: readonly InputVehicle[]): InputVehicle[] {
  return vehicles.flatMap((vehicle) => [vehicle, ...vehicle.variants]);
}
