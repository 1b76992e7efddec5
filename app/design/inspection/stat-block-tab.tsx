import type { ReactNode } from 'react';
import { StatBlock } from '@/app/_components/vehicle/stat-block';
import { writeMarkdown, writeStatBlock } from '@/lib/notation/write';
import type { TabProps } from './findings-tab';

export function StatBlockTab({ evaluation }: TabProps): ReactNode {
  return <StatBlock text={writeStatBlock(evaluation)} markdown={writeMarkdown(evaluation)} />;
}
