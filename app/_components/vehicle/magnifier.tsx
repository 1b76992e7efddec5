'use client';

import { useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';

/** The smallest lettering is 9 points, and comes out at 13 pixels. */
const PIXELS_PER_POINT = 1.45;

interface MagnifierProps {
  /** The drawing's width in points. */
  width: number;
  className?: string;
  children: ReactNode;
}

/** On a phone, lets a drawing be as long as it needs, and enlarges it on request. On a wider screen it does nothing. */
export function Magnifier({ width, className = '', children }: MagnifierProps): ReactNode {
  const [enlarged, setEnlarged] = useState(false);
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { current } = pane;
    if (current) current.scrollLeft = (current.scrollWidth - current.clientWidth) / 2;
  }, [enlarged, width]);
  const style = { '--least-width': enlarged ? `${Math.round(width * PIXELS_PER_POINT)}px` : '0px' } as CSSProperties;
  return (
    <div className="relative sm:contents">
      <Button
        size="sm"
        className="absolute top-0 right-0 z-1 sm:hidden print:hidden"
        onClick={() => setEnlarged(!enlarged)}
      >
        {enlarged ? 'Fit to width' : 'Enlarge'}
      </Button>
      <div
        ref={pane}
        role="group"
        aria-label="Diagram"
        tabIndex={enlarged ? 0 : undefined}
        style={style}
        className={`-mx-3 overflow-auto -outline-offset-2 max-sm:*:h-auto! max-sm:*:max-h-none! max-sm:*:min-w-(--least-width) sm:contents ${className}`}
      >
        {children}
      </div>
    </div>
  );
}
