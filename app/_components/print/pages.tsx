import type { ReactNode } from 'react';

interface PagesProps {
  /** Each page from `pageMarkup`, which escapes all text. */
  pages: readonly string[];
  className?: string;
}

export function Pages({ pages, className = '' }: PagesProps): ReactNode {
  return pages.map((markup, index) => (
    <div
      key={index}
      className={`font-display font-semibold ${className}`}
      dangerouslySetInnerHTML={{ __html: markup }}
    />
  ));
}

/** Hidden on screen. In print it takes the place of everything else on the page: see globals.css. */
export function OnPaper({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      {/* The sheet has margins of its own. Firefox forgets a named page after the second. */}
      <style>{'@page { margin: 0; }'}</style>
      <div data-print-only>{children}</div>
    </>
  );
}

export function PrintOnly({ pages }: PagesProps): ReactNode {
  return (
    <OnPaper>
      <Pages pages={pages} />
    </OnPaper>
  );
}
