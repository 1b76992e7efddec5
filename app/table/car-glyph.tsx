import type { ReactNode } from 'react';

/** A small car from above, nose up, centred on the origin of an SVG. */
export function CarGlyph(): ReactNode {
  return (
    <g className="stroke-ink" strokeWidth={1.2}>
      <path d="M-16-18h32v10h-32zM-16 10h32v10h-32z" className="fill-rubber" />
      <rect x={-13} y={-28} width={26} height={56} rx={7} className="fill-bodywork" />
      <path d="M-10-14q10-5 20 0l-2 7h-16zM-8 13h16l1 6q-9 3-18 0z" className="fill-glass" />
    </g>
  );
}

export function BikeGlyph(): ReactNode {
  return (
    <g className="stroke-ink" strokeWidth={1.2} strokeLinecap="round">
      <rect x={-2.5} y={-24} width={5} height={46} rx={2.5} className="fill-rubber" />
      <rect x={-5.5} y={-12} width={11} height={26} rx={5} className="fill-bodywork" />
      <path d="M-11-9 0-13 11-9" fill="none" strokeWidth={2} />
    </g>
  );
}
