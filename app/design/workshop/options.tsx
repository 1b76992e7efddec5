import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import type { Design } from '@/lib/design/schema';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { figuresOf } from '@/lib/stats/figures';
import { dollars, signed } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { changesBetween, describePerformance } from '@/lib/workshop/changes';
import type { Job } from '@/lib/workshop/jobs';
import { BEST_FEW } from '@/lib/workshop/choices';
import type { Solution } from '@/lib/workshop/optimize';
import { useEvaluation } from '../session/context';
import { optionName, OptionsPlot } from './options-plot';
import type { ToolProps } from './tool';

interface OptionsProps extends ToolProps {
  job: Job;
  options: readonly Solution[];
  /** The design or its rules have changed since the search. */
  stale: boolean;
}

function Changes({ from, to }: { from: Design; to: Design }): ReactNode {
  const changes = changesBetween(from, to);
  if (changes.length === 0) return <p className="text-muted text-xs">Only the armor changes.</p>;
  return (
    <dl className="text-muted grid grid-cols-[auto_1fr] gap-x-3 text-xs normal-nums">
      {changes.map((change) => (
        <div key={change.part} className="contents">
          <dt>{change.part}</dt>
          <dd>
            {change.from} → <span className="text-ink">{change.to}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Options({ job, options, stale, onApply }: OptionsProps): ReactNode {
  const { design } = useEvaluation();
  const [selected, setSelected] = useState(0);
  const [showsAll, setShowsAll] = useState(false);
  const start = figuresOf(job.design, resolveRuleset(job.rules));
  // The point that is chosen comes first, where it can be seen together with the plot.
  const shown = [...new Set([selected, ...options.slice(0, showsAll ? undefined : BEST_FEW).keys()])];

  const card = (option: Solution, index: number): ReactNode => {
    const { stats } = option;
    const name = optionName(option);
    const applied = isSameDesign(design, option.design);
    return (
      <li
        key={index}
        className={`space-y-1.5 rounded-sm border px-3 py-2 ${index === selected ? 'border-accent' : ''}`}
      >
        <div className="flex items-start justify-between gap-3">
          <div>
            <p className="font-semibold">
              {index + 1}. {name}: {plural(stats.armorPoints, 'point')} for {dollars(stats.cost)}
            </p>
            <p className="text-xs normal-nums">
              {signed(stats.armorPoints - start.armorPoints)} armor, {signed(stats.cost - start.cost, dollars)};{' '}
              {describePerformance(stats)}
            </p>
          </div>
          <Button
            size="sm"
            className="shrink-0"
            variant={index === selected ? 'primary' : 'plain'}
            disabled={stale || applied}
            aria-label={`${applied ? 'Applied' : 'Apply'} option ${index + 1}`}
            onClick={() => onApply(option.design, `Applied option ${index + 1}: ${name}.`)}
          >
            {applied ? 'Applied' : 'Apply'}
          </Button>
        </div>
        <Changes from={job.design} to={option.design} />
      </li>
    );
  };

  return (
    <>
      <OptionsPlot options={options} start={start} selected={selected} onSelect={setSelected} />
      <ul aria-label="Options" className="space-y-2">
        {shown.map((index) => options[index] && card(options[index], index))}
      </ul>
      {shown.length < options.length && (
        <Button size="sm" onClick={() => setShowsAll(true)}>
          Show all {options.length}
        </Button>
      )}
    </>
  );
}
