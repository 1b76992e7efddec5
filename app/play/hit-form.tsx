import { useState, type ReactNode } from 'react';
import { FieldRow } from '@/app/_components/calculators/fields';
import { NumberInput } from '@/app/_components/form/number-input';
import { rangeRefusal } from '@/app/_components/form/number-text';
import { Select } from '@/app/_components/form/select';
import { Chips } from '@/app/_components/table/chips';
import { Fold } from '@/app/_components/table/fold';
import { NumberEntry } from '@/app/_components/table/number-entry';
import { MOST_DAMAGE, type Hit } from '@/lib/combat/actions';
import { targetsOf } from '@/lib/combat/paths';
import { isCrash, strippingFace } from '@/lib/combat/penetration';
import { pointsLeft } from '@/lib/combat/state';
import { componentsOf } from '@/lib/combat/vehicle';
import { bodyOf } from '@/lib/design/queries';
import { ATTACKERS, type Attacker } from '@/lib/play/attackers';
import type { PlayProps } from './context';
import { Group } from './controls';

const KINDS: Readonly<Partial<Record<Hit['kind'], string>>> = {
  plain: 'Ordinary',
  burst: 'Burst',
  laser: 'Laser',
  flame: 'Flame',
  soft: 'Tires and people only',
  collision: 'Collision',
};
const KIND_CHOICES = (Object.keys(KINDS) as Hit['kind'][]).map((kind) => [kind, KINDS[kind] ?? ''] as const);
const WEAPON_CHOICES = [
  { value: '', label: 'Not named' },
  ...ATTACKERS.map(({ name }) => ({ value: name, label: name })),
];
const STRIP_CHOICES = [
  { value: '', label: 'Ask if it matters' },
  ...Array.from({ length: 11 }, (_, count) => ({ value: String(count), label: String(count) })),
];
const UNNAMED: Attacker = { name: '', kind: 'plain' };
const MOST_FIRE = 12;

/** Naming the weapon fills in the rest, which can also be set by hand. */
function SourceFields({ source, onChange }: { source: Attacker; onChange: (source: Attacker) => void }): ReactNode {
  const { name, kind, fire = { modifier: 0, duration: 0 } } = source;
  const setFire = (changed: Partial<typeof fire>): void => onChange({ name: '', kind, fire: { ...fire, ...changed } });
  const inForce = [
    kind !== 'plain' && KINDS[kind]?.toLowerCase(),
    fire.modifier > 0 && `fire modifier ${fire.modifier}, burn duration ${fire.duration}`,
    !name && fire.modifier === 0 && (kind === 'laser' || kind === 'flame') && 'no fire modifier yet',
  ].filter(Boolean);
  return (
    <>
      <label className="flex items-center justify-between gap-3 text-sm font-medium">
        Weapon
        <Select
          aria-label="Weapon"
          value={name}
          choices={WEAPON_CHOICES}
          onChange={(chosen) => onChange(ATTACKERS.find((each) => each.name === chosen) ?? UNNAMED)}
          className="min-w-0"
        />
      </label>
      <Fold title={inForce.length > 0 ? 'Kind' : 'Kind of damage, and fire modifier'} inForce={inForce.join(', ')}>
        <Chips
          label="Kind of damage"
          value={kind}
          choices={KIND_CHOICES}
          onChange={(next) => onChange({ name: '', kind: next })}
        />
        {kind !== 'collision' && (
          <>
            <FieldRow label="Fire modifier">
              <NumberInput
                decimal
                label="Fire modifier"
                value={fire.modifier}
                max={MOST_FIRE}
                onChange={(modifier) => setFire({ modifier })}
              />
            </FieldRow>
            <FieldRow label="Burn duration">
              <NumberInput
                label="Burn duration"
                value={fire.duration}
                max={MOST_FIRE}
                onChange={(duration) => setFire({ duration })}
              />
            </FieldRow>
          </>
        )}
      </Fold>
    </>
  );
}

export function HitForm({ now: { vehicle, sheet }, act, mustWait }: PlayProps): ReactNode {
  const [[unit, side], setPlace] = useState<[number, number]>([0, 0]);
  const [source, setSource] = useState(UNNAMED);
  const [strips, setStrips] = useState('');
  const targets = targetsOf(vehicle, unit);
  const choices = targets.map(({ name }, index) => [index, name] as const);
  // The tires come last, and stay folded away so that the form fits a phone.
  const sides = choices.filter(([index]) => typeof targets[index]?.target === 'string');
  const tires = choices.slice(sides.length);
  const { units } = vehicle.design;

  const { kind, fire } = source;
  const hit: Hit = {
    unit,
    target: targets[side]?.target ?? 'front',
    damage: 0,
    kind,
    fire: fire?.modifier ? fire : undefined,
  };
  const wait = mustWait?.({ type: 'hit', hit });
  const hasMetal = componentsOf(vehicle, unit).some((part) => part.metal && pointsLeft(sheet, part) > 0);
  const mayStrip = hasMetal && !isCrash(hit) && kind !== 'soft';
  const take = (damage: number): void => {
    act({ type: 'hit', hit: { ...hit, damage, strips: mayStrip && strips ? Number(strips) : undefined } });
    setStrips('');
  };
  return (
    <Group title="Take a hit" note={wait}>
      {units.length > 1 && (
        <Chips
          label="Unit"
          value={unit}
          onChange={(next) => setPlace([next, 0])}
          choices={units.map((one, index) => [index, bodyOf(one).name])}
        />
      )}
      <Chips
        label="Where it hits"
        value={Math.min(side, sides.length)}
        onChange={(next) => setPlace([unit, next])}
        choices={tires.length > 0 ? [...sides, [sides.length, 'A tire']] : sides}
      />
      {side >= sides.length && (
        <Chips label="Which tire" value={side} onChange={(next) => setPlace([unit, next])} choices={tires} />
      )}
      <SourceFields source={source} onChange={setSource} />
      {mayStrip && (
        <FieldRow label={`Dice that strip metal (${strippingFace(kind) === 6 ? '6s' : '5s and 6s'})`}>
          <Select aria-label="Dice that strip metal" value={strips} choices={STRIP_CHOICES} onChange={setStrips} />
        </FieldRow>
      )}
      <NumberEntry
        label={kind === 'collision' ? 'Points of damage, after any ramplate' : 'Points of damage'}
        button="Take the hit"
        disabled={!!wait}
        check={(damage) => rangeRefusal(damage, { min: hit.fire ? 0 : 1, max: MOST_DAMAGE })}
        onEnter={take}
      />
    </Group>
  );
}
