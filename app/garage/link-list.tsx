import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { deleteSharedLink } from '@/app/_storage/links';
import type { SharedLink } from '@/lib/garage/shared-link';
import { day } from './day';
import type { GarageActions } from './use-garage';

function LinkRow({ link, actions }: { link: SharedLink; actions: GarageActions }): ReactNode {
  const [step, setStep] = useState<'listed' | 'asking' | 'failed'>('listed');
  const deleteLink = (): Promise<void> =>
    actions.attempt('The link was not deleted.', async () => {
      await deleteSharedLink(link).catch((error: unknown) => {
        setStep('failed');
        throw error;
      });
      return `The link to ${link.name} is deleted, and opens nothing now.`;
    });

  return (
    <li className="flex flex-wrap items-center gap-2 py-2 text-sm first:pt-0 last:pb-0">
      <div className="min-w-0 grow basis-28 wrap-anywhere">
        <a href={link.url} className="link font-medium">
          {link.name}
        </a>
        <p className="text-muted text-xs">Shared {day(link.createdAt)}</p>
      </div>
      <CopyButton text={link.url} size="sm">
        Copy
      </CopyButton>
      <Button
        size="sm"
        aria-expanded={step !== 'listed'}
        onClick={() => setStep(step === 'listed' ? 'asking' : 'listed')}
      >
        {step === 'listed' ? 'Delete link' : 'Keep link'}
      </Button>
      {step !== 'listed' && (
        <div className="bg-sunken flex w-full flex-wrap items-center gap-2 rounded-sm p-2">
          <p className="grow">It will stop opening for everyone. This cannot be undone.</p>
          <Button size="sm" variant="danger" onClick={deleteLink}>
            Delete for good
          </Button>
          {/* A link made on another copy of the app is unknown to this server, and could never leave the list. */}
          {step === 'failed' && (
            <Button size="sm" onClick={() => actions.remove('links', link.id, `The key to ${link.name}`)}>
              Only forget its key
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

export function LinkList({ links, actions }: { links: readonly SharedLink[]; actions: GarageActions }): ReactNode {
  return (
    <ul className="divide-y">
      {links.map((link) => (
        <LinkRow key={link.id} link={link} actions={actions} />
      ))}
    </ul>
  );
}
