'use client';

import { lazy, type ReactNode } from 'react';
import { DrawnOnce } from '@/app/_components/ui/drawn-once';
import type { Design } from '@/lib/design/schema';

const Diagram = lazy(async () => ({ default: (await import('@/app/_components/vehicle/diagram')).Diagram }));

export function ShowpieceDiagram({ design }: { design: Design }): ReactNode {
  return (
    <DrawnOnce className="drafting p-3 empty:h-146">
      <Diagram design={design} className="max-h-140 w-full" />
    </DrawnOnce>
  );
}
