import type { ReactNode } from 'react';

export function Opening(): ReactNode {
  return (
    <p role="status" className="text-muted min-h-dvh py-8 text-sm">
      Opening the builder…<noscript> It needs JavaScript.</noscript>
    </p>
  );
}
