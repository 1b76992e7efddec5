import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';

export const metadata: Metadata = { title: 'No connection', robots: { index: false } };

export default function NoConnectionPage(): ReactNode {
  return (
    <DeadEnd title="This page needs a connection">
      The server could not be reached. Reload when you are back online. Meanwhile the builder, the check page, your
      garage and the rules all work as usual.
    </DeadEnd>
  );
}
