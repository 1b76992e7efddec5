import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FieldRow } from '@/app/_components/calculators/fields';
import { useInputs } from '@/app/_components/calculators/use-inputs';
import { ColliderFields, DEFAULT_COLLIDER } from '@/app/_components/combat/collider-fields';
import { Checkbox } from '@/app/_components/form/checkbox';
import { NumberInput } from '@/app/_components/form/number-input';
import { BigButton } from '@/app/_components/table/big-button';
import { Chips } from '@/app/_components/table/chips';
import { ARMOR_LOCATIONS, type ArmorLocation } from '@/lib/catalog';
import { MOST_DAMAGE } from '@/lib/combat/actions';
import { colliderOf, type Contact } from '@/lib/combat/collisions';
import { refusalOf } from '@/lib/combat/deeds';
import { COLLISION_KINDS, type Collider, type CollisionKind } from '@/lib/combat/impact';
import { SIDES_MEETING } from '@/lib/combat/odds/rams';
import { targetsOf } from '@/lib/combat/paths';
import type { Situation } from '@/lib/combat/state';
import { bodyOf, isSidecar } from '@/lib/design/queries';
import { pounds } from '@/lib/stats/format';
import { capitalized } from '@/lib/stats/words';
import { useKeepAs, type PlayProps } from './context';
import { Group } from './controls';
import { RamForecast, speedAndDice, type Crash } from './ram-forecast';

const ROLES = [
  ['rammer', 'I ram'],
  ['rammed', 'I am rammed'],
  ['wall', 'I hit a wall'],
] as const;
const KIND_NAMES: Readonly<Record<CollisionKind, string>> = {
  'head-on': 'Head-on',
  'rear-end': 'Rear-end',
  't-bone': 'T-bone',
  sideswipe: 'Sideswipe',
};
const FOE_SIDES = ['front', 'right', 'left', 'back'] as const;
const WALL_KINDS = ['head-on', 'sideswipe'] as const;

const choicesSchema = z.object({
  role: z.enum(ROLES.map(([role]) => role)),
  kind: z.enum(COLLISION_KINDS),
  opposite: z.boolean(),
  /** If absent, the usual one for this kind of collision. */
  unit: z.optional(z.int()),
  side: z.optional(z.enum(ARMOR_LOCATIONS)),
  foeUnit: z.optional(z.int()),
  foeSide: z.optional(z.enum(ARMOR_LOCATIONS)),
  other: z.object({
    speed: z.number(),
    modifier: z.number(),
    ramplate: z.optional(z.boolean()),
    extraDice: z.optional(z.int()),
    frailty: z.optional(z.int()),
  }),
  /** 0 for an object that does not break. */
  points: z.int(),
});
type Choices = Omit<z.infer<typeof choicesSchema>, 'other'> & { other: Collider };

const AT_FIRST: Choices = { role: 'rammer', kind: 'head-on', opposite: false, other: DEFAULT_COLLIDER, points: 0 };
const USUAL_CONTACT = { unit: undefined, side: undefined, foeUnit: undefined, foeSide: undefined };

function contactOf({ vehicle, sheet }: Situation, { role, kind, unit, side }: Choices): Contact {
  const usual = SIDES_MEETING[kind][role === 'rammed' ? 1 : 0];
  const struck = side ?? (usual === 'front' && sheet.speed < 0 ? 'back' : usual);
  const tail = vehicle.design.units.findLastIndex((each) => !isSidecar(each));
  return { unit: unit ?? (struck === 'back' ? tail : 0), side: struck };
}

function crashOf({ role, kind, opposite, other, points }: Choices, contact: Contact): Crash {
  return role === 'wall'
    ? { type: 'wall', kind: kind === 'sideswipe' ? kind : 'head-on', contact, points: points || undefined }
    : { type: 'collide', kind, rammed: role === 'rammed', opposite, contact, other };
}

/** What the other player needs for the same form on their own sheet. */
function ownFigures(now: Situation, contact: Contact): string {
  const { speed, ramplate, extraDice, frailty = 1 } = colliderOf(now, contact);
  const fittings = [ramplate && 'ramplate', extraDice && 'bumper spikes', frailty > 1 && 'carbon-aluminum frame'];
  return [pounds(now.vehicle.figures.weight), `${speed} mph`, ...fittings].filter(Boolean).join(', ');
}

/** An opponent in the same duel. Its speed is plain to see, but its weight and fittings are not. */
export interface Foe {
  readonly name: string;
  readonly speed: number;
  readonly units: number;
  /** The control that chooses it. */
  readonly chooser: ReactNode;
  ram(collision: { kind: CollisionKind; opposite: boolean; contact: Contact; targetContact: Contact }): void;
}

function foeContactOf({ speed, units }: Foe, { kind, foeUnit = 0, foeSide }: Choices): Contact {
  const usual = SIDES_MEETING[kind][1];
  return { unit: foeUnit < units ? foeUnit : 0, side: foeSide ?? (usual === 'front' && speed < 0 ? 'back' : usual) };
}

function FoeFields({
  foe,
  chosen,
  choose,
}: {
  foe: Foe;
  chosen: Choices;
  choose: (change: Partial<Choices>) => void;
}): ReactNode {
  const { unit, side } = foeContactOf(foe, chosen);
  return (
    <Group title="The other vehicle" note="The one that rams enters it, and it is marked on both sheets.">
      {foe.chooser}
      {foe.units > 1 && (
        <Chips
          captioned
          label="Its unit that you hit"
          value={unit}
          choices={Array.from({ length: foe.units }, (_, nth) => [nth, nth === 0 ? 'Lead' : `Unit ${nth + 1}`])}
          onChange={(foeUnit) => choose({ foeUnit })}
        />
      )}
      <Chips<ArmorLocation>
        captioned
        label="Its side that you hit"
        value={side}
        choices={FOE_SIDES.map((each) => [each, capitalized(each)])}
        onChange={(foeSide) => choose({ foeSide })}
      />
    </Group>
  );
}

export function RamTab({ now, act, foe }: PlayProps & { foe?: Foe }): ReactNode {
  const [entered, choose] = useInputs<Choices>(choicesSchema, AT_FIRST, { keepAs: useKeepAs()('ram') });
  const chosen = foe ? { ...entered, other: { ...DEFAULT_COLLIDER, speed: Math.abs(foe.speed) } } : entered;
  const { role, kind, opposite, other, points } = chosen;
  const { units } = now.vehicle.design;
  const contact = contactOf(now, chosen);
  const crash = crashOf(chosen, contact);
  const refusal = refusalOf(now, crash);
  const sides = targetsOf(now.vehicle, contact.unit).flatMap(({ name, target }) =>
    ARMOR_LOCATIONS.flatMap((side): [ArmorLocation, string][] =>
      side === target && !/top|under/.test(side) ? [[side, name]] : [],
    ),
  );
  const rammed = role === 'wall' ? undefined : foe;
  const roles = ROLES.filter(([each]) => !foe || each !== 'rammed');
  const changeRole = (next: Choices['role']): void =>
    choose({ ...USUAL_CONTACT, role: next, kind: next === 'wall' && kind !== 'sideswipe' ? 'head-on' : kind });
  return (
    <>
      <Group title="Collision">
        <Chips label="Who hits what" value={role} choices={roles} onChange={changeRole} />
        <Chips
          label="Kind of collision"
          value={kind}
          choices={(role === 'wall' ? WALL_KINDS : COLLISION_KINDS).map((each) => [each, KIND_NAMES[each]])}
          onChange={(next) => choose({ ...USUAL_CONTACT, kind: next })}
        />
        {role !== 'wall' && kind === 'sideswipe' && (
          <Checkbox checked={opposite} onChange={(next) => choose({ opposite: next })}>
            Going opposite ways
          </Checkbox>
        )}
        {units.length > 1 && (
          <Chips
            label="Unit"
            value={contact.unit}
            choices={units.map((unit, index) => [index, bodyOf(unit).name])}
            onChange={(unit) => choose({ unit })}
          />
        )}
        <Chips
          captioned
          label="Your side that meets it"
          value={contact.side}
          choices={sides}
          onChange={(side) => choose({ side })}
        />
      </Group>
      {role === 'wall' ? (
        <FieldRow label="Its damage points, or 0 if it cannot break">
          <NumberInput
            label="Its damage points"
            value={points}
            max={MOST_DAMAGE}
            onChange={(next) => choose({ points: next })}
          />
        </FieldRow>
      ) : foe ? (
        <FoeFields {...{ foe, chosen, choose }} />
      ) : (
        <div className="grid grid-cols-1 gap-1">
          <ColliderFields label="The other vehicle" collider={other} onChange={(next) => choose({ other: next })} />
          <p className="text-muted text-sm">Yours, for their sheet: {ownFigures(now, contact)}.</p>
        </div>
      )}
      {!refusal && !rammed && <RamForecast now={now} crash={crash} />}

      <BigButton
        variant="primary"
        disabled={!!refusal}
        detail={refusal ?? speedAndDice(now, crash)}
        onClick={() =>
          rammed ? rammed.ram({ kind, opposite, contact, targetContact: foeContactOf(rammed, chosen) }) : act(crash)
        }
      >
        {rammed ? `Ram ${rammed.name}` : 'Collide'}
      </BigButton>
    </>
  );
}
