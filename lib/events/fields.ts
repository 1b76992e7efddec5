/** What the event routes take. */
import * as z from 'zod/mini';
import { cleanName, cleanText } from '@/lib/design/clean-text';
import { LIMITS } from '@/lib/design/limits';
import { houseSchema } from './house';
import { MOST_POINTS } from './limits';

const DIVISION = 'Give the budget in thousands of dollars, as a positive number.';
const BODY = 'The request body must be a JSON object.';

/** Something to read: not only spaces or invisible marks. */
const VISIBLE = /[^\s\p{C}]/u;

function words(what: string, most: number): z.ZodMiniString<string> {
  return z.string(`Give ${what}.`).check(
    z.overwrite((text: string) => cleanName(text).replace(/\s+/g, ' ')),
    z.refine((text: string) => VISIBLE.test(text), `Give ${what}.`),
    z.maxLength(most, `Keep ${what} to ${most} characters.`),
  );
}

function pointsFrom(least: number): z.ZodMiniNumber<number> {
  const message = `Give the points as a number from ${least} to ${MOST_POINTS}.`;
  return z.number(message).check(z.gte(least, message), z.lte(MOST_POINTS, message));
}

const stake = z.object({ won: pointsFrom(0), lost: pointsFrom(0) }, 'Give the points "won" and "lost".');
const pointsSchema = z.object({ mobility: stake, firepower: stake }, 'Give the "mobility" and "firepower" points.');
const flag = z.boolean('Give true or false.');
const revision = z.int32('Give the revision that you last read, so that nobody else’s change is overwritten.');

const settings = z.object({
  name: words('the event’s name', LIMITS.name),
  briefing: z.string('Give the briefing as one string.').check(
    z.overwrite((text: string) => cleanText(text).replaceAll('\t', ' ').trim()),
    z.maxLength(LIMITS.notes, `Keep the briefing to ${LIMITS.notes} characters.`),
  ),
  date: z.nullable(z.iso.date('Give the date as in 2035-06-23.')),
  deadline: z.nullable(
    z.iso.datetime({ local: true, offset: true, error: 'Give the deadline as in 2035-06-21T18:00.' }),
  ),
  timeZone: z.string('Name a time zone, such as America/Vancouver.'),
  rules: z.nullable(z.string('Give the rule ids as one comma-separated string.')),
  division: z.nullable(z.number(DIVISION).check(z.positive(DIVISION))),
  house: houseSchema,
  points: pointsSchema,
  closed: flag,
  revealed: flag,
});

export const newEventSchema = z.object({ ...z.partial(settings).shape, name: settings.shape.name }, BODY);
export const eventChangeSchema = z.object({ ...z.partial(settings).shape, revision }, BODY);

const note = words('a note', LIMITS.notes);

export const entrySchema = z.object(
  {
    player: words('the player’s name', LIMITS.name),
    firepower: z.enum(['weapons', 'mobility'], 'Declare firepower kills by "weapons" or by "mobility".'),
    text: z.nullish(z.string('Send the stat block as one string.')),
    design: z.nullish(z.looseObject({}, 'Send the vehicle as a design object.')),
    onFoot: z.optional(flag),
    note: z.nullish(note).check(z.describe('From the referee: admits the entry over its findings.')),
  },
  BODY,
);

const CLAIM = 'A claim has an "id" of 16 random letters, digits or dashes, and a "key" of 32 to 64.';
const token = (pattern: RegExp): z.ZodMiniString<string> => z.string(CLAIM).check(z.regex(pattern, CLAIM));
const claim = z
  .optional(z.object({ id: token(/^[\w-]{16}$/), key: token(/^[\w-]{32,64}$/) }, CLAIM))
  .check(z.describe('The entry’s id and key, chosen at random by the caller. Sent twice, it makes one entry.'));

export const newEntrySchema = z.object({ ...entrySchema.shape, claim }, BODY);
export const correctionSchema = z.object({ ...z.partial(entrySchema).shape, revision }, BODY);
export const replacementSchema = z.object({ ...entrySchema.shape, revision }, BODY);
export const admissionSchema = z.object({ note, revision }, BODY);

const player = z.string('Give the id of an entry.').check(z.maxLength(64, 'Give the id of an entry.'));

export const happeningSchema = z.discriminatedUnion(
  'kind',
  [
    z.object({
      kind: z.enum(['mobility-kill', 'firepower-kill', 'killed-on-foot', 'left-arena', 'surrender']),
      player,
      by: z.nullish(player).check(z.describe('The opponent who is credited, if any.')),
    }),
    z.object({ kind: z.enum(['empty-guns', 'left-vehicle']), player }),
    z.object({ kind: z.literal('commandeer'), player, wreck: player, mobility: flag, firepower: flag }),
    z.object({ kind: z.literal('bonus'), player, points: pointsFrom(-MOST_POINTS), reason: words('a reason', 120) }),
  ],
  'Say what kind of thing happened, such as "mobility-kill".',
);
export const logLineSchema = z.object({ happening: happeningSchema, revision }, BODY);
export const undoSchema = z.object({ undone: flag }, BODY);

export type EventSettings = Omit<z.output<typeof settings>, 'rules'> & { rules: string };
export type NewEvent = z.output<typeof newEventSchema>;
export type EventChange = z.output<typeof eventChangeSchema>;
export type EntryFields = z.output<typeof entrySchema>;
export type Basis = EntryFields['firepower'];
export type Points = z.output<typeof pointsSchema>;
export type Happening = z.output<typeof happeningSchema>;
