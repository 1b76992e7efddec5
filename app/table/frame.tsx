import type { ReactNode } from 'react';
import { addressOf } from '@/app/_offline/edition';

interface FrameProps {
  title: string;
  lead?: string;
  /** The page above this one. */
  back?: { href: string; name: string } | null;
  credit?: string;
  children: ReactNode;
}

const TABLE_AIDS = { href: '/table', name: 'Table aids' };

export function Frame({ title, lead, back = TABLE_AIDS, credit, children }: FrameProps): ReactNode {
  return (
    <div className="mx-auto max-w-5xl space-y-4 px-3 py-4 sm:px-6 sm:py-6">
      <header>
        {back && (
          <a href={addressOf(back.href)} className="caption hover:text-accent -mt-2 inline-block py-2 print:hidden">
            <span aria-hidden>‹ </span>
            {back.name}
          </a>
        )}
        <h1 className="text-3xl wrap-anywhere sm:text-4xl">{title}</h1>
        {lead && <p className="text-muted mt-1 max-w-2xl text-sm normal-nums">{lead}</p>}
      </header>
      {children}
      {credit && <p className="text-muted text-xs leading-relaxed normal-nums">{credit}</p>}
    </div>
  );
}

/** Panels in one column on a phone, and in two on a laptop. */
export function Grid({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid gap-4 md:grid-cols-2">{children}</div>;
}
