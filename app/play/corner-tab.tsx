import { useState, type ReactNode } from 'react';
import { FieldRow } from '@/app/_components/calculators/fields';
import { NumberInput } from '@/app/_components/form/number-input';
import { Notice } from '@/app/_components/ui/notice';
import { bestStatus, speedError } from '@/lib/combat/condition';
import { angleError, cornerRefusal, planCorner, WIDEST_CORNER, type CornerPlan } from '@/lib/combat/corner';
import type { Situation } from '@/lib/combat/state';
import { BEND_STEP } from '@/lib/combat/tables';
import { BEST_STATUS, CHART_TOP_SPEED, WORST_STATUS } from '@/lib/stats/driving';
import { percent } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { Group } from './controls';

const SLOWEST = 10;

function Plan({ bends, difficulty, phases, status, chance }: CornerPlan): ReactNode {
  const rolls = bends.flatMap(({ roll }) => (roll === 'safe' ? [] : [roll === 'lost' ? 'XX' : `${roll}+`]));
  return (
    <li className="flex items-center justify-between gap-3 py-2">
      <div>
        <p className="font-semibold">{bends.map(({ degrees }) => `${degrees}°`).join(', ')}</p>
        <p className="text-muted text-sm">
          D{difficulty} · {plural(phases, 'phase')} · status {status} ·{' '}
          {rolls.length > 0 ? `roll ${rolls.join(', ')}` : 'no roll'}
        </p>
      </div>
      <b className="font-display text-2xl">{percent(chance)}</b>
    </li>
  );
}

interface CornerProps {
  now: Situation;
  /** Held outside, as it must outlast the bends that are driven on another tab. */
  angle: number;
  setAngle: (angle: number) => void;
}

export function CornerTab({ now, angle, setAngle }: CornerProps): ReactNode {
  const [speed, setSpeed] = useState(Math.max(SLOWEST, Math.abs(now.sheet.speed)));
  const [status, setStatus] = useState(now.sheet.started ? now.sheet.status : bestStatus(now));
  const sheet = { ...now.sheet, speed: now.sheet.speed < 0 ? -speed : speed, status };
  const refusal = cornerRefusal({ ...now, sheet });
  const plans = planCorner({ ...now, sheet }, angle);
  return (
    <Group
      title="Corner planner"
      note="The chance of getting round, with one bend on each move from now on and recovery between turns."
    >
      <div>
        <FieldRow label="Degrees">
          <NumberInput
            label="Degrees"
            value={angle}
            min={BEND_STEP}
            max={WIDEST_CORNER}
            step={BEND_STEP}
            check={angleError}
            onChange={setAngle}
          />
        </FieldRow>
        <FieldRow label="Speed">
          <NumberInput
            decimal
            label="Speed"
            value={speed}
            min={SLOWEST}
            max={CHART_TOP_SPEED}
            step={5}
            check={(mph) => speedError(mph, [SLOWEST, CHART_TOP_SPEED])}
            onChange={setSpeed}
          />
        </FieldRow>
        <FieldRow label="Status">
          <NumberInput
            label="Status"
            value={status}
            min={WORST_STATUS}
            max={Math.max(BEST_STATUS, bestStatus(now), now.sheet.status)}
            onChange={setStatus}
          />
        </FieldRow>
      </div>
      {refusal && <Notice tone="warning">No corner can be taken. {refusal}</Notice>}
      <ol aria-label="Ways round" className="divide-y">
        {plans.map((plan, index) => (
          <Plan key={index} {...plan} />
        ))}
      </ol>
    </Group>
  );
}
