import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** Black on white in every theme, as not all cameras read it reversed. */
export function QrCode({ text, className = 'size-36' }: { text: string; className?: string }): ReactNode {
  const { data, size } = encode(text, { ecc: 'M', border: 3 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`shrink-0 rounded-sm ${className}`}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={modules} fill="#000" />
    </svg>
  );
}
