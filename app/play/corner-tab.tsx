import { useState, type ReactNode } from 'react';
import { speedError } from '@/lib/play/condition';
import { angleError, planCorner, type CornerPlan } from '@/lib/play/corner';
import type { Situation } from '@/lib/play/state';
import { BEST_STATUS, CHART_TOP_SPEED, WORST_STATUS } from '@/lib/stats/driving';
import { percent, plural } from '@/lib/stats/format';
import { Field, Group, numberIn } from './controls';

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
  angle: string;
  setAngle: (angle: string) => void;
}

export function CornerTab({ now, angle, setAngle }: CornerProps): ReactNode {
  const [speedText, setSpeed] = useState(String(Math.abs(now.sheet.speed)));
  const [statusText, setStatus] = useState(String(now.sheet.status));
  const [degrees, speed, status] = [numberIn(angle), numberIn(speedText), numberIn(statusText)];
  const statusFits =
    Number.isInteger(status) && status >= WORST_STATUS && status <= Math.max(BEST_STATUS, now.sheet.status);
  const errors = {
    angle: angleError(degrees),
    speed: speedError(speed, [10, CHART_TOP_SPEED]),
    status: statusFits ? null : `Enter a whole number from ${WORST_STATUS} to ${BEST_STATUS}.`,
  };
  const sheet = { ...now.sheet, speed: now.sheet.speed < 0 ? -speed : speed, status };
  const plans = Object.values(errors).some(Boolean) ? [] : planCorner({ ...now, sheet }, degrees);
  return (
    <Group
      title="Corner planner"
      note="The chance of getting round, with one bend on each move from now on and recovery between turns."
    >
      <div className="grid grid-cols-3 gap-2">
        <Field label="Degrees" text={angle} error={errors.angle} onChange={setAngle} />
        <Field label="Speed" text={speedText} error={errors.speed} onChange={setSpeed} />
        <Field signed label="Status" text={statusText} error={errors.status} onChange={setStatus} />
      </div>
      <ol aria-label="Ways round" className="divide-y">
        {plans.map((plan, index) => (
          <Plan key={index} {...plan} />
        ))}
      </ol>
    </Group>
  );
}
