import type { ReactNode } from 'react';
import { pageMarkup } from '@/lib/sheet/page/markup';
import type { Page } from '@/lib/sheet/page/page';

/** Each page as SVG. `pageMarkup` escapes all text. */
export function Pages({ pages, className = '' }: { pages: readonly Page[]; className?: string }): ReactNode {
  return pages.map((page, index) => (
    <div
      key={index}
      className={`font-display font-semibold ${className}`}
      dangerouslySetInnerHTML={{ __html: pageMarkup(page) }}
    />
  ));
}

/** Hidden on screen. In print it takes the place of everything else on the page: see globals.css. */
export function PrintOnly({ pages }: { pages: readonly Page[] }): ReactNode {
  return (
    <div data-print-only>
      <Pages pages={pages} />
    </div>
  );
}
