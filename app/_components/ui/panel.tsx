import type { ComponentProps, ReactNode } from 'react';

interface PanelProps extends Omit<ComponentProps<'section'>, 'title'> {
  title: ReactNode;
  /** Shown across from the title: a total, or a button. */
  aside?: ReactNode;
}

/** One titled box of the inspection form. */
export function Panel({ title, aside, children, className = '', ...rest }: PanelProps): ReactNode {
  return (
    <section
      aria-label={typeof title === 'string' ? title : undefined}
      className={`bg-panel min-w-0 rounded-sm border ${className}`}
      {...rest}
    >
      <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-4 gap-y-1 border-b px-3 py-1.5 sm:px-4">
        <h2 className="text-lg tracking-wider uppercase">{title}</h2>
        {aside && <div className="text-muted flex flex-wrap items-center gap-2 text-sm">{aside}</div>}
      </div>
      <div className="p-3 sm:p-4">{children}</div>
    </section>
  );
}
