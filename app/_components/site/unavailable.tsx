import type { ReactNode } from 'react';
import { buttonClass } from '@/app/_components/ui/button';
import { DeadEnd } from './dead-end';

/** For a page whose contents are in a database that is not answering. */
export function Unavailable({ path }: { path: string }): ReactNode {
  const retry = (
    <a href={path} className={buttonClass({ variant: 'primary' })}>
      Try again
    </a>
  );
  return (
    <DeadEnd title="Try again in a moment" action={retry}>
      The server cannot reach its database just now. That is no fault of your link, so keep it. The builder and your
      garage work as usual.
    </DeadEnd>
  );
}
