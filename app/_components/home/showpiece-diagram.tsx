'use client';

import { lazy, type ReactNode } from 'react';
import { DrawnOnce } from '@/app/_components/ui/drawn-once';
import type { Design } from '@/lib/design/schema';

/** The home page is of use without its picture, so a failed download leaves the frame empty. */
const Diagram = lazy(async () => {
  const loaded = await import('@/app/_components/vehicle/diagram').catch(() => null);
  return { default: loaded?.Diagram ?? ((): ReactNode => null) };
});

export function ShowpieceDiagram({ design }: { design: Design }): ReactNode {
  return (
    <DrawnOnce name="showpiece" className="drafting p-3 empty:h-146">
      <Diagram design={design} className="max-h-140 w-full" />
    </DrawnOnce>
  );
}
