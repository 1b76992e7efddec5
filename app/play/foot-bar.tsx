import type { ReactNode } from 'react';

interface FootBarProps<Tab> {
  tabs: readonly Tab[];
  tab: Tab;
  onChange: (tab: Tab) => void;
  children: ReactNode;
}

/** Tells the page the bar's height, so that nothing sticks behind it. */
function publishHeight(bar: HTMLElement | null): (() => void) | undefined {
  if (!bar) return undefined;
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty('--bar', `${bar.offsetHeight}px`));
  observer.observe(bar);
  return () => {
    observer.disconnect();
    style.removeProperty('--bar');
  };
}

/** What stays under the thumb: the steps of the game, and the tabs. */
export function FootBar<Tab extends string>({ tabs, tab, onChange, children }: FootBarProps<Tab>): ReactNode {
  return (
    <div ref={publishHeight} className="bg-panel border-muted/55 sticky bottom-0 z-20 border-t sm:border-x">
      {children}
      <nav aria-label="Live sheet" className="flex px-1">
        {tabs.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === tab}
            onClick={() => {
              onChange(name);
              window.scrollTo(0, 0);
            }}
            className="caption aria-pressed:border-accent aria-pressed:text-ink min-h-12 grow border-b-4 border-transparent text-base -outline-offset-2 max-sm:tracking-normal max-[22rem]:text-sm"
          >
            {name}
          </button>
        ))}
      </nav>
    </div>
  );
}
