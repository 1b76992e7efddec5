import Link from 'next/link';
import type { ReactNode } from 'react';
import { addressOf, HAS_SERVER } from '@/app/_offline/edition';

const PAGES = [
  { href: '/design', name: 'Design' },
  { href: '/check', name: 'Check' },
  { href: '/arena', name: 'Arena' },
  { href: '/library', name: 'Library' },
  { href: '/garage', name: 'Garage' },
  { href: '/table', name: 'Table' },
  { href: '/events', name: 'Events' },
  { href: '/rules', name: 'Rules' },
] as const;

export function SiteHeader(): ReactNode {
  return (
    <header className="flex items-start gap-x-1 border-b pr-0.5 pl-2 sm:gap-x-6 sm:px-6 print:hidden">
      <Link
        href="/"
        prefetch={false}
        className="font-display flex h-11 shrink-0 items-center gap-2 text-xl font-semibold tracking-widest uppercase"
      >
        <span aria-hidden className="size-6 bg-contain" style={{ backgroundImage: `url(${addressOf('/icon.svg')})` }} />
        {/* On a phone the name gives way to the pages. */}
        <span className="max-sm:sr-only">Scrutineer</span>
      </Link>
      <nav aria-label="Main" className="grid-cols-4 flex-wrap max-[349px]:grid max-sm:grow min-[350px]:flex">
        {PAGES.filter(({ href }) => HAS_SERVER || href !== '/events').map(({ href, name }) => (
          <Link
            key={href}
            href={href}
            prefetch={false}
            className="text-muted hover:text-accent font-display flex h-11 items-center justify-center px-px font-semibold max-[409px]:text-sm max-sm:grow sm:px-1.5 md:px-2 md:text-lg md:tracking-wide lg:px-2.5"
          >
            {name}
          </Link>
        ))}
      </nav>
    </header>
  );
}
