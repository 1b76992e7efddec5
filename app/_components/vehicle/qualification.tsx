import type { ReactNode } from 'react';
import type { Design } from '@/lib/design/schema';
import { ownHousePacks, qualificationOf, type FormatStanding } from '@/lib/report/qualification';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { dollars } from '@/lib/stats/format';
import { listed, plural } from '@/lib/stats/words';
import { RuleLink } from './findings';

interface QualificationProps {
  design: Design;
  ruleset: Ruleset;
  /** Opens the reference in a new tab, for a page with work in progress. */
  newTab?: boolean;
}

const MOST_REASONS = 3;

function Divisions({ divisions }: Pick<FormatStanding, 'divisions'>): ReactNode {
  return (
    <ul aria-label="Divisions" className="flex flex-wrap gap-1">
      {divisions.map(({ division, qualifies }) => (
        <li
          key={division}
          data-qualifies={qualifies}
          className={`relative min-w-8 rounded-sm border px-1.5 py-0.5 text-center ${qualifies ? 'border-good text-good font-semibold' : 'text-muted border-dashed line-through'}`}
        >
          {division}
          <span className="sr-only">{qualifies ? ': qualifies' : ': does not qualify'}</span>
        </li>
      ))}
    </ul>
  );
}

function Standing({ standing, newTab }: { standing: FormatStanding; newTab?: boolean }): ReactNode {
  const { format, admitted, errors, cost, leastDivision, divisions } = standing;
  return (
    <li data-format={format.id} data-admitted={admitted} className="space-y-1.5 py-3 first:pt-0">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1.5">
        <span className="relative font-semibold">
          <RuleLink id={format.id} newTab={newTab}>
            {format.name}
          </RuleLink>
        </span>
        {admitted ? (
          <Divisions divisions={divisions} />
        ) : (
          <span className="text-bad font-medium">Does not qualify</span>
        )}
      </div>
      {admitted ? (
        <p className="text-muted">
          At {dollars(cost)}, it qualifies for any division from {leastDivision} up.
        </p>
      ) : (
        <ul className="text-muted list-disc space-y-1 pl-4 wrap-anywhere">
          {errors.slice(0, MOST_REASONS).map(({ message }, index) => (
            <li key={index}>{message}</li>
          ))}
          {errors.length > MOST_REASONS && <li>And {plural(errors.length - MOST_REASONS, 'more error')}.</li>}
        </ul>
      )}
    </li>
  );
}

/** The formats and divisions that a design can enter, and what keeps it out of the others. */
export function Qualification({ design, ruleset, newTab }: QualificationProps): ReactNode {
  if (design.doubts)
    return (
      <p className="text-muted text-sm">
        Where it qualifies cannot be said until every piece of its stat block is settled.
      </p>
    );
  const house = ownHousePacks(ruleset).map(({ name }) => name);
  return (
    <div className="text-sm normal-nums">
      <ul aria-label="Formats" className="divide-y">
        {qualificationOf(design, ruleset).map((standing) => (
          <Standing key={standing.format.id} standing={standing} newTab={newTab} />
        ))}
      </ul>
      {house.length > 0 && (
        <p className="text-muted text-xs">Checked with this design’s house rules left on: {listed(house)}.</p>
      )}
    </div>
  );
}
