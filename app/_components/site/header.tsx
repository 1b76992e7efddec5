import Link from 'next/link';
import type { ReactNode } from 'react';

const PAGES = [
  { href: '/design', name: 'Design' },
  { href: '/check', name: 'Check' },
  { href: '/rules', name: 'Rules' },
] as const;

export function SiteHeader(): ReactNode {
  return (
    <header className="flex flex-wrap items-center gap-x-6 border-b px-4 sm:px-6 print:hidden">
      <Link
        href="/"
        prefetch={false}
        className="font-display flex h-11 items-center gap-2 text-xl font-semibold tracking-widest uppercase"
      >
        <span aria-hidden className="size-6 bg-[url(/icon.svg)] bg-contain" />
        Scrutineer
      </Link>
      <nav aria-label="Main" className="flex flex-wrap">
        {PAGES.map(({ href, name }) => (
          <Link
            key={href}
            href={href}
            prefetch={false}
            className="text-muted hover:text-accent flex h-11 items-center px-2.5 text-sm font-medium"
          >
            {name}
          </Link>
        ))}
      </nav>
    </header>
  );
}
