import type { ReactNode } from 'react';
import { DivisionField } from '@/app/_components/rules/division-field';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import { isHeavy } from '@/lib/catalog';
import { bodyOf, leadUnit } from '@/lib/design/queries';
import type { Evaluation } from '@/lib/report/evaluate';
import { plural } from '@/lib/stats/words';
import { LOCKS } from '@/lib/workshop/choices';
import type { Inputs, Job } from '@/lib/workshop/jobs';
import type { Solution } from '@/lib/workshop/optimize';
import type { Relaxation } from '@/lib/workshop/relax';
import { useEvaluation, useSession } from '../session/context';
import { Controls, DemandField, Labelled, Locks, SmallPrint } from './controls';
import { Options } from './options';
import { SearchFailure } from './search-status';
import type { ToolProps } from './tool';
import { kept } from './use-kept';
import { jobOf, useSearch } from './use-search';

/** With no demands at all, the most armor goes to a vehicle that crawls, or a truck that cannot leave town. */
const USUAL = { topSpeed: 80, roadRange: 100 };

const useInput = kept<Inputs['optimize']>(({ evaluation: { design, figures } }) => ({
  demands: {
    acceleration: figures.power.acceleration || undefined,
    hc: figures.handling.road.hc,
    topSpeed: Math.min(USUAL.topSpeed, 10 * Math.floor(figures.power.topSpeed / 10)) || undefined,
    range: isHeavy(bodyOf(leadUnit(design))) ? USUAL.roadRange : undefined,
  },
  locked: [],
}));

const useJob = kept<Job<'optimize'> | null>(() => null);

/** Applying one option does not spoil the others. Any other edit would be lost by applying one. */
function isStale(job: Job, options: readonly Solution[], { design, ruleset }: Evaluation): boolean {
  const sameRules = ruleset.rules === job.rules.rules && ruleset.division === job.rules.division;
  return !sameRules || ![job, ...options].some((known) => isSameDesign(design, known.design));
}

function Relaxations({ all, onRelax }: { all: Relaxation[]; onRelax: (one: Relaxation) => void }): ReactNode {
  return (
    <Notice tone="warning">
      <p className="font-medium">Nothing fits.</p>
      <ul className="mt-1.5 space-y-1.5">
        {all.map((one) => (
          <li key={one.advice}>
            {(one.demands ?? one.division ?? one.unlock) ? (
              <Button size="sm" className="text-left" onClick={() => onRelax(one)}>
                {one.advice} {one.division && `Try Division ${one.division}.`}
              </Button>
            ) : (
              one.advice
            )}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function OptimizeTool({ onApply }: ToolProps): ReactNode {
  const session = useSession();
  const evaluation = useEvaluation();
  const [input, setInput] = useInput();
  const [job, setJob] = useJob();
  const search = useSearch(job);
  const answer = search.current ? search.answer : undefined;
  const stale = !!job && !!answer && isStale(job, answer.options, evaluation);

  const setDivision = (division: number | null, amends?: boolean): void =>
    session.setRules({ rules: evaluation.ruleset.rules, division }, amends);
  const start = (wanted = input): void => setJob(jobOf('optimize', session.evaluation, wanted));
  const relax = ({ demands = input.demands, division, unlock }: Relaxation): void => {
    const relaxed = { demands, locked: input.locked.filter((lock) => lock !== unlock) };
    if (division) setDivision(division);
    setInput(relaxed);
    start(relaxed);
  };
  const asksOtherwise = !!answer && JSON.stringify(job?.input) !== JSON.stringify(input);

  return (
    <>
      <Controls>
        <Labelled label="Budget">
          <DivisionField division={evaluation.ruleset.division} onChange={setDivision} />
        </Labelled>
        {(['acceleration', 'hc', 'topSpeed', 'range'] as const).map((demand) => (
          <DemandField
            key={demand}
            demand={demand}
            demands={input.demands}
            onChange={(demands) => setInput({ ...input, demands })}
          />
        ))}
      </Controls>
      <Locks label="Lock" all={LOCKS} locked={input.locked} onChange={(locked) => setInput({ ...input, locked })} />
      <div className="flex items-center gap-3">
        <Button
          variant={search.busy ? 'plain' : 'primary'}
          className="min-w-40 shrink-0"
          onClick={() => (search.busy ? setJob(null) : start())}
        >
          {search.busy ? 'Cancel' : 'Find the most armor'}
        </Button>
        {search.busy && <progress aria-label="Searching" value={search.progress} className="min-w-0 grow" />}
        <p role="status" className="text-muted text-xs empty:sr-only">
          {search.busy && search.progress === 1 && 'Looking for what to relax…'}
          {answer &&
            (asksOtherwise ? 'These results are for your earlier demands.' : plural(answer.options.length, 'option'))}
        </p>
      </div>
      <SearchFailure {...search} />
      {stale && (
        <Notice tone="warning">
          The design or its rules have changed since this search, so its results cannot be applied.{' '}
          <button type="button" className="link" onClick={() => start()}>
            Search again
          </button>
        </Notice>
      )}
      {job && answer && answer.options.length > 0 && (
        <Options job={job} options={answer.options} stale={stale} onApply={onApply} />
      )}
      {answer?.options.length === 0 && !stale && <Relaxations all={answer.relaxations} onRelax={relax} />}
      <SmallPrint>
        Keeps your weapons, crew, accessories and tires, and your armor’s type and proportions. Each option is the best
        for one body and fuel; ties go to the cheaper. A new gas engine gets the smallest economy tank that gives the
        range, so ask for a range unless one gallon will do.
        {evaluation.design.units.length > 1 && ' Only the powered unit changes; Fill armor covers the others too.'}
      </SmallPrint>
    </>
  );
}
