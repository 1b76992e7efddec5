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
import { outlineOf, sideInWords, usualUnit, type UnitOutline } from '@/lib/combat/outline';
import type { Situation } from '@/lib/combat/state';
import { bodyOf } from '@/lib/design/queries';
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

/** A choice that this vehicle lacks, kept from another unit or another opponent, gives way to the usual one. */
function contactOn(
  outline: readonly UnitOutline[],
  speed: number,
  usual: ArmorLocation,
  chosen: Partial<Contact>,
): Contact {
  const leading = usual === 'front' && speed < 0 ? 'back' : usual;
  const unit =
    chosen.unit !== undefined && outline[chosen.unit] ? chosen.unit : usualUnit(outline, chosen.side ?? leading);
  return { unit, side: chosen.side && outline[unit]?.sides.includes(chosen.side) ? chosen.side : leading };
}

function contactOf({ vehicle, sheet }: Situation, { role, kind, unit, side }: Choices): Contact {
  return contactOn(outlineOf(vehicle), sheet.speed, SIDES_MEETING[kind][role === 'rammed' ? 1 : 0], { unit, side });
}

function sideChoices(unit: UnitOutline | undefined): [ArmorLocation, string][] {
  const sides = unit?.sides.filter((side) => !/top|under|bed/.test(side)) ?? [];
  return sides.map((side) => [side, capitalized(sideInWords(unit, side))]);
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

interface Collision {
  readonly kind: CollisionKind;
  readonly opposite: boolean;
  readonly contact: Contact;
  readonly targetContact: Contact;
}

/** An opponent in the same duel. Its speed is plain to see, but its weight and fittings are not. */
export interface Foe {
  readonly name: string;
  readonly speed: number;
  readonly outline: readonly UnitOutline[];
  /** The control that chooses it. */
  readonly chooser: ReactNode;
  ram(collision: Collision): void;
  /** Why the server would refuse it now. */
  refusal(collision: Collision): string | undefined;
}

function foeContactOf({ speed, outline }: Foe, { kind, foeUnit, foeSide }: Choices): Contact {
  return contactOn(outline, speed, SIDES_MEETING[kind][1], { unit: foeUnit, side: foeSide });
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
      {foe.outline.length > 1 && (
        <Chips
          captioned
          label="Its unit that you hit"
          value={unit}
          choices={foe.outline.map(({ name }, nth) => [nth, name])}
          onChange={(foeUnit) => choose({ foeUnit })}
        />
      )}
      <Chips<ArmorLocation>
        captioned
        label="Its side that you hit"
        value={side}
        choices={sideChoices(foe.outline[unit])}
        onChange={(foeSide) => choose({ foeSide })}
      />
    </Group>
  );
}

export function RamTab({ now, act, mustWait, foe }: PlayProps & { foe?: Foe }): ReactNode {
  const [entered, choose] = useInputs<Choices>(choicesSchema, AT_FIRST, { keepAs: useKeepAs()('ram') });
  const chosen = foe ? { ...entered, other: { ...DEFAULT_COLLIDER, speed: Math.abs(foe.speed) } } : entered;
  const { role, kind, opposite, other, points } = chosen;
  const { units } = now.vehicle.design;
  const contact = contactOf(now, chosen);
  const crash = crashOf(chosen, contact);
  const rammed = role === 'wall' ? undefined : foe;
  const collisionWith = (other: Foe): Collision => ({
    kind,
    opposite,
    contact,
    targetContact: foeContactOf(other, chosen),
  });
  const refusal = rammed ? rammed.refusal(collisionWith(rammed)) : (mustWait?.(crash) ?? refusalOf(now, crash));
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
          choices={sideChoices(outlineOf(now.vehicle)[contact.unit])}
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
        onClick={() => (rammed ? rammed.ram(collisionWith(rammed)) : act(crash))}
      >
        {rammed ? `Ram ${rammed.name}` : 'Collide'}
      </BigButton>
    </>
  );
}
