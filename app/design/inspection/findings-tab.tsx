import type { ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { FindingList } from '@/app/_components/vehicle/findings';
import type { Path } from '@/lib/design/schema';
import { describeEffect } from '@/lib/report/effect';
import type { Evaluation, Finding } from '@/lib/report/evaluate';
import { fixesFor } from '@/lib/report/fixes';
import { placeOf } from '../session/anchors';
import { useSession } from '../session/context';
import { RepairOffer } from '../workshop/repair-offer';

export interface TabProps {
  evaluation: Evaluation;
  goTo: (path: Path) => void;
}

function Actions({ evaluation, finding, goTo }: TabProps & { finding: Finding }): ReactNode {
  const { replace } = useSession();
  return (
    <>
      {fixesFor(evaluation, finding).map(({ label, design, effect }) => (
        <Button
          key={label}
          size="sm"
          data-fix
          className="flex-col items-start! gap-0! text-left"
          onClick={({ currentTarget }) => {
            // The button goes with its finding, and focus must not go with it.
            currentTarget.closest<HTMLElement>('[role=tabpanel]')?.focus({ preventScroll: true });
            replace(design);
          }}
        >
          {label}{' '}
          <span className="text-muted text-xs font-normal">
            {describeEffect(effect) || 'Free'}
            {effect.newErrors.length > 0 && '; breaks another rule'}
          </span>
        </Button>
      ))}
      <Button size="sm" variant="quiet" onClick={() => goTo(placeOf(finding))}>
        Go to the field
      </Button>
    </>
  );
}

export function FindingsTab(props: TabProps): ReactNode {
  return (
    <>
      {!props.evaluation.legal && <RepairOffer />}
      <FindingList
        newTab
        findings={props.evaluation.findings}
        actions={(finding) => <Actions {...props} finding={finding} />}
      />
    </>
  );
}
