import type { ReactNode } from 'react';
import { Ledger } from '@/app/_components/vehicle/ledger';
import { linesOf } from '@/lib/report/summary';
import type { TabProps } from './findings-tab';

export function LedgerTab({ evaluation }: TabProps): ReactNode {
  return <Ledger lines={linesOf(evaluation.figures)} />;
}
