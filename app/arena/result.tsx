import type { ReactNode } from 'react';
import type { useContest } from '@/app/_components/arena/use-contest';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { Panel } from '@/app/_components/ui/panel';
import { standingOf, type MatchStanding } from '@/lib/arena/tally';
import { intervalInWords, verdictInWords, wholePercent } from '@/lib/arena/wording';
import { number } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import type { Contender } from './contender';
import { Caveats, SeatNumber } from './marks';

const EASED = 'motion-safe:transition-all motion-safe:duration-300';

function Share({ contender, standing }: { contender: Contender; standing: MatchStanding | null }): ReactNode {
  const { wins = 0, interval = [0, 1] as const } = standing?.vehicles[contender.seat] ?? {};
  const share = standing ? wins / standing.runs : 0;
  const [low, high] = interval;
  return (
    <li data-wins={standing ? wins : undefined}>
      <div className="flex items-center gap-2">
        <SeatNumber contender={contender} />
        <span className="min-w-0 grow font-semibold wrap-anywhere">{contender.name}</span>
        {standing && (
          <span className="text-muted text-xs whitespace-nowrap">
            <span className="sr-only">95% interval </span>
            {intervalInWords(interval)}
          </span>
        )}
        <span className="font-display min-w-14 text-right text-3xl leading-none font-semibold">
          {standing ? wholePercent(share) : '–'}
        </span>
      </div>
      <div aria-hidden className="bg-sunken relative mt-1 h-5 rounded-xs">
        <div
          className={`h-full rounded-xs ${EASED}`}
          style={{ width: `${share * 100}%`, background: contender.color }}
        />
        <div
          className={`border-ink bg-panel/45 absolute inset-y-0 flex items-center border-x-2 ${EASED}`}
          style={{ left: `${low * 100}%`, right: `${(1 - high) * 100}%` }}
        >
          <div className="bg-ink h-0.5 grow" />
        </div>
      </div>
      <Caveats contender={contender} />
    </li>
  );
}

interface ResultProps {
  progress: ReturnType<typeof useContest>;
  contenders: readonly Contender[];
  runs: number;
}

export function Result({ progress, contenders, runs }: ResultProps): ReactNode {
  const { tally, status, failure, cancel, resume } = progress;
  const standing = tally && standingOf(tally);
  const fought = standing?.runs ?? 0;
  const isRunning = status === 'running';
  const names = contenders.map(({ name }) => name);
  const verdict = standing ? verdictInWords(standing, names) : isRunning ? 'Starting engines…' : 'No duels yet';
  const aside =
    status === 'done' ? (
      plural(runs, 'duel')
    ) : (
      <>
        <div
          role="progressbar"
          aria-label="Duels fought"
          aria-valuenow={fought}
          aria-valuemax={runs}
          className="bg-sunken h-2 w-16 overflow-hidden rounded-full sm:w-40"
        >
          <div className="bg-accent h-full" style={{ width: `${(fought / runs) * 100}%` }} />
        </div>
        {number(fought)} of {number(runs)}
        <Button size="sm" className="w-20" onClick={isRunning ? cancel : resume}>
          {isRunning ? 'Cancel' : 'Go on'}
        </Button>
      </>
    );
  return (
    <Panel title="Result" aside={aside} data-status={status}>
      {status === 'failed' && (
        <Notice tone="error" className="mb-3">
          The duels stopped. {failure}
        </Notice>
      )}
      <p
        role="status"
        aria-busy={isRunning}
        className="font-display mb-3 text-3xl font-semibold wrap-anywhere sm:text-4xl"
      >
        {verdict}
        {standing && status !== 'done' && <span className="text-muted">, so far</span>}
      </p>
      <ul aria-label="Share of wins" className="space-y-3">
        {contenders.map((contender) => (
          <Share key={contender.seat} {...{ contender, standing }} />
        ))}
      </ul>
      <p className="text-muted mt-3 text-xs leading-relaxed normal-nums">
        {standing && (
          <strong className="text-ink font-semibold">Draws: {wholePercent(standing.draws / fought)}. </strong>
        )}
        Each bracket is a 95% interval, and leaders whose brackets meet are called a tie. These are estimates from our
        simulated drivers, who take turns at each gate. People drive differently.
      </p>
    </Panel>
  );
}
