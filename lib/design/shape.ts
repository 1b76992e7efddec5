import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import * as catalog from '@/lib/catalog';
import { LIMITS } from './limits';
import { PAINT_IDS } from './paint';

// The small build of zod ships without messages.
z.config(en());

export const FORMAT_VERSION = 1;

/** Called only once there is an error to word, since the first use of a locale stalls a page. */
const count = (value: number): string => value.toLocaleString('en-US');

function whole(min: number, max: number): z.ZodMiniNumber<number> {
  const error = (): string => `Enter a whole number from ${count(min)} to ${count(max)}.`;
  return z
    .number({ error })
    .check(z.refine((value) => Number.isInteger(value) && value >= min && value <= max, { error }));
}

function amount(max: number): z.ZodMiniNumber<number> {
  const error = (): string => `Enter a number from 0 to ${count(max)}.`;
  return z.number({ error }).check(z.gte(0, { error }), z.lte(max, { error }));
}

function text(max: number): z.ZodMiniString<string> {
  return z.string().check(z.maxLength(max, { error: () => `Use at most ${count(max)} characters.` }));
}

function idIn(table: { has(id: string): boolean }, what: string): z.ZodMiniString<string> {
  const error = (issue: { input: unknown }): string => `There is no ${what} "${String(issue.input).slice(0, 60)}".`;
  return z.string().check(z.refine((id) => table.has(id), { error }));
}

function list<Element extends z.ZodMiniType>(element: Element): z.ZodMiniDefault<z.ZodMiniArray<Element>> {
  const error = `A design holds at most ${LIMITS.parts} parts.`;
  return z._default(z.array(element).check(z.maxLength(LIMITS.parts, { error })), () => []);
}

function orNone<Value extends z.ZodMiniType>(value: Value): z.ZodMiniDefault<z.ZodMiniNullable<Value>> {
  return z._default(z.nullable(value), null);
}

const partId = z.string().check(z.regex(/^[\w-]{1,24}$/, { error: 'Use 1 to 24 letters, digits or dashes.' }));
const armorType = idIn(catalog.armorTypes, 'armor type');
const points = whole(0, LIMITS.armorPoints);
const side = z.enum(catalog.SIDES);
/** Which half of a long body's side. Absent is the front, and other bodies ignore it. */
const half = z.optional(z.enum(catalog.HALVES));

const tire = z.strictObject({
  item: idIn(catalog.tires, 'tire'),
  mods: list(idIn(catalog.tireMods, 'tire modification')),
});

const plating = z.strictObject({ points: whole(1, LIMITS.count), material: armorType });

/** An accessory on its host. Which of the optional fields apply is told by its catalog row. */
const fitting = z.strictObject({
  item: idIn(catalog.accessories, 'accessory'),
  count: z._default(whole(1, LIMITS.count), 1),
  side: z.optional(z.enum(catalog.FACINGS)),
  material: z.optional(armorType),
  points: z.optional(whole(0, LIMITS.count)),
  tire: z.optional(tire),
  weapons: z.optional(z.array(partId).check(z.maxLength(LIMITS.parts))),
  boughtFor: z.optional(z.string()),
});

const load = z.strictObject({
  ammo: z.string(),
  shots: whole(0, 99_999),
  mods: list(idIn(catalog.shotMods, 'ammunition modification')),
  /** What a user-priced modification adds to each shot. */
  modCost: z.optional(amount(99_999)),
});

const weapon = z.strictObject({
  id: partId,
  item: idIn(catalog.weapons, 'weapon'),
  /** Ignored while the weapon is in a mount. */
  side: z._default(side, 'front'),
  half,
  mount: orNone(partId),
  spinal: z._default(z.boolean(), false),
  /** In firing order. Null fills the weapon and its magazines with its usual ammunition. */
  loads: orNone(z.array(load).check(z.maxLength(LIMITS.parts))),
  fittings: list(fitting),
});

const mount = z.strictObject({
  id: partId,
  item: idIn(catalog.mounts, 'mount'),
  side: z._default(z.enum(catalog.FACINGS), 'top'),
  half,
  fittings: list(fitting),
});

export const ROLES = ['driver', 'gunner', 'passenger'] as const;

const crewMember = z.strictObject({
  id: partId,
  role: z.enum(ROLES),
  /** The cupola that this person sits in. */
  mount: orNone(partId),
  /** A skill that is not listed is at base level. */
  skills: list(z.strictObject({ skill: z.enum(catalog.SKILLS), level: whole(catalog.UNTRAINED, LIMITS.skillLevel) })),
  fittings: list(fitting),
});

/** Component armor or an insulator. It covers "plant", "tank", or crew and weapons by their ids. */
const shell = z.strictObject({
  item: idIn(catalog.accessories, 'accessory'),
  covers: z.array(partId).check(z.minLength(1), z.maxLength(LIMITS.parts)),
  points: z._default(whole(0, LIMITS.count), 0),
  material: z._default(armorType, 'plastic'),
});

const customPart = z.strictObject({
  id: partId,
  name: text(LIMITS.name),
  cost: amount(LIMITS.amount),
  weight: amount(LIMITS.amount),
  spaces: amount(LIMITS.count),
  dp: z._default(whole(0, LIMITS.count), 0),
  /** A custom weapon has a side. */
  side: orNone(z.enum(catalog.FACINGS)),
});

const layers = z.strictObject({ plastic: z._default(points, 0), metal: z._default(points, 0) });
const facing = z._default(layers, () => ({ plastic: 0, metal: 0 }));
const further = z.optional(layers);

const armor = z.strictObject({
  plastic: z._default(armorType, 'plastic'),
  metal: z._default(armorType, 'metal'),
  points: z.strictObject({
    front: facing,
    right: facing,
    left: facing,
    back: facing,
    top: facing,
    underbody: facing,
    'right-back': further,
    'left-back': further,
    'top-back': further,
    'underbody-back': further,
    bed: further,
    'bed-back': further,
    'upper-bed': further,
    'upper-bed-back': further,
  }),
});

const wheel = z.strictObject({
  position: z.enum(catalog.WHEEL_POSITIONS),
  tire,
  guard: orNone(plating),
  hub: orNone(plating),
});

export const COMPARTMENTS = ['plant', 'crew', 'cargo'] as const;

const unit = z.strictObject({
  body: idIn(catalog.bodies, 'body'),
  chassis: z._default(idIn(catalog.chassisTypes, 'chassis'), 'standard'),
  suspension: z._default(idIn(catalog.suspensions, 'suspension'), 'light'),
  plant: orNone(z.strictObject({ item: idIn(catalog.plants, 'power plant'), fittings: list(fitting) })),
  tank: orNone(z.strictObject({ item: idIn(catalog.tanks, 'gas tank'), gallons: whole(1, LIMITS.count) })),
  wheels: list(wheel),
  crew: list(crewMember),
  mounts: list(mount),
  weapons: list(weapon),
  fittings: list(fitting),
  shells: list(shell),
  customParts: list(customPart),
  armor,
  /** From front to back. */
  layout: z._default(z.array(z.enum(COMPARTMENTS)).check(z.length(COMPARTMENTS.length)), () => [...COMPARTMENTS]),
  driverSide: z._default(z.enum(['left', 'right']), 'left'),
});

const link = z.strictObject({
  item: idIn(catalog.accessories, 'accessory'),
  weapons: list(partId),
  /** Accessories that it sets off too, by their catalog ids. */
  fittings: z.optional(z.array(idIn(catalog.accessories, 'accessory')).check(z.maxLength(LIMITS.parts))),
});

/** A piece of a stat block that was left out or, with `readAs`, guessed at. It keeps the design from being called legal. */
const doubt = z.strictObject({
  text: z.string(),
  readAs: z.optional(z.string()),
  /** What it may mean, in our notation. */
  options: z.optional(z.array(z.string())),
});

function moveIn<Slot extends z.ZodMiniType, Value extends z.ZodMiniType>(
  slot: Slot,
  value: Value,
): z.ZodMiniObject<{
  slot: Slot;
  own: z.ZodMiniOptional<Value>;
  standIn: z.ZodMiniOptional<Value>;
  index: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
}> {
  return z.strictObject({
    slot,
    own: z.optional(value),
    standIn: z.optional(value),
    index: z.optional(whole(0, LIMITS.parts)),
  });
}

/** One thing that a change of body did: it took out the designer's `own`, put in a `standIn`, or both. */
const move = z.discriminatedUnion('slot', [
  moveIn(z.literal('chassis'), idIn(catalog.chassisTypes, 'chassis')),
  moveIn(z.literal('suspension'), idIn(catalog.suspensions, 'suspension')),
  moveIn(z.literal('power'), z.pick(unit, { plant: true, tank: true })),
  moveIn(z.literal('wheels'), list(wheel)),
  moveIn(z.enum(catalog.ARMOR_LOCATIONS), layers),
  moveIn(z.literal('crew'), crewMember),
  moveIn(z.literal('mounts'), mount),
  moveIn(z.literal('weapons'), weapon),
  moveIn(z.literal('fittings'), fitting),
  moveIn(z.literal('shells'), shell),
  moveIn(z.literal('links'), link),
  moveIn(z.literal('units'), unit),
]);

/** What one unit has set aside since it had the body `home`. */
const unitShelf = z.strictObject({
  berth: z.enum(['lead', 'sidecar', 'carrier', 'trailer']),
  home: idIn(catalog.bodies, 'body'),
  /** What was already amiss at home, and is put back that way. */
  excused: z.array(text(LIMITS.name)).check(z.maxLength(2 * LIMITS.parts)),
  moves: z.array(move).check(z.maxLength(2 * LIMITS.parts)),
});

/** Each field by itself. `designSchema` adds the checks that span fields. */
export const designShape = z.strictObject({
  format: z.literal(FORMAT_VERSION),
  name: z._default(text(LIMITS.name), ''),
  designer: z._default(text(LIMITS.name), ''),
  notes: z._default(text(LIMITS.notes), ''),
  /** Absent on an unpainted vehicle. */
  paint: z.optional(z.enum(PAINT_IDS, `The paint is one of ${PAINT_IDS.join(', ')}.`)),
  /** The optional rule under which personal gear counts by weight. A format can impose it. */
  weighGear: z._default(z.boolean(), false),
  /** Takes Combat Garage's side on the few figures that the sources dispute. */
  disputedFigures: z._default(z.boolean(), false),
  /** The powered unit, then whatever is attached or hitched to it; or a trailer alone. */
  units: z.array(unit).check(z.minLength(1), z.maxLength(4)),
  links: list(link),
  reservedCargo: z._default(
    z.strictObject({ weight: whole(0, LIMITS.amount), spaces: whole(0, LIMITS.count) }),
    () => ({
      weight: 0,
      spaces: 0,
    }),
  ),
  /** Absent where there are none. */
  doubts: z.optional(z.array(doubt).check(z.maxLength(LIMITS.statBlock))),
  /** What a body could not carry. It counts for nothing and is never shared. Absent where there is none. */
  shelf: z.optional(z.array(unitShelf).check(z.maxLength(4))),
});

export type Design = z.output<typeof designShape>;
export type Unit = z.output<typeof unit>;
export type Wheel = z.output<typeof wheel>;
export type TireChoice = z.output<typeof tire>;
export type Plating = z.output<typeof plating>;
export type Fitting = z.output<typeof fitting>;
export type Load = z.output<typeof load>;
export type MountedWeapon = z.output<typeof weapon>;
export type FittedMount = z.output<typeof mount>;
export type CrewMember = z.output<typeof crewMember>;
export type CrewRole = CrewMember['role'];
export type Shell = z.output<typeof shell>;
export type CustomPart = z.output<typeof customPart>;
export type Armor = z.output<typeof armor>;
export type Layers = z.output<typeof layers>;
export type Doubt = z.output<typeof doubt>;
export type RebodyMove = z.output<typeof move>;
export type UnitShelf = z.output<typeof unitShelf>;
export type Link = z.output<typeof link>;

/** The way from a design to one of its fields, as in `['units', 0, 'weapons', 2]`. */
export type Path = readonly (string | number)[];
