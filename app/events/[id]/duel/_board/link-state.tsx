import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import type { Sender, Watched } from '../_client/use-duel';

const STATES = {
  'in-step': ['In step', 'text-muted', 'bg-good'],
  'catching-up': ['Catching up…', 'text-warn', 'bg-warn'],
  lost: ['Out of step', 'text-bad', 'bg-bad'],
} as const;

export function LinkState({ link }: Pick<Watched, 'link'>): ReactNode {
  const [words, ink, lamp] = STATES[link];
  return (
    <p
      role="status"
      aria-label="Connection"
      className={`flex shrink-0 items-center gap-1.5 text-xs font-semibold ${ink}`}
    >
      <span className={`size-2 rounded-full ${lamp}`} />
      {words}
    </p>
  );
}

/** Whatever stands between this page and the server's duel. */
export function Troubles({ watched, sender }: { watched: Watched; sender?: Sender }): ReactNode {
  if (watched.refusal) return <Notice tone="error">{watched.refusal}</Notice>;
  if (sender?.stalled)
    return (
      <Notice tone="warning">No answer yet to your last action. It is being sent again, and will count once.</Notice>
    );
  if (watched.link === 'lost')
    return <Notice tone="warning">The server does not answer, so this may be out of date. Still trying.</Notice>;
  return (
    sender?.refusal && (
      <Notice tone="error">
        {sender.refusal}{' '}
        <button type="button" className="link" onClick={sender.dismiss}>
          Dismiss
        </button>
      </Notice>
    )
  );
}
