import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { LIBRARY_LIMITS } from '@/lib/library/limits';
import type { LibraryStanding } from '@/lib/server/library/schemas';

const RELATIONS = { newer: 'a newer version', earlier: 'an earlier version', source: 'an original that was copied' };

/** What else a reader of the listing can open. */
export function Reachable({ standing: { reachable, reachesMore } }: { standing: LibraryStanding }): ReactNode {
  if (reachable.length === 0) return <p>It links to no other version.</p>;
  return (
    <div>
      <p>From its page, anyone can also reach:</p>
      <ul aria-label="Linked versions" className="list-disc pl-5">
        {reachable.map(({ relation, name, path }) => (
          <li key={path}>
            <a href={path} target="_blank" rel="noreferrer" className="link">
              <bdi>{name}</bdi>
            </a>
            , {RELATIONS[relation]}
          </li>
        ))}
        {reachesMore && <li>and further versions, to which these link</li>}
      </ul>
    </div>
  );
}

interface PublishFormProps {
  standing: LibraryStanding;
  busy: boolean;
  onPublish: (advice: string) => void;
  onCancel: () => void;
}

export function PublishForm({ standing, busy, onPublish, onCancel }: PublishFormProps): ReactNode {
  const [advice, setAdvice] = useState(standing.listing?.advice ?? '');
  return (
    <div className="space-y-3">
      {!standing.listing && (
        <Notice tone="warning">
          <p className="mb-1">
            <strong className="font-semibold">This design will stop being secret.</strong> Anyone who visits this
            server, your next opponent too, can find it and read its armor, notes and designer. Withdrawing it later
            does not take back what they have copied.
          </p>
          <Reachable standing={standing} />
        </Notice>
      )}
      <label className="block">
        <span className="caption">How to drive it</span>
        <textarea
          autoFocus
          rows={3}
          maxLength={LIBRARY_LIMITS.advice}
          value={advice}
          onChange={({ target }) => setAdvice(target.value)}
          className="control mt-1 block h-auto w-full py-1.5"
        />
      </label>
      <p className="text-muted text-xs">
        A few words are needed, up to {LIBRARY_LIMITS.advice} characters. Its card will say that it is legal under{' '}
        {standing.rulesLabel}.
      </p>
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" size="sm" disabled={busy || !advice.trim()} onClick={() => onPublish(advice)}>
          {standing.listing ? 'Save the advice' : 'Publish for everyone'}
        </Button>
        <Button size="sm" disabled={busy} onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </div>
  );
}
