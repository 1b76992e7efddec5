import type { ComponentProps, ReactNode } from 'react';
import { CopyButton } from '@/app/_components/ui/copy-button';
import type { SharedLink } from '@/app/_storage/links';
import { clockTime, day } from '@/app/garage/day';
import { DeleteLink } from './delete-link';
import type { LinkState } from './link-state';

const MOST_CHANGES = 4;

const ABSENCES = {
  deleted: 'Deleted. It opens nothing now.',
  unknown: 'This server does not know it. It may have been made on another.',
  unchecked: 'The server did not say whether it still opens.',
} as const;

export function whenMade({ createdAt }: SharedLink): string {
  return `${day(createdAt)}, ${clockTime(createdAt)}`;
}

function Difference({ state: { link, standing, summary, changes } }: { state: LinkState }): ReactNode {
  if (standing !== 'live') return <p>{ABSENCES[standing]}</p>;
  if (changes === null) return <p>{summary}</p>;
  if (changes.length === 0) return <p>Shows the {link.kind ?? 'design'} as it is now.</p>;
  const list = (some: readonly string[]): ReactNode => (
    <ul className="list-disc pl-5 normal-nums">
      {some.map((change, index) => (
        <li key={index}>{change}</li>
      ))}
    </ul>
  );
  return (
    <div>
      <p>{summary}. Changed since:</p>
      {list(changes.slice(0, MOST_CHANGES))}
      {changes.length > MOST_CHANGES && (
        <details>
          <summary className="py-1 font-medium">And {changes.length - MOST_CHANGES} more</summary>
          {list(changes.slice(MOST_CHANGES))}
        </details>
      )}
    </div>
  );
}

interface LinkRowProps extends Pick<ComponentProps<typeof DeleteLink>, 'onDelete' | 'onForget'> {
  link: SharedLink;
  /** Undefined while the server is being asked. */
  state: LinkState | undefined;
  children?: ReactNode;
}

/** One link in a list: when it was made, and how it differs from what is in hand. */
export function LinkRow({ link, state, children, ...deletion }: LinkRowProps): ReactNode {
  return (
    <li data-link={state?.standing} className="space-y-2 py-3 text-sm wrap-anywhere first:pt-0 last:pb-0">
      <div>
        <a href={link.url} target="_blank" rel="noreferrer" className="link font-medium">
          {link.name}
        </a>
        <p className="text-muted text-xs">
          Made {whenMade(link)}. Ends in {link.id.slice(-4)}
          {state?.published && <strong className="text-ink font-semibold">. Published</strong>}
        </p>
      </div>
      {state ? <Difference state={state} /> : <p className="text-muted">Checking…</p>}
      {state?.standing !== 'deleted' && (
        <div className="flex flex-wrap items-center gap-2">
          <CopyButton text={link.url} size="sm">
            Copy
          </CopyButton>
          <DeleteLink size="sm" {...deletion} />
        </div>
      )}
      {children}
    </li>
  );
}
