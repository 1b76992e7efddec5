import type { ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';
import { ButtonLink } from '@/app/_components/ui/button';
import { BUILDER } from '@/app/table/furious-geoff/addresses';

export default function WarbandNotFound(): ReactNode {
  return (
    <DeadEnd
      title="No warband has this link"
      action={
        <ButtonLink href={BUILDER} variant="primary">
          Build a warband
        </ButtonLink>
      }
    >
      The link may have been cut short when it was copied, or made on another copy of Scrutineer. Ask whoever sent it
      for the whole link.
    </DeadEnd>
  );
}
