import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useSyncExternalStore, type ReactNode } from 'react';
import { displayName } from '@/lib/design/queries';
import { number } from '@/lib/stats/format';
import { listed, plural } from '@/lib/stats/words';
import type { ArenaTest, MatchUp, Score } from '@/lib/workshop/gauntlet';
import { useAutosaver } from '../autosave-context';
import { Result, wholePercent } from './result';
import type { Found } from './trials';

const nameOf = ({ rival }: MatchUp): string => displayName(rival.design);
const rangeOf = ({ interval: [low, high] }: Score): string => `${Math.round(100 * low)} to ${wholePercent(high)}`;

/** The arena takes the design from the garage, so one that was never edited is saved on the way. */
function ArenaLink({ matchUp }: { matchUp: MatchUp }): ReactNode {
  const router = useRouter();
  const autosave = useAutosaver();
  const { id, status } = useSyncExternalStore(autosave.subscribe, () => autosave.state);
  const address = (design: string): string => `/arena?${new URLSearchParams({ design, stock: matchUp.rival.id })}`;
  const look = { className: 'link whitespace-nowrap', 'aria-label': `See why against ${nameOf(matchUp)}` };
  const saveAndGo = async (): Promise<void> => {
    await autosave.save();
    if (autosave.state.status === 'saved') router.push(address(autosave.state.id));
  };
  return status === 'saved' ? (
    <Link prefetch={false} href={address(id)} {...look}>
      See why
    </Link>
  ) : (
    <button type="button" onClick={() => void saveAndGo()} {...look}>
      See why
    </button>
  );
}

function Bar({ share, interval: [low, high] }: Score): ReactNode {
  return (
    <div aria-hidden className="bg-sunken relative h-2.5 min-w-10">
      <div className="bg-accent/70 h-full" style={{ width: `${100 * share}%` }} />
      <div className="bg-ink absolute top-1 h-0.5" style={{ left: `${100 * low}%`, right: `${100 - 100 * high}%` }} />
    </div>
  );
}

function Worst({ matchUps }: Pick<ArenaTest, 'matchUps'>): ReactNode {
  const [worst, ...close] = matchUps.filter(({ mayBeWorst }) => mayBeWorst);
  if (!worst || matchUps.length < 2) return null;
  return (
    <p>
      Worst match-up: <strong>{nameOf(worst)}</strong>, with {wholePercent(worst.share)} won.
      {close.length > 0 && ` ${listed(close.map(nameOf))} ${close.length > 1 ? 'are' : 'is'} within the error of that.`}
    </p>
  );
}

export function TestResult({ found, stale }: { found: Found<ArenaTest>; stale: boolean }): ReactNode {
  const { score, matchUps } = found.answer;
  return (
    <Result title={`Score in Division ${found.gauntlet.division}`} staleAdvice={stale && 'Test again for its score.'}>
      <p role="status" className="flex flex-wrap items-baseline gap-x-3">
        <strong className="text-2xl">Wins {wholePercent(score.share)}</strong>{' '}
        <span className="text-muted">
          {rangeOf(score)}, at 95% confidence. {plural(score.runs, 'duel')}, {number(score.draws)} drawn.
        </span>
      </p>
      <Worst matchUps={matchUps} />
      <table className="w-full [&_:is(td,th)]:py-1.5 [&_:is(td,th)+*]:pl-3">
        <thead className="sr-only">
          <tr>
            <th>Against</th>
            <th colSpan={2}>Duels won, with the 95% interval</th>
            <th>In the arena</th>
          </tr>
        </thead>
        <tbody>
          {matchUps.map((matchUp) => (
            <tr key={matchUp.rival.id} className="border-t">
              <th scope="row" className="text-left font-medium sm:whitespace-nowrap">
                {nameOf(matchUp)}
              </th>
              <td className="w-1/4 sm:w-full">
                <Bar {...matchUp} />
              </td>
              <td className="text-right whitespace-nowrap">
                {wholePercent(matchUp.share)}{' '}
                <span className="text-muted text-xs max-sm:block">({rangeOf(matchUp)})</span>
              </td>
              <td className="text-right">{!stale && <ArenaLink matchUp={matchUp} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Result>
  );
}
