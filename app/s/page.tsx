import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { LinkOpener } from './link-opener';

export const metadata: Metadata = {
  title: 'Self-contained link',
  description: 'A Car Wars vehicle, carried whole in its link.',
  robots: { index: false, follow: false },
};

export default function LinkPage(): ReactNode {
  return (
    <>
      <noscript>
        <p className="p-6">The design is inside this link, and unpacking it needs JavaScript.</p>
      </noscript>
      <LinkOpener />
    </>
  );
}
