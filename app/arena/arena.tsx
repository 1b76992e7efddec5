import { useDeferredValue, useEffect, useMemo, useState, type ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import { Panel } from '@/app/_components/ui/panel';
import { contestRefusal, VEHICLES } from '@/lib/arena/match';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { Conditions } from './conditions';
import { contendersOf } from './contender';
import { LineUp } from './line-up';
import type { OpenedSetup } from './open-setup';
import { Outcome } from './outcome';
import { keepSetup, type Setup, type StockChoice } from './setup';

export function Arena({ setup: opened, problems, stock }: OpenedSetup & { stock: readonly StockChoice[] }): ReactNode {
  const [setup, setSetup] = useState(opened);
  useEffect(() => keepSetup(setup), [setup]);
  const change = (part: Partial<Setup>): void => {
    // From the first edit on, a reload must return to the edit and not to the address.
    if (location.search) history.replaceState(null, '', location.pathname);
    setSetup((current) => ({ ...current, ...part }));
  };

  const { entrants, rules, division, arena, seed, runs } = useDeferredValue(setup);
  const designs = useMemo(() => entrants.map(({ design }) => design), [entrants]);
  const ruleset = useMemo(() => resolveRuleset({ rules, division }), [rules, division]);
  const contenders = useMemo(() => contendersOf(designs, ruleset), [designs, ruleset]);
  const contest = useMemo(() => ({ designs, rules, arena, seed }), [designs, rules, arena, seed]);
  const refusal = useMemo(() => contestRefusal({ designs, rules }), [designs, rules]);

  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[20rem_minmax(0,1fr)]">
      {/* In one column, the result comes between the line-up and the conditions. */}
      <div className="contents lg:block lg:space-y-4">
        {setup === opened &&
          [...new Set(problems)].map((problem) => (
            <Notice key={problem} tone="warning">
              {problem}
            </Notice>
          ))}
        <LineUp
          {...{ contenders, stock, ruleset }}
          onAdd={(more) => change({ entrants: [...setup.entrants, ...more].slice(0, VEHICLES.most) })}
          onRemove={(seat) => change({ entrants: setup.entrants.filter((entrant) => entrant !== entrants[seat]) })}
        />
        <Conditions setup={setup} onChange={change} />
      </div>
      {refusal ? (
        <Panel title="Result">
          {designs.length < VEHICLES.fewest ? (
            <p className="drafting font-display text-muted px-4 py-16 text-center text-2xl font-semibold">
              Add {designs.length === 0 ? 'two vehicles' : 'an opponent'}, and the duels begin.
            </p>
          ) : (
            <Notice tone="warning">{refusal} Take it out, and the duels begin.</Notice>
          )}
        </Panel>
      ) : (
        <Outcome {...{ contest, contenders, runs }} />
      )}
    </div>
  );
}
