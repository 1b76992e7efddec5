import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import type { Evaluation } from '@/lib/report/evaluate';

export function wholePercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function isStale(then: Evaluation, { design, ruleset }: Evaluation): boolean {
  const sameRules = ruleset.rules === then.ruleset.rules && ruleset.division === then.ruleset.division;
  return !sameRules || !isSameDesign(design, then.design);
}

interface ResultProps {
  title: string;
  /** What to do about it, if it is out of date. */
  staleAdvice: string | false;
  children: ReactNode;
}

/** A result that is out of date stays in view, to compare with the next, but its buttons are off. */
export function Result({ title, staleAdvice, children }: ResultProps): ReactNode {
  return (
    <section aria-label={title} className="space-y-2 border-t pt-3">
      <h3 className="caption">{title}</h3>
      {staleAdvice && <Notice tone="warning">Out of date: the design or its rules have changed. {staleAdvice}</Notice>}
      <fieldset disabled={!!staleAdvice} className="disabled:text-muted min-w-0 space-y-2">
        {children}
      </fieldset>
    </section>
  );
}
