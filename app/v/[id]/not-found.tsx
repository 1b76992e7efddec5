import type { ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';

export default function SheetNotFound(): ReactNode {
  return (
    <DeadEnd title="No sheet has this link">
      The link may have been cut short when it was copied, or made on another copy of Scrutineer. Ask whoever sent it
      for the whole link, or for the stat block.
    </DeadEnd>
  );
}
