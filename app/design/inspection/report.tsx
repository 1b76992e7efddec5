import { memo, type ComponentType, type ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import { Tabs } from '@/app/_components/form/tabs';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { FindingsTab, type TabProps } from './findings-tab';
import { Picture } from './picture';

const TABS: readonly { name: string; Content: ComponentType<TabProps> }[] = [
  { name: 'Findings', Content: FindingsTab },
  { name: 'Ledger', Content: onDemand(async () => (await import('./ledger-tab')).LedgerTab) },
  { name: 'Stat block', Content: onDemand(async () => (await import('./stat-block-tab')).StatBlockTab) },
  { name: 'Formats', Content: onDemand(async () => (await import('./formats-tab')).FormatsTab) },
  { name: 'Workshop', Content: onDemand(async () => (await import('../workshop/workshop-tab')).WorkshopTab) },
  { name: 'Arena', Content: onDemand(async () => (await import('../arena/arena-tab')).ArenaTab) },
];

export const Report = memo(function Report({ evaluation, goTo }: TabProps): ReactNode {
  const { ruleset, verdict, findings } = evaluation;
  const faults = findings.filter(({ severity }) => severity !== 'note').length;
  const tabs = TABS.map(({ name, Content }) => ({
    name,
    count: Content === FindingsTab ? faults : 0,
    content: <Content evaluation={evaluation} goTo={goTo} />,
  }));
  return (
    <>
      <div className="drafting relative border-b p-3 lg:h-[56%] lg:shrink-0 lg:has-[+*_[data-workshop]]:h-32 max-lg:has-[+*_[data-workshop]]:hidden">
        <Picture evaluation={evaluation} goTo={goTo} />
        <div className="bg-panel pointer-events-none max-w-40 sm:absolute sm:top-3 sm:right-3 max-sm:hidden [&>span]:max-w-full">
          <Stamp verdict={verdict} label={ruleset.label} />
        </div>
      </div>
      <div className="min-h-0 lg:overflow-y-auto [&>[role=tablist]]:overflow-x-auto [&>[role=tablist]]:overflow-y-hidden lg:max-xl:[&>[role=tablist]]:gap-x-2.5">
        <Tabs label="Inspection" tabs={tabs} />
      </div>
    </>
  );
});
