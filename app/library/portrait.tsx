import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import type { Design } from '@/lib/design/schema';

const Diagram = onDemand(async () => (await import('@/app/_components/vehicle/diagram')).Diagram);

/** A card's diagram, drawn when it comes near the screen. The card's text says the same. */
export const Portrait = memo(function Portrait({ design }: { design: Design }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  useEffect(() => {
    if (near || !frame.current) return;
    const observer = new IntersectionObserver((seen) => setNear(seen.some((each) => each.isIntersecting)), {
      rootMargin: '400px',
    });
    observer.observe(frame.current);
    return () => observer.disconnect();
  }, [near]);
  return (
    <div ref={frame} aria-hidden className="drafting flex min-h-48 w-28 shrink-0 items-center border-r p-1 sm:w-36">
      {near && <Diagram design={design} className="h-46 w-full" />}
    </div>
  );
});
