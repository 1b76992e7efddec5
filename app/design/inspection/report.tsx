import { memo, type ComponentType, type ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import { Tabs } from '@/app/_components/form/tabs';
import { Diagram } from '@/app/_components/vehicle/diagram';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { bodyOf, isSidecar } from '@/lib/design/queries';
import { errorsOf } from './errors';
import { FindingsTab, type TabProps } from './findings-tab';

const TABS: readonly { name: string; Content: ComponentType<TabProps> }[] = [
  { name: 'Findings', Content: FindingsTab },
  { name: 'Ledger', Content: onDemand(async () => (await import('./ledger-tab')).LedgerTab) },
  { name: 'Stat block', Content: onDemand(async () => (await import('./stat-block-tab')).StatBlockTab) },
  { name: 'Formats', Content: onDemand(async () => (await import('./formats-tab')).FormatsTab) },
  { name: 'Workshop', Content: onDemand(async () => (await import('../workshop/workshop-tab')).WorkshopTab) },
];

export const Report = memo(function Report({ evaluation, goTo }: TabProps): ReactNode {
  const { design, ruleset, legal, findings } = evaluation;
  // Nose to tail, a rig or a long body would be too small to read if it had to fit.
  const inLine = design.units.some((unit, index) => bodyOf(unit).halves || (index > 0 && !isSidecar(unit)));
  const faults = findings.filter(({ severity }) => severity !== 'note').length;
  const tabs = TABS.map(({ name, Content }) => ({
    name,
    count: Content === FindingsTab ? faults : 0,
    content: <Content evaluation={evaluation} goTo={goTo} />,
  }));
  return (
    <>
      <div className="drafting relative border-b p-3 lg:h-[56%] lg:shrink-0 lg:has-[+*_[data-workshop]]:h-32 max-lg:has-[+*_[data-workshop]]:hidden">
        <div className={inLine ? 'overflow-y-auto lg:h-full' : 'contents'}>
          <Diagram
            design={design}
            flagged={errorsOf(evaluation).map(({ path }) => path)}
            onSelect={goTo}
            className={inLine ? 'mx-auto w-full max-w-88' : 'h-[50dvh] w-full lg:h-full'}
          />
        </div>
        <div className="bg-panel pointer-events-none max-w-40 sm:absolute sm:top-3 sm:right-3 max-sm:hidden [&>span]:max-w-full">
          <Stamp verdict={legal ? 'legal' : 'illegal'} label={ruleset.label} />
        </div>
      </div>
      <div className="min-h-0 lg:overflow-y-auto">
        <Tabs label="Inspection" tabs={tabs} />
      </div>
    </>
  );
});
