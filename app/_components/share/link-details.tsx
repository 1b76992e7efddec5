import type { ReactNode } from 'react';
import { buttonClass } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { LinkInput } from '@/app/_components/ui/link-input';
import { Notice } from '@/app/_components/ui/notice';
import { QrCode } from '@/app/_components/ui/qr-code';
import { isKeyKept } from '@/app/_storage/links';
import { reachOf } from '@/lib/sheet/reach';
import { listed } from '@/lib/stats/words';
import { DeleteLink } from './delete-link';
import { whenMade } from './link-row';
import type { LinkState } from './link-state';
import { LocalAdvice } from './local-advice';

const RELATIVES = { source: 'the original', earlier: 'an earlier version', newer: 'the version that it points to' };

/** The link to what is in hand. */
export function LinkDetails({ state, onDelete }: { state: LinkState; onDelete: () => Promise<void> }): ReactNode {
  const { link, related } = state;
  const reach = reachOf(link.url);
  return (
    <section aria-label="Current link" className="space-y-3">
      <div className="flex flex-col items-center gap-4 sm:flex-row sm:items-start">
        <div className="w-full min-w-0 space-y-3">
          <LinkInput autoFocus aria-label="Link" value={link.url} className="w-full" />
          <div className="flex flex-wrap gap-2">
            <CopyButton text={link.url} variant="primary">
              Copy link
            </CopyButton>
            <a href={link.url} target="_blank" rel="noreferrer" className={buttonClass()}>
              Open
            </a>
            <DeleteLink onDelete={onDelete} />
          </div>
          <p className="text-muted text-sm">
            Made {whenMade(link)}. Anyone with the link sees{' '}
            {link.kind ? 'the roster as it is now' : 'the whole design as it is now, with its armor and notes'}
            {related.length > 0 && `, and can open ${listed(related.map(({ relation }) => RELATIVES[relation]))}`}.
            Later edits do not change it.
          </p>
        </div>
        <QrCode text={link.url} />
      </div>
      {!isKeyKept(link) && (
        <Notice tone="warning">
          This browser cannot store the link’s key, so you can delete the link only here, before you leave this page.
        </Notice>
      )}
      {reach !== 'anyone' && <LocalAdvice reach={reach} link={link} />}
    </section>
  );
}
