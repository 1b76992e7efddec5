import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import type { EventView } from '@/lib/events/views';

const DAY = { day: 'numeric', month: 'long', year: 'numeric' } as const;

/** An ISO date or time starts with what the event's own calendar and clock show. */
function dayOf(iso: string): string {
  return new Date(iso.slice(0, 10)).toLocaleDateString('en-GB', { ...DAY, timeZone: 'UTC' });
}

function entriesLine({ open, closed, deadline, timeZone, finished }: EventView): string {
  if (finished) return 'The event is finished';
  if (closed || !deadline) return open ? 'Entries are open' : 'Entries are closed';
  const when = `${dayOf(deadline)} at ${deadline.slice(11, 16)} (${timeZone.replaceAll('_', ' ')})`;
  return `Entries ${open ? 'close' : 'closed'} on ${when}`;
}

interface HeadingProps {
  event: EventView;
  caption: string;
  problem: string;
  /** A way to the event's other page. */
  children: ReactNode;
}

export function EventHeading({ event, caption, problem, children }: HeadingProps): ReactNode {
  const { name, date, label, houseChanges } = event;
  return (
    <header className="space-y-2 wrap-anywhere">
      <div className="flex items-center justify-between gap-3">
        <p className="caption">{[caption, date && dayOf(date)].filter(Boolean).join(' · ')}</p>
        {children}
      </div>
      <h1 className="text-3xl leading-none sm:text-5xl">{name}</h1>
      <p className="text-sm">
        <span className="font-medium">{label}.</span> <span className="text-muted">{entriesLine(event)}.</span>
      </p>
      {houseChanges.length > 0 && (
        <ul aria-label="House changes" className="flex flex-wrap gap-1.5 text-sm">
          {houseChanges.map((change) => (
            <li key={change} className="bg-sunken rounded-sm px-2 py-0.5">
              {change}
            </li>
          ))}
        </ul>
      )}
      {problem && <Notice tone="warning">{problem}</Notice>}
    </header>
  );
}
