import * as z from 'zod/mini';
import { cleanName } from '@/lib/design/clean-text';
import { LIMITS } from '@/lib/design/limits';
import { within } from '@/lib/play/calculators/inputs';
import { plural } from '@/lib/stats/words';
import { RULE_TITLES, type RuleId } from './rules';
import { ARMAMENT_IDS, armamentName, cupDie, MOST_VEHICLES, TYPE_IDS, TYPES, type TypeId } from './tables';

export const CREW = { min: 1, max: 10 } as const;

const name = z.string('A name is text.').check(z.maxLength(LIMITS.name, `Use at most ${LIMITS.name} characters.`));

const vehicleShape = z.object(
  {
    name: z._default(name, ''),
    type: z.literal(TYPE_IDS, 'A vehicle’s type is 1, 2, 3, 4 or 5.'),
    armament: z.enum(ARMAMENT_IDS, `Choose an armament from: ${ARMAMENT_IDS.join(', ')}.`),
    /** Counts only when the armament is crew. */
    crew: z._default(within(CREW), CREW.min),
    arc: z.literal([45, 360], 'The firing arc is 45 or 360 degrees.'),
    chief: z._default(z.boolean('Give chief as true or false.'), false),
  },
  'A vehicle is an object.',
);

/** Whatever passes can be kept in the garage, so that a half-built warband is never lost. */
export const warbandShape = z.object(
  {
    format: z._default(z.literal(1, 'This Scrutineer reads only format 1 of a warband.'), 1),
    name: z._default(name, ''),
    vehicles: z
      .array(vehicleShape, 'The vehicles are a list.')
      .check(z.maxLength(MOST_VEHICLES, `A warband has at most ${MOST_VEHICLES} vehicles.`)),
  },
  'A warband is an object with a name and vehicles.',
);

export type Warband = z.output<typeof warbandShape>;
export type WarbandVehicle = Warband['vehicles'][number];

export interface WarbandFinding {
  readonly rule: RuleId;
  readonly severity: 'error';
  readonly message: string;
  readonly source: string;
  readonly path: readonly (string | number)[];
  readonly fix: { readonly label: string; readonly warband: Warband };
}

export function warbandName({ name }: Warband): string {
  return cleanName(name) || 'Unnamed warband';
}

export function vehicleName({ name, type }: WarbandVehicle, index: number): string {
  return cleanName(name) || `${TYPES[type].name} ${index + 1}`;
}

export function withCleanNames({ name, vehicles, ...rest }: Warband): Warband {
  return { ...rest, name: cleanName(name), vehicles: vehicles.map((own) => ({ ...own, name: cleanName(own.name) })) };
}

export function newVehicle(type: TypeId, chief = false): WarbandVehicle {
  return { name: '', type, armament: TYPES[type].armaments[0], crew: CREW.min, arc: type <= 2 ? 360 : 45, chief };
}

export function newWarband(): Warband {
  return { format: 1, name: '', vehicles: [newVehicle(3, true)] };
}

export function withChief(warband: Warband, index: number): Warband {
  return { ...warband, vehicles: warband.vehicles.map((vehicle, at) => ({ ...vehicle, chief: at === index })) };
}

/** Such as "3 vehicles, 14 structure points, D6s in the cup". */
export function summaryOf({ vehicles }: Warband): string {
  const structure = vehicles.reduce((sum, { type }) => sum + TYPES[type].structure, 0);
  return `${plural(vehicles.length, 'vehicle')}, ${plural(structure, 'structure point')}, D${cupDie(vehicles.length)}s in the cup`;
}

type Fault = Omit<WarbandFinding, 'severity' | 'source'>;

function* chiefFaults(warband: Warband): Generator<Fault> {
  const { vehicles } = warband;
  const chiefs = vehicles.filter(({ chief }) => chief);
  if (chiefs.length === 1) return;
  const leader = chiefs[0] ?? vehicles[0];
  const index = leader ? vehicles.indexOf(leader) : 0;
  yield {
    rule: 'war-chief',
    message: `A warband needs exactly one war chief, and this has ${chiefs.length || 'none'}.`,
    path: ['vehicles'],
    fix: leader
      ? { label: `Let ${vehicleName(leader, index)} lead`, warband: withChief(warband, index) }
      : { label: 'Add a war chief', warband: { ...warband, vehicles: newWarband().vehicles } },
  };
}

function* armamentFaults(warband: Warband): Generator<Fault> {
  for (const [index, vehicle] of warband.vehicles.entries()) {
    const { armaments, carries } = TYPES[vehicle.type];
    if (armaments.includes(vehicle.armament)) continue;
    const rearmed = warband.vehicles.map((other, at) => (at === index ? { ...other, armament: armaments[0] } : other));
    yield {
      rule: 'vehicle-types',
      message: `${vehicleName(vehicle, index)} has ${armamentName(vehicle.armament).toLowerCase()}, but type ${vehicle.type} carries ${carries}.`,
      path: ['vehicles', index, 'armament'],
      fix: { label: `Give it ${armamentName(armaments[0]).toLowerCase()}`, warband: { ...warband, vehicles: rearmed } },
    };
  }
}

export function checkWarband(warband: Warband): WarbandFinding[] {
  return [...chiefFaults(warband), ...armamentFaults(warband)].map((fault) => ({
    ...fault,
    severity: 'error',
    source: `Furious Geoff, ${RULE_TITLES[fault.rule]}`,
  }));
}

/** The shape, refined by the rules. It is the form's resolver, the server's gate, and the tracker's. */
export const warbandSchema = warbandShape.check(
  z.superRefine((warband, context) => {
    if (context.issues.length > 0) return;
    for (const { rule, message, path } of checkWarband(warband)) {
      context.addIssue({ code: 'custom', path: [...path], message, params: { rule } });
    }
  }),
);
