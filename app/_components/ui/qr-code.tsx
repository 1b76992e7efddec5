import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** A line along each run of dark modules in a row. The border ends the last run. */
function strokesOf(row: readonly boolean[], y: number): string {
  return row.map((dark, x) => (dark && !row[x - 1] ? `M${x} ${y}.5H${row.indexOf(false, x)}` : '')).join('');
}

/** Black on white in every theme, as not all cameras read it reversed. */
export function QrCode({ text, className = 'size-36' }: { text: string; className?: string }): ReactNode {
  const { data, size } = encode(text, { ecc: 'M', border: 3 });
  return (
    <svg
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`shrink-0 rounded-sm ${className}`}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={data.map(strokesOf).join('')} stroke="#000" />
    </svg>
  );
}
