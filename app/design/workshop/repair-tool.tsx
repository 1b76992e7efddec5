import type { ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { VERDICT_NAMES } from '@/lib/report/verdict';
import { number } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import type { Repair } from '@/lib/workshop/make-legal';
import { errorsOf } from '../inspection/errors';
import { useEvaluation } from '../session/context';
import { BeforeAfter, totalsOf, type Comparison } from './before-after';
import { SmallPrint } from './controls';
import { LiveAnswer } from './search-status';
import type { ToolProps } from './tool';
import { useLiveSearch } from './use-search';

const VERDICT: Comparison = [
  'Verdict',
  (evaluation) => (evaluation.legal ? VERDICT_NAMES[evaluation.verdict] : plural(errorsOf(evaluation).length, 'error')),
];
const HC: Comparison = ['HC', ({ figures }) => number(figures.handling.road.hc)];

function Proposal({ steps, design, remaining, onApply }: Repair & ToolProps): ReactNode {
  const fixes = plural(steps.length, 'fix', 'fixes');
  return (
    <>
      {remaining.length > 0 && (
        <Notice tone="warning">
          No fix was found for {remaining.length === 1 ? 'this error' : 'these errors'}:
          <ul className="list-disc pl-4">
            {remaining.map((message, index) => (
              <li key={index}>{message}</li>
            ))}
          </ul>
          Change the design yourself, or let the workshop’s Optimize try other bodies and plants.
        </Notice>
      )}
      {steps.length > 0 && (
        <>
          <ol aria-label="Fixes" className="list-decimal space-y-1.5 pl-5">
            {steps.map(({ label, effect }, index) => (
              <li key={index}>
                <span className="font-medium">{label}</span>
                <p className="text-muted text-xs">{effect || 'Free'}</p>
              </li>
            ))}
          </ol>
          <BeforeAfter design={design} rows={[VERDICT, ...totalsOf(design, HC)]} />
          <Button variant="primary" onClick={() => onApply(design, `Made ${fixes}.`)}>
            Accept {fixes}
          </Button>
        </>
      )}
    </>
  );
}

function Repairs({ onApply }: ToolProps): ReactNode {
  const search = useLiveSearch('repair', null);
  return (
    <>
      <LiveAnswer search={search}>{(repair) => <Proposal {...repair} onApply={onApply} />}</LiveAnswer>
      <SmallPrint>
        The fewest fixes found. Of equals, those that keep most of the design and change the price least.
      </SmallPrint>
    </>
  );
}

export function RepairTool(props: ToolProps): ReactNode {
  const { verdict, ruleset } = useEvaluation();
  if (verdict === 'illegal') return <Repairs {...props} />;
  const standing =
    verdict === 'legal' ? `is legal under ${ruleset.label}` : 'breaks no rule so far, but has pieces left to settle';
  return <Notice tone="info">This design {standing}.</Notice>;
}
