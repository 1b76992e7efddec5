'use client';

import type { ReactNode } from 'react';
import { ColliderFields } from '@/app/_components/combat/collider-fields';
import { Checkbox } from '@/app/_components/form/checkbox';
import { NumberInput } from '@/app/_components/form/number-input';
import { Chips } from '@/app/_components/table/chips';
import { Panel } from '@/app/_components/ui/panel';
import { rollRefusal } from '@/lib/combat/odds/rams';
import {
  DEFAULT_TABLE_RAM,
  ramAnswer,
  tableRamSchema,
  UNROLLED,
  WALL_POINTS,
  wallKindOf,
  type RamAnswer,
  type RamRolls,
  type TableRam,
} from '@/lib/play/calculators/ram';
import { number } from '@/lib/stats/format';
import { diceInWords } from '@/lib/stats/shots';
import { Answer, odds, OurReading } from './answer';
import { ChoiceField, FieldRow, RangeField } from './fields';
import { Pinned } from './pinned';
import { useInputs, type Starting } from './use-inputs';

const OBSTACLES = [
  { value: 'vehicle', label: 'A vehicle' },
  { value: 'wall', label: 'A wall or tree' },
] as const;
const KINDS = [
  ['head-on', 'Head-on'],
  ['rear-end', 'Rear-end'],
  ['t-bone', 'T-bone'],
  ['sideswipe', 'Sideswipe'],
] as const;
const WALL_KINDS = KINDS.filter(([kind]) => kind === 'head-on' || kind === 'sideswipe');
const ROLLS = [
  ['ram', 'Total of the ram dice'],
  ['ours', 'Die for the rammer’s spikes'],
  ['theirs', 'Die for the other’s spikes'],
] as const;

function breakage(chance: number): string {
  if (chance === 0) return 'It holds.';
  return chance > 1 - 1e-9 ? 'It breaks.' : `The chance that it breaks is ${odds(chance)}.`;
}

function Result({ answer }: { answer: RamAnswer }): ReactNode {
  const { speed, dice, isMean, given, taken, breaks, aftermaths } = answer;
  const points = (value: number): string => (isMean ? value.toFixed(1) : number(value));
  return (
    <Answer label={isMean ? 'Mean damage' : 'Damage'} value={`Gives ${points(given)}, takes ${points(taken)}`}>
      <p>
        Before armor. Collision speed {number(speed)} mph:{' '}
        <strong className="font-semibold">{dice.dice > 0 ? `roll ${diceInWords(dice)}` : 'no dice'}</strong>
        {isMean && ', and enter it below'}. {breaks !== undefined && breakage(breaks)}
      </p>
      <ul>
        {aftermaths.map(({ label, speedAfter, hazard }) => (
          <li key={label}>
            {label}: {speedAfter > 0 ? `${number(speedAfter)} mph` : 'stopped'}, hazard D{hazard}.
          </li>
        ))}
      </ul>
    </Answer>
  );
}

function RollFields({
  counts,
  rolls,
  onChange,
}: {
  counts: RamRolls;
  rolls: RamRolls;
  onChange: (rolls: RamRolls) => void;
}): ReactNode {
  return ROLLS.filter(([roll]) => counts[roll] > 0).map(([roll, label]) => (
    <FieldRow key={roll} label={label}>
      <NumberInput
        decimal
        label={label}
        value={rolls[roll]}
        max={6 * counts[roll]}
        check={(total) => (total === 0 ? null : rollRefusal(counts[roll], total))}
        onChange={(total) => onChange({ ...rolls, [roll]: total })}
      />
    </FieldRow>
  ));
}

export function Ram(starting: Starting<TableRam>): ReactNode {
  const [ram, enter] = useInputs(tableRamSchema, DEFAULT_TABLE_RAM, starting);
  const answer = ramAnswer(ram);
  const isWall = ram.into === 'wall';
  const diceOf = (each: RamAnswer | string): string =>
    typeof each === 'string' ? '' : Object.values(each.counts).join();
  // Totals are kept only while the same dice would be rolled.
  const change = (changed: Partial<TableRam>): void =>
    enter(diceOf(ramAnswer({ ...ram, ...changed })) === diceOf(answer) ? changed : { ...changed, rolls: UNROLLED });
  return (
    <Panel title="Ram" aside="Car Wars Classic, pp. 18–22">
      <Pinned
        answer={
          typeof answer === 'string' ? (
            <Answer label="Damage" value="No collision">
              <p>{answer}</p>
            </Answer>
          ) : (
            <Result answer={answer} />
          )
        }
      >
        {typeof answer !== 'string' && (
          <RollFields counts={answer.counts} rolls={ram.rolls} onChange={(rolls) => enter({ rolls })} />
        )}
        <ChoiceField label="Into" value={ram.into} choices={OBSTACLES} onChange={(into) => change({ into })} />
        <Chips
          label="Kind of collision"
          value={isWall ? wallKindOf(ram) : ram.kind}
          choices={isWall ? WALL_KINDS : KINDS}
          onChange={(kind) => change({ kind })}
        />
        {!isWall && ram.kind === 'sideswipe' && (
          <Checkbox checked={ram.opposite} onChange={(opposite) => change({ opposite })}>
            They are going opposite ways
          </Checkbox>
        )}
        <ColliderFields
          label={isWall ? 'The vehicle' : 'The rammer'}
          collider={ram.rammer}
          hidden={isWall ? ['extraDice'] : []}
          onChange={(rammer) => change({ rammer })}
        />
        {isWall ? (
          <Checkbox checked={ram.breakable} onChange={(breakable) => change({ breakable })}>
            The obstacle can break
          </Checkbox>
        ) : (
          <ColliderFields label="The other" collider={ram.other} onChange={(other) => change({ other })} />
        )}
        {isWall && ram.breakable && (
          <>
            <RangeField
              label="Obstacle’s DP"
              value={ram.points}
              range={WALL_POINTS}
              onChange={(points) => change({ points })}
            />
            <OurReading>an obstacle that breaks slows the vehicle as a car of damage modifier 1 would.</OurReading>
          </>
        )}
      </Pinned>
    </Panel>
  );
}
