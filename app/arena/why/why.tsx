import type { ReactNode } from 'react';
import { totalOf, weaponAccounts } from '@/lib/arena/explanation';
import { RAMS } from '@/lib/arena/record';
import type { Tally, VehicleTally } from '@/lib/arena/tally';
import { CAUSES, MEANS, wholePercent } from '@/lib/arena/wording';
import { dollars, number } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import type { Contender } from '../contender';
import { MarkedDiagram } from './marked-diagram';
import { Bar, Shares, tenths, When } from './plots';

interface AccountProps {
  contender: Contender;
  own: VehicleTally;
  runs: number;
}

function Deaths({ contender: { color }, own, runs }: AccountProps): ReactNode {
  const whole = totalOf(own.causes);
  // A fire comes through no side.
  const sideless = whole - totalOf(own.sides);
  const sides = sideless > 0 ? { ...own.sides, 'no side': sideless } : own.sides;
  return (
    <div>
      <h3 className="text-xl">How it died</h3>
      <p className="text-muted text-sm">
        {whole === 0
          ? 'It was not stopped or disarmed in any duel that it failed to win.'
          : `It was stopped or disarmed, and did not win, in ${number(whole)} of ${plural(runs, 'duel')}. Of those:`}
      </p>
      {whole > 0 && (
        <div className="mt-2 grid gap-x-6 gap-y-3 sm:grid-cols-2">
          <Shares title="Of what" counts={own.causes} names={CAUSES} {...{ whole, color }} />
          <Shares title="Last blow" counts={own.means} names={MEANS} {...{ whole, color }} />
          <Shares title="Through which side" counts={sides} {...{ whole, color }} />
          <When turns={own.turns} color={color} />
        </div>
      )}
    </div>
  );
}

function Driving({ own: { totals, dealt }, runs }: AccountProps): ReactNode {
  const figures = [
    [wholePercent((totals.crashed ?? 0) / runs), 'of duels with a loss of control'],
    [tenths((totals.walls ?? 0) / runs), 'walls hit in a duel'],
    [tenths((totals.rams ?? 0) / runs), 'rams in a duel'],
    [tenths((dealt[RAMS] ?? 0) / runs), 'points dealt in collisions'],
  ];
  return (
    <div>
      <h3 className="text-xl">Crashes and rams</h3>
      <ul className="mt-1 grid grid-cols-2 gap-2 sm:grid-cols-4">
        {figures.map(([figure, meaning]) => (
          <li key={meaning} className="bg-sunken text-muted rounded-sm px-2.5 py-2 text-xs">
            <span className="font-display text-ink block text-2xl leading-tight font-semibold">{figure}</span> {meaning}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Weapons({ contender: { vehicle, color }, own, runs }: AccountProps): ReactNode {
  const accounts = weaponAccounts(vehicle, own, runs).map((account) => ({
    ...account,
    value: account.price > 0 ? (account.dealt / account.price) * 1000 : 0,
  }));
  if (accounts.length === 0) return <p className="text-muted text-sm">It has no weapons.</p>;
  const best = Math.max(...accounts.map(({ value }) => value));
  return (
    <table className="w-full text-right text-sm">
      <caption className="font-display text-left text-xl font-semibold">Weapons, in an average duel</caption>
      <thead>
        <tr className="caption align-bottom leading-tight *:py-1 *:font-semibold *:not-first:pl-2">
          <th className="text-left">Weapon</th>
          <th>Points dealt</th>
          <th>Per $1,000</th>
          <th className="max-sm:hidden">Shots fired</th>
          <th>Shots left</th>
        </tr>
      </thead>
      <tbody>
        {accounts.map(({ key, name, place, price, dealt, fired, value, ammunition }) => (
          <tr key={key} className="border-t *:py-1.5 *:not-first:pl-2">
            <th scope="row" className="text-left font-medium">
              {name} {fired === 0 && <span className="text-warn font-semibold whitespace-nowrap">Never fired</span>}
              <span className="text-muted block text-xs font-normal">
                {place}, {dollars(price)}
                {ammunition && ' loaded'}
              </span>
            </th>
            <td>{tenths(dealt)}</td>
            <td className="sm:w-40">
              {tenths(value)}
              <Bar share={best && value / best} color={color} />
            </td>
            <td className="max-sm:hidden">{tenths(fired)}</td>
            <td className="whitespace-nowrap">
              {ammunition ? `${tenths(ammunition.left)} of ${number(ammunition.loaded)}` : '–'}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Why({ contender, tally }: { contender: Contender; tally: Tally }): ReactNode {
  const own = tally.vehicles[contender.seat];
  if (!own) return null;
  const account = { contender, own, runs: tally.results.length };
  return (
    <div className="space-y-4">
      <div className="grid grid-cols-1 items-start gap-x-5 gap-y-4 md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
        <MarkedDiagram {...account} />
        <div className="space-y-5">
          <Deaths {...account} />
          <Driving {...account} />
        </div>
      </div>
      <Weapons {...account} />
    </div>
  );
}
