import type { ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';
import { Button } from '@/app/_components/ui/button';
import type { LinkProblem } from '@/lib/design/link';

const ASK_AGAIN = 'Paste the whole link below, or ask whoever sent it for the stat block.';

const WORDS: Readonly<Record<LinkProblem['cause'], readonly [title: string, advice: string]>> = {
  empty: ['Open a self-contained link', 'Paste one below, from this or any other copy of Scrutineer.'],
  'cut-off': ['This link is cut off', ASK_AGAIN],
  damaged: ['This link is damaged', ASK_AGAIN],
  newer: ['This link needs a newer Scrutineer', 'Update this copy, or ask for the stat block.'],
  'too-large': ['This link is too large', 'Ask whoever sent it for the stat block.'],
};

function openPasted(form: FormData): void {
  const link = String(form.get('link'));
  location.hash = link.slice(link.indexOf('#') + 1);
}

export function BrokenLink({ cause, message }: LinkProblem): ReactNode {
  const [title, advice] = WORDS[cause];
  const paste = (
    <form action={openPasted} className="flex w-full gap-2">
      <input
        name="link"
        required
        autoComplete="off"
        aria-label="The whole link"
        placeholder="Paste the link here"
        className="control min-w-0 grow"
      />
      <Button type="submit" variant="primary">
        Open
      </Button>
    </form>
  );
  return (
    <DeadEnd title={title} action={paste}>
      {message} {advice} {cause !== 'empty' && 'Nothing in your garage was changed.'}
    </DeadEnd>
  );
}
