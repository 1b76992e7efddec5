import type { ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';
import { ButtonLink } from '@/app/_components/ui/button';

export default function NoSuchEvent(): ReactNode {
  const action = (
    <ButtonLink href="/events" variant="primary">
      See your events
    </ButtonLink>
  );
  return (
    <DeadEnd title="No such event" action={action}>
      Check that the link is complete, or ask the referee to send it again.
    </DeadEnd>
  );
}
