import type { ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';

export default function NotFound(): ReactNode {
  return <DeadEnd title="There is no page here">Check the address for a missing or mistyped part.</DeadEnd>;
}
