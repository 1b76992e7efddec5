import type { ReactNode } from 'react';
import { Qualification } from '@/app/_components/vehicle/qualification';
import type { TabProps } from './findings-tab';

export function FormatsTab({ evaluation: { design, ruleset } }: TabProps): ReactNode {
  return <Qualification design={design} ruleset={ruleset} newTab />;
}
