import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_components/ui/button';

interface FrameProps {
  title: string;
  lead: string;
  /** The reference's other page. */
  other: { href: string; name: string };
  wide?: boolean;
  children: ReactNode;
}

export function Frame({ title, lead, other, wide, children }: FrameProps): ReactNode {
  return (
    <div className={`mx-auto px-4 py-6 sm:px-6 sm:py-8 ${wide ? 'max-w-400' : 'max-w-4xl xl:max-w-6xl'}`}>
      <header className="mb-4 flex flex-wrap items-end justify-between gap-x-8 gap-y-3">
        <div className="max-w-2xl">
          <h1 className="text-4xl sm:text-5xl">{title}</h1>
          <p className="text-muted mt-2 normal-nums">{lead}</p>
        </div>
        <ButtonLink href={other.href}>{other.name}</ButtonLink>
      </header>
      {children}
    </div>
  );
}
