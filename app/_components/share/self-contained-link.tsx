import { useMemo, type ReactNode } from 'react';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { LinkInput } from '@/app/_components/ui/link-input';
import { Notice } from '@/app/_components/ui/notice';
import { addressOf, HAS_SERVER } from '@/app/_offline/edition';
import { encodeLink, linkPath } from '@/lib/design/link';
import type { Evaluation } from '@/lib/report/evaluate';
import { reachOf } from '@/lib/sheet/reach';
import { number } from '@/lib/stats/format';

const LONGEST_SAFE = 2000;

/** `base` is any address on the copy of the app that the link should open. */
export function SelfContainedLink({ evaluation, base }: { evaluation: Evaluation; base: string }): ReactNode {
  const fragment = useMemo(() => {
    const { design, ruleset } = evaluation;
    return encodeLink({ design, rules: ruleset.rules, division: ruleset.division });
  }, [evaluation]);
  const url = new URL(addressOf(linkPath(fragment)), base).href;
  return (
    <div className={HAS_SERVER ? 'space-y-2 border-t pt-3' : 'space-y-2'}>
      <h3 className="caption">Self-contained link</h3>
      <div className="flex flex-wrap gap-2">
        <LinkInput aria-label="Self-contained address" value={url} className="min-w-0 grow basis-48" />
        <CopyButton text={url}>Copy self-contained link</CopyButton>
      </div>
      <p className="text-muted text-sm">
        The whole design travels in the link itself, so once it is sent you cannot take it back.
        {reachOf(url) !== 'anyone' && ' A friend elsewhere can paste it into Check, on any Scrutineer site.'}
      </p>
      {url.length > LONGEST_SAFE && (
        <Notice tone="warning">
          This link is {number(url.length)} characters long. Some chats and mail programs cut off anything over{' '}
          {number(LONGEST_SAFE)}, and then it will not open. {HAS_SERVER ? 'The short link above' : 'The text below'} is
          safer.
        </Notice>
      )}
    </div>
  );
}
