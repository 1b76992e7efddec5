'use client';

import { Activity, useId, useState, type KeyboardEvent, type ReactNode } from 'react';

export interface Tab {
  readonly name: string;
  readonly count?: number;
  readonly content: ReactNode;
  /** Keeps what was typed in it while another tab is open. */
  readonly kept?: boolean;
}

interface TabsProps {
  label: string;
  tabs: readonly Tab[];
  /** The name of the tab that starts open. */
  first?: string;
}

const KEY_MOVES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs({ label, tabs, first }: TabsProps): ReactNode {
  const id = useId();
  const [open, setOpen] = useState(
    Math.max(
      0,
      tabs.findIndex(({ name }) => name === first),
    ),
  );
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const move = KEY_MOVES[key];
    if (!move) return;
    const next = (open + move + tabs.length) % tabs.length;
    setOpen(next);
    document.getElementById(`${id}-${next}`)?.focus();
  };

  return (
    <>
      <div
        role="tablist"
        aria-label={label}
        onKeyDown={onKeyDown}
        className="bg-panel sticky top-0 z-10 flex shrink-0 gap-x-5 border-b px-4 max-sm:justify-between max-sm:gap-x-3 max-sm:overflow-x-auto max-sm:overflow-y-hidden max-sm:px-3"
      >
        {tabs.map(({ name, count }, index) => (
          <button
            key={name}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === open}
            aria-controls={id}
            tabIndex={index === open ? 0 : -1}
            onClick={() => setOpen(index)}
            className="caption hover:text-ink aria-selected:border-accent aria-selected:text-ink -mb-px flex min-h-11 items-center gap-1.5 border-b-2 border-transparent text-base whitespace-nowrap -outline-offset-2 max-sm:text-sm max-sm:tracking-normal"
          >
            {name}{' '}
            {count ? <span className="bg-ink text-panel rounded-full px-1.5 font-sans text-xs">{count}</span> : null}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" tabIndex={0} aria-labelledby={`${id}-${open}`} className="p-4 -outline-offset-2">
        {tabs.map(
          ({ name, content, kept }, index) =>
            (kept || index === open) && (
              <Activity key={name} mode={index === open ? 'visible' : 'hidden'}>
                {content}
              </Activity>
            ),
        )}
      </div>
    </>
  );
}
