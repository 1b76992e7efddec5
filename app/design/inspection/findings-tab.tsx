import type { ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import { Button } from '@/app/_components/ui/button';
import { FindingList } from '@/app/_components/vehicle/findings';
import type { Path } from '@/lib/design/schema';
import type { Evaluation, Finding } from '@/lib/report/evaluate';
import { fixesFor } from '@/lib/report/fixes';
import { placeOf } from '../session/anchors';
import { RepairOffer } from '../workshop/repair-offer';
import { FixButton } from './fix-button';

const AdviceList = onDemand(async () => (await import('./advice-list')).AdviceList);

export interface TabProps {
  evaluation: Evaluation;
  goTo: (path: Path) => void;
}

function Actions({ evaluation, finding, goTo }: TabProps & { finding: Finding }): ReactNode {
  return (
    <>
      {fixesFor(evaluation, finding).map((fix, index) => (
        <FixButton key={`${fix.label} ${index}`} fix={fix} />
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
      <AdviceList {...props} />
    </>
  );
}
