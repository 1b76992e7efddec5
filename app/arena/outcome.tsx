import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { useContest } from '@/app/_components/arena/use-contest';
import { onDemand } from '@/app/_components/form/on-demand';
import { Select } from '@/app/_components/form/select';
import { Panel } from '@/app/_components/ui/panel';
import type { Contest } from '@/lib/arena/match';
import type { Contender } from './contender';
import { Result } from './result';

const TypicalReplay = onDemand(async () => (await import('./replay/typical-replay')).TypicalReplay);
const Why = onDemand(async () => (await import('./why/why')).Why);

interface OutcomeProps {
  contest: Contest;
  contenders: readonly Contender[];
  runs: number;
}

export function Outcome({ contest, contenders, runs }: OutcomeProps): ReactNode {
  const progress = useContest(contest, runs);
  const [seat, setSeat] = useState(0);
  const contender = contenders[seat] ?? contenders[0];
  // The plots may lag behind the shares, but never show one contest's figures for another's vehicle.
  const latest = useMemo(
    () => ({ contest, tally: progress.tally, isRunning: progress.status === 'running' }),
    [contest, progress.tally, progress.status],
  );
  const lagging = useDeferredValue(latest);
  const { tally, isRunning } = lagging.contest === contest ? lagging : { ...latest, tally: null };
  const choice = (label: string): ReactNode => (
    <Select
      aria-label={label}
      value={String(contender?.seat)}
      choices={contenders.map((one) => ({ value: String(one.seat), label: one.name }))}
      onChange={(chosen) => setSeat(Number(chosen))}
      className="max-w-56"
    />
  );
  return (
    <div className="contents min-w-0 lg:block lg:space-y-4">
      <Result {...{ progress, contenders, runs }} />
      {contender && tally && (
        <>
          <TypicalReplay
            {...{ contest, contenders, contender, tally, isRunning }}
            choice={choice('Vehicle to watch')}
          />
          <Panel className="order-2" title="Why" aside={choice('Vehicle to explain')}>
            <Why {...{ contender, tally }} />
          </Panel>
        </>
      )}
    </div>
  );
}
