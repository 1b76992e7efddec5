import type { ReactNode } from 'react';
import { acceleration, currentHc, firingPenalty, inchesToMove, recovery } from '@/lib/combat/condition';
import type { Situation } from '@/lib/combat/state';
import { inchesInWords } from '@/lib/combat/terms';
import type { Basis } from '@/lib/events/fields';
import { alarmsOf, cautionsOf } from '@/lib/play/alarms';

function Gauge({
  name,
  value,
  detail,
  bad,
}: {
  name: string;
  value: ReactNode;
  detail: string;
  bad?: boolean;
}): ReactNode {
  return (
    <div role="group" aria-label={name} className="px-1 py-1.5 text-center">
      <p className="caption leading-none">{name}</p>
      <p className={`font-display text-4xl font-semibold whitespace-nowrap ${bad ? 'text-bad' : ''}`}>{value}</p>
      <p className="text-xs font-medium">{detail}</p>
    </div>
  );
}

interface GaugesProps {
  now: Situation;
  basis?: Basis;
  /** Where a shared clock knows that this phase's move is made or begun. The speed may have changed since. */
  move?: 'has moved' | 'moving';
}

export function Gauges({ now, basis, move }: GaugesProps): ReactNode {
  const { turn, phase, speed, status } = now.sheet;
  const { toHit, phases } = firingPenalty(now.sheet);
  const [alarms, cautions] = [alarmsOf(now, basis), cautionsOf(now)];
  const inches = inchesToMove(now.sheet);
  const lasting =
    phases === null ? 'while sliding' : phases > 1 ? `this phase +${phases - 1}` : phases ? 'this phase' : 'no penalty';
  return (
    <div className="bg-panel border-muted/55 sticky top-0 z-20 grid grid-cols-4 divide-x border-y sm:border-x">
      <Gauge
        name={`Turn ${turn}`}
        value={
          <>
            <span className="text-muted text-lg">phase </span>
            {phase}
          </>
        }
        detail={move ?? (inches === 0 ? 'no move' : `move ${inchesInWords(inches)}`)}
      />
      <Gauge name={speed < 0 ? 'Reverse' : 'Mph'} value={Math.abs(speed)} detail={`accel ${acceleration(now)}`} />
      <Gauge name="Status" value={status} bad={status < 0} detail={`HC ${currentHc(now)}, +${recovery(now)}/turn`} />
      <Gauge
        name="To hit"
        value={toHit ?? <span className="text-2xl leading-10">No aim</span>}
        bad={toHit !== 0}
        detail={lasting}
      />
      {alarms.length > 0 && (
        <p className="bg-bad text-on-accent font-display col-span-4 text-center font-semibold tracking-wider uppercase">
          {alarms.join(' · ')}
        </p>
      )}
      {cautions.length > 0 && (
        <p className="text-warn col-span-4 border-t px-2 py-0.5 text-center text-xs font-semibold">
          {cautions.join(' · ')}
        </p>
      )}
    </div>
  );
}
