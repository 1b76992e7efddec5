import { memo, type ReactNode } from 'react';
import type { Design } from '@/lib/design/schema';
import { Diagram } from './diagram';

/** The small diagram of a card, whose text says the same. */
export const Thumbnail = memo(function Thumbnail({ design }: { design: Design }): ReactNode {
  return (
    <div aria-hidden className="drafting flex shrink-0 items-center border-r p-1">
      <Diagram design={design} className="h-44 w-32" />
    </div>
  );
});
