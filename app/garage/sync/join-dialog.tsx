import { useEffect, useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { useAction } from '@/app/_components/ui/use-action';
import { join, lookAt } from '@/app/_storage/sync/actions';
import { readMembership } from '@/app/_storage/sync/membership';
import { countsOf } from '@/lib/garage/restore';
import type { Holdings } from '@/lib/garage/shelves';
import { secretIn } from '@/lib/garage/sync/secret';

interface JoinProps {
  holdings: Holdings;
  onClose: () => void;
}

/** It always asks, since joining a stranger's link would hand them this browser's keys. */
function Invitation({ secret, holdings, onClose }: JoinProps & { secret: string }): ReactNode {
  const [[own, membership]] = useState(() => [countsOf(holdings), readMembership()] as const);
  const [{ found, problem }, setLook] = useState<{ found?: Holdings; problem?: string }>({});
  const { busy, run, failure } = useAction();
  const inUse = membership?.ended ? undefined : membership?.secret;
  useEffect(() => {
    if (found || problem) return;
    lookAt(secret).then(
      (held) => setLook({ found: held }),
      ({ message }: Error) => setLook({ problem: message }),
    );
  }, [secret, found, problem]);

  if (problem) {
    return (
      <Notice tone="error">
        {problem}{' '}
        <button type="button" className="link" onClick={() => setLook({})}>
          Try again
        </button>
      </Notice>
    );
  }
  if (!found) return <p className="text-muted">Opening…</p>;
  if (inUse === secret) {
    return (
      <>
        <p>This browser has that garage already.</p>
        <Button variant="primary" onClick={onClose}>
          Go to the garage
        </Button>
      </>
    );
  }
  return (
    <>
      <p className="font-semibold">That garage has {countsOf(found) || 'nothing in it'}.</p>
      <p>
        {own && `What this browser has (${own}) is added to it. `}
        Join only if the link is your own: anyone who has it can read and change all that you keep here, now and later.
      </p>
      {inUse && <Notice tone="warning">This browser will stop saving under the link that it has now.</Notice>}
      <Button variant="primary" disabled={busy} onClick={() => run(() => join(secret).then(onClose))}>
        Use this garage here
      </Button>
      {failure}
    </>
  );
}

/** Without a link it asks for one, as an installed app has no address bar. */
export function JoinDialog({ link, ...props }: JoinProps & { link?: string }): ReactNode {
  const [text, setText] = useState(link ?? '');
  const secret = secretIn(text);
  return (
    <Dialog title="Open your garage" onClose={props.onClose}>
      <div className="space-y-3 text-sm">
        {!(link && secretIn(link)) && (
          <label className="block space-y-1">
            <span className="block font-medium">Paste your secret link</span>
            <input
              data-focus
              autoComplete="off"
              autoCapitalize="off"
              spellCheck={false}
              value={text}
              onChange={({ target }) => setText(target.value)}
              className="control w-full"
            />
          </label>
        )}
        {secret && <Invitation key={secret} secret={secret} {...props} />}
        {!secret && text.trim() && (
          <Notice tone="error">That is not a whole secret link. One ends in “#secret=” and 32 characters.</Notice>
        )}
      </div>
    </Dialog>
  );
}
