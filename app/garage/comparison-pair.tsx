import type { ReactNode } from 'react';
import type { Dent } from '@/lib/combat/odds/rams';
import type { Fire, Matchup, RamResult } from '@/lib/garage/matchups';
import { capitalized } from '@/lib/stats/words';

const TABLE = 'w-full table-fixed text-left text-sm [&_td]:py-1 [&_th]:py-1 [&_th]:pr-2 [&_tbody_tr]:border-t';
const KINDS = { 'head-on': 'Head-on', 't-bone': 'T-bone' } as const;

/** Rounding never makes a thing certain or impossible. */
function inPercent(chance: number): string {
  if (chance > 1 - 1e-9) return '100%';
  if (chance > 0.995) return '>99%';
  return chance < 0.005 ? '<1%' : `${Math.round(chance * 100)}%`;
}

function FireTable({ fire: { arc, sides } }: { fire: Fire }): ReactNode {
  if (!arc) return <p className="text-muted py-1 text-sm">It cannot breach any side by aimed fire from here.</p>;
  return (
    <table className={TABLE}>
      <caption className="text-muted text-left text-xs">With the weapons that bear to its {arc}</caption>
      <thead>
        <tr className="caption align-bottom">
          <th>Side</th>
          <th className="w-20 text-right">Turns to breach</th>
          <th className="w-18 pr-0! text-right">Chance</th>
        </tr>
      </thead>
      <tbody>
        {sides.map(({ side, armor, turns, chance }) => (
          <tr key={side}>
            <th scope="row" className="font-medium">
              {capitalized(side)}{' '}
              <span className="text-muted inline-block text-xs font-normal">{armor || 'no armor'}</span>
            </th>
            <td className={`pr-2 text-right ${chance >= 0.5 ? 'font-semibold' : 'text-muted'}`}>
              {turns?.toFixed(1) ?? 'Never'}
            </td>
            <td className={`text-right ${chance >= 0.5 ? '' : 'text-warn font-semibold'}`}>
              {turns === null ? '0%' : inPercent(chance)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function DentCell({ dent: { points, inside, pierces } }: { dent: Dent }): ReactNode {
  return (
    <td className="text-right">
      <b className="font-semibold">{points.toFixed(1)}</b>{' '}
      <span className={`block text-xs ${pierces >= 0.5 ? 'text-bad' : 'text-muted'}`}>
        {pierces === 0 ? 'armor holds' : `${inside < 0.05 ? '<0.1' : inside.toFixed(1)} past, ${inPercent(pierces)}`}
      </span>
    </td>
  );
}

function RamTable({ rams }: { rams: readonly RamResult[] }): ReactNode {
  return (
    <table className={TABLE}>
      <thead>
        <tr className="caption">
          <th className="w-22 sm:w-36">Collision</th>
          <th className="pr-0! text-right">Gives</th>
          <th className="pr-0! text-right">Takes</th>
        </tr>
      </thead>
      <tbody className="align-top">
        {rams.map(({ kind, speed, toTarget, toAttacker, beyondReach }) => (
          <tr key={kind + speed}>
            <th scope="row" className="font-medium">
              {KINDS[kind]}{' '}
              <span className="text-muted block text-xs font-normal">
                {speed} mph{kind === 'head-on' && ' in all'}
              </span>
            </th>
            {beyondReach ? (
              <td colSpan={2} className="text-muted text-right">
                Beyond top speed
              </td>
            ) : (
              <>
                <DentCell dent={toTarget} />
                <DentCell dent={toAttacker} />
              </>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface PairProps {
  attacker: string;
  target: string;
  matchup?: Matchup;
  /** The figures for fire are about to be replaced. */
  busy: boolean;
}

export function Pair({ attacker, target, matchup, busy }: PairProps): ReactNode {
  return (
    <section
      aria-label={`${attacker} against ${target}`}
      aria-busy={busy}
      className="flex min-w-0 flex-col gap-2 rounded-sm border p-3"
    >
      <h3 className="text-xl leading-tight wrap-anywhere">
        {attacker} <span className="text-muted font-normal">against</span> {target}
      </h3>
      {matchup ? (
        <>
          <div className={`grow ${busy ? 'opacity-40' : ''}`}>
            <FireTable fire={matchup.fire} />
          </div>
          <RamTable rams={matchup.rams} />
        </>
      ) : (
        <p className="text-muted text-sm">Working out the odds…</p>
      )}
    </section>
  );
}
