import type { ReactNode } from 'react';

interface BrowserProps {
  label: string;
  placeholder: string;
  query: string;
  onQuery: (query: string) => void;
  /** How much there is, or how much was found. */
  tally: string;
  contents: readonly { id: string; title: string; count: number }[];
  children: ReactNode;
}

/** A search box and a list of contents beside a long page. The page is whole without the search, which needs scripts. */
export function Browser({ label, placeholder, query, onQuery, tally, contents, children }: BrowserProps): ReactNode {
  return (
    <>
      <search className="bg-ground sticky top-0 z-10 -mx-1 flex items-center gap-3 border-b px-1 py-2 noscript:hidden print:hidden">
        <input
          type="search"
          aria-label={label}
          placeholder={placeholder}
          value={query}
          onChange={({ target }) => {
            onQuery(target.value);
            // What is left after a search may end above the place that was being read.
            if (target.getBoundingClientRect().top < 20) scrollTo(0, 0);
          }}
          className="control max-w-xl grow"
        />
        <p role="status" className="text-muted shrink-0 text-sm">
          {tally}
        </p>
      </search>
      <div className="mt-4 grid grid-cols-1 items-start gap-x-8 gap-y-5 xl:grid-cols-[13rem_1fr]">
        <nav
          aria-label="Contents"
          className="flex gap-1.5 text-sm max-xl:overflow-x-auto max-xl:p-1 md:flex-wrap xl:sticky xl:top-18 xl:block print:hidden"
        >
          {contents.map(({ id, title, count }) => (
            <a
              key={id}
              href={`#${id}`}
              className="hover:text-accent flex shrink-0 justify-between gap-2 rounded-sm py-1.5 max-xl:border max-xl:px-2.5"
            >
              {title} <span className="text-muted">{count}</span>
            </a>
          ))}
        </nav>
        <div className="min-w-0 space-y-8">
          {contents.length > 0 ? (
            children
          ) : (
            <p className="text-muted wrap-anywhere">Nothing matches “{query}”. Try fewer or shorter words.</p>
          )}
        </div>
      </div>
    </>
  );
}

export function Chapter({
  id,
  title,
  intro,
  children,
}: Record<'id' | 'title' | 'intro', string> & { children: ReactNode }): ReactNode {
  return (
    <section id={id} aria-label={title} className="scroll-mt-18">
      <h2 className="text-2xl tracking-wider uppercase">{title}</h2>
      <p className="text-muted mt-1 mb-3 max-w-3xl text-sm normal-nums">{intro}</p>
      {children}
    </section>
  );
}
