import type { ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';

export function LinkOffer({ onMake, children }: { onMake: () => void; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
      <Button variant="primary" onClick={onMake}>
        Make a link
      </Button>
      <p className="text-muted grow basis-64 text-sm">{children}</p>
    </div>
  );
}
