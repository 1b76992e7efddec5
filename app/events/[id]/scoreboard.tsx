import type { ReactNode } from 'react';
import { withNamesApart } from '@/app/events/_client/names-apart';
import { RULINGS, type Ruling } from '@/lib/events/scoring/rulings';
import type { Scoreboard, ScoredLine } from '@/lib/events/scoring/scoreboard';
import { signed } from '@/lib/stats/format';

const inPoints = (points: number): string => (points === 0 ? '0' : signed(points));

function RulingLink({ id }: { id: Ruling | null }): ReactNode {
  if (!id) return 'Referee’s award';
  return (
    <a href={`/rules#${id}`} target="_blank" className="link inline-block py-1">
      {RULINGS[id]}
    </a>
  );
}

export function Standings({ standings }: Pick<Scoreboard, 'standings'>): ReactNode {
  return (
    <table aria-label="Standings" aria-live="polite" className="w-full text-left">
      <thead>
        <tr className="caption *:pb-1 *:font-semibold">
          <th className="w-12">Place</th>
          <th>Player</th>
          <th className="text-right">Points</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ id, place, player, state, points }) => (
          <tr key={id} className="border-t">
            <td className="font-display text-muted text-xl font-semibold">{place}</td>
            <th scope="row" className="py-1.5 font-normal wrap-anywhere">
              <bdi className="font-display mr-1 text-2xl font-semibold">{player}</bdi>{' '}
              <span className="text-muted text-sm">{state}</span>
            </th>
            <td className="font-display text-right text-3xl font-semibold">{inPoints(points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The standings in two columns, small enough to stay in sight above a phone's score pad. */
export function Places({ standings }: Pick<Scoreboard, 'standings'>): ReactNode {
  return (
    <ol
      aria-label="Places"
      tabIndex={0}
      style={{ gridTemplateRows: `repeat(${Math.ceil(standings.length / 2)}, auto)` }}
      className="font-display grid max-h-48 grid-flow-col grid-cols-2 gap-x-5 overflow-y-auto border-b pb-2 text-base leading-5.5 font-semibold lg:hidden"
    >
      {standings.map(({ id, place, player, points }) => (
        <li key={id} className="flex min-w-0 gap-1.5">
          <span className="text-muted min-w-4">{place}</span> <bdi className="grow truncate">{player}</bdi>{' '}
          <span>{inPoints(points)}</span>
        </li>
      ))}
    </ol>
  );
}

interface ScoreLogProps {
  scoreboard: Scoreboard;
  action?: (line: ScoredLine) => ReactNode;
}

/** The latest line first. */
export function ScoreLog({ scoreboard: { standings, log }, action }: ScoreLogProps): ReactNode {
  const names = new Map(standings.map(({ id, player }) => [id, player]));
  const said = ({ text }: ScoredLine): string => withNamesApart(text, standings);
  return (
    <ol aria-label="Log" className="divide-y text-sm wrap-anywhere">
      {log.toReversed().map((line) => (
        <li key={line.number} className="py-2">
          <div className="flex items-center justify-between gap-3">
            <p className={line.undone ? 'text-muted' : 'font-medium'}>
              {line.number}. {line.undone ? <s>{said(line)}</s> : said(line)}
              {line.undone && ' (undone)'}
            </p>
            {action?.(line)}
          </div>
          {line.problem && <p className="text-warn">Not counted: {line.problem}</p>}
          {line.awards.map(({ entry, points, reason, ruling }, index) => (
            <p key={index} className="flex items-baseline gap-2">
              <span className={`min-w-7 shrink-0 font-semibold ${points < 0 ? 'text-bad' : 'text-good'}`}>
                {inPoints(points)}
              </span>{' '}
              <span className="min-w-0 grow">
                <bdi>{names.get(entry)}</bdi>: <bdi className="text-muted">{reason}</bdi>
              </span>{' '}
              <span className="text-muted shrink-0 text-xs">
                <RulingLink id={ruling} />
              </span>
            </p>
          ))}
          {!line.undone && !line.problem && line.awards.length === 0 && (
            <p className="text-muted flex items-baseline justify-between gap-2">
              No points change hands.{' '}
              <span className="text-xs">
                <RulingLink id={line.ruling} />
              </span>
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}
