'use client';

import type { ReactNode } from 'react';
import { AimFields } from '@/app/_components/combat/aim-fields';
import { OddsList } from '@/app/_components/combat/odds-list';
import { SpeedField } from '@/app/_components/combat/speed-field';
import { Select, type Choice } from '@/app/_components/form/select';
import { Fold } from '@/app/_components/table/fold';
import { Panel } from '@/app/_components/ui/panel';
import { UNTRAINED } from '@/lib/catalog';
import { SURFACES, type Surface } from '@/lib/combat/tables';
import {
  AIMED_WEAPONS,
  COMPUTERS,
  DEFAULT_TABLE_SHOT,
  tableShotSchema,
  TO_HIT_RANGES,
  toHitOf,
  type TableShot,
} from '@/lib/play/calculators/to-hit';
import { FieldRow, RangeField, Switches } from './fields';
import { Pinned } from './pinned';
import { useInputs, type Starting } from './use-inputs';

const choiceOf = ({ id, name }: { id: string; name: string }): Choice<string> => ({ value: id, label: name });

const WEAPONS = AIMED_WEAPONS.map(choiceOf);
const AIDS = [{ value: '', label: 'None' }, ...COMPUTERS.map(choiceOf)];
const SKILLS = Array.from({ length: TO_HIT_RANGES.skill.max - UNTRAINED + 1 }, (_, nth) => ({
  value: String(UNTRAINED + nth),
  label: nth === 0 ? 'Untrained' : `Gunner${nth > 1 ? ` +${nth - 1}` : ''}`,
}));
const RUNS = ['First', 'Second', 'Third or later'].map((label, turns) => ({ value: String(turns), label }));
const GROUNDS = (Object.keys(SURFACES) as Surface[]).map((value) => ({ value, label: SURFACES[value].name }));

interface ListFieldProps<Value extends string> {
  label: string;
  value: Value;
  choices: readonly Choice<Value>[];
  onChange: (value: Value) => void;
}

function ListField<Value extends string>({ label, ...select }: ListFieldProps<Value>): ReactNode {
  return (
    <FieldRow label={label}>
      <Select aria-label={label} className="max-w-52!" {...select} />
    </FieldRow>
  );
}

export function ToHit(starting: Starting<TableShot>): ReactNode {
  const [shot, enter] = useInputs(tableShotSchema, DEFAULT_TABLE_SHOT, starting);
  const inForce = [
    shot.skill !== 0 && SKILLS[shot.skill - UNTRAINED]?.label.toLowerCase(),
    shot.maneuver > 0 && `D${shot.maneuver}`,
    shot.surface !== 'road' && SURFACES[shot.surface].name.toLowerCase(),
    shot.painted && 'paint',
    shot.wounded && 'wounded',
  ].filter(Boolean);
  return (
    <Panel title="To hit" aside="Car Wars Classic, pp. 25–28">
      <Pinned
        answer={
          <div role="status" aria-label="To hit">
            <OddsList rows={[toHitOf(shot)]} />
          </div>
        }
      >
        <ListField label="Weapon" value={shot.weapon} choices={WEAPONS} onChange={(weapon) => enter({ weapon })} />
        <ListField label="Computer" value={shot.computer} choices={AIDS} onChange={(computer) => enter({ computer })} />
        <ListField
          label="Turn in a row at this target"
          value={String(shot.sustained)}
          choices={RUNS}
          onChange={(turns) => enter({ sustained: Number(turns) })}
        />
        <SpeedField label="Your speed" value={shot.speed} onChange={(speed) => enter({ speed })} />
        <Fold title={inForce.length > 0 ? 'The firer' : 'The firer: skill, a maneuver…'} inForce={inForce.join(', ')}>
          <ListField
            label="Skill"
            value={String(shot.skill)}
            choices={SKILLS}
            onChange={(level) => enter({ skill: Number(level) })}
          />
          <RangeField
            label="Maneuver or hazard (D)"
            value={shot.maneuver}
            range={TO_HIT_RANGES.maneuver}
            onChange={(maneuver) => enter({ maneuver })}
          />
          <ListField
            label="Surface"
            value={shot.surface}
            choices={GROUNDS}
            onChange={(surface) => enter({ surface })}
          />
          <Switches labels={{ painted: 'Painted windows', wounded: 'Wounded' }} values={shot} onChange={enter} />
        </Fold>
        <AimFields aim={shot.aim} hidden={['name']} onChange={(aim) => enter({ aim })} />
      </Pinned>
    </Panel>
  );
}
