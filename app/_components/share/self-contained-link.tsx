import { useMemo, type ReactNode } from 'react';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { encodeLink, linkPath } from '@/lib/design/link';
import type { Shareable } from './create-link';
import { reachOf } from '@/lib/sheet/reach';

/** `base` is any address on the copy of the app that the link should open. */
export function SelfContainedLink({ evaluation, base }: Shareable & { base: string }): ReactNode {
  const fragment = useMemo(() => {
    const { design, ruleset } = evaluation;
    return encodeLink({ design, rules: ruleset.rules, division: ruleset.division });
  }, [evaluation]);
  const url = new URL(linkPath(fragment), base).href;
  return (
    <div className="space-y-2 border-t pt-3">
      <h3 className="caption">Self-contained link</h3>
      <div className="flex flex-wrap gap-2">
        <input
          readOnly
          aria-label="Self-contained address"
          value={url}
          onFocus={({ target }) => target.select()}
          className="control min-w-0 grow basis-48"
        />
        <CopyButton text={url}>Copy self-contained link</CopyButton>
      </div>
      <p className="text-muted text-sm">
        The whole design is in the link itself, so it needs no database and cannot be deleted. It leads to no other
        version.
        {reachOf(url) !== 'anyone' && ' Someone elsewhere can paste it into the page /s of any copy of Scrutineer.'}
      </p>
    </div>
  );
}
