import { memo, type ComponentType, type ReactNode } from 'react';
import { Panel } from '@/app/_components/ui/panel';
import type { Unit } from '@/lib/design/schema';
import type { At } from '../session/paths';
import { Price } from './price';

export interface UnitProps<Key extends keyof Unit = keyof Unit> {
  at: At;
  unit: Pick<Unit, Key>;
}

/** A section that renders again only when the listed fields of its unit change. Its type admits no others. */
export function readingOnly<Key extends keyof Unit>(
  keys: readonly Key[],
  Component: (props: UnitProps<NoInfer<Key>>) => ReactNode,
): ComponentType<UnitProps<Key>> {
  return memo(Component, (a, b) => a.at === b.at && keys.every((key) => a.unit[key] === b.unit[key]));
}

export function Section({
  title,
  priced = [],
  children,
}: {
  title: string;
  priced?: readonly At[];
  children: ReactNode;
}): ReactNode {
  return (
    <Panel
      title={title}
      data-section={title}
      aside={<Price of={priced} />}
      tabIndex={-1}
      // Being positioned, it keeps its painting when another section changes.
      className="relative outline-none [&>div:last-child]:py-2.5"
    >
      <div className="space-y-1.5">{children}</div>
    </Panel>
  );
}
