import type { ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';
import { HAS_SERVER, withoutServer } from '@/app/_offline/edition';

export default function NotFound(): ReactNode {
  return (
    <DeadEnd title="There is no page here">
      Check the address for a missing or mistyped part.
      {!HAS_SERVER && ` ${withoutServer('Short links and events need')}`}
    </DeadEnd>
  );
}
