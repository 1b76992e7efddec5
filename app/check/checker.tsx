import { useDeferredValue, useEffect, useState, type ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import { RulesControl } from '@/app/_components/rules/rules-control';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { addressOf } from '@/app/_offline/edition';
import { keepDraft, type CheckDraft, type OpenedDraft } from './draft';
import { EXAMPLE } from './example';
import { PasteBox } from '@/app/_components/reading/paste-box';

// The reader, the rules and the drawing code arrive only once there is something to check.
const Results = onDemand(async () => (await import('./results')).Results);

/** A self-contained link from any copy of the app, perhaps wrapped by a mail program. */
const PASTED_LINK = /^https?:\/\/[^\s#]+\/s\/?#([\w.\r\n-]+)$/;

function Welcome({ onExample }: { onExample: () => void }): ReactNode {
  return (
    <div className="drafting bg-panel flex flex-col items-center justify-center gap-3 rounded-sm border px-6 py-8 text-center lg:min-h-112">
      <h2 className="text-3xl text-balance">Is it legal? Do its totals add up?</h2>
      <p className="text-muted max-w-md text-sm leading-relaxed normal-nums">
        Paste a vehicle as it came from a magazine, a forum, an e-mail or a spreadsheet, or a whole field of entries at
        once. It is checked in your browser, and sent nowhere unless you share it.
      </p>
      <Button variant="primary" onClick={onExample}>
        Try an example
      </Button>
    </div>
  );
}

export function Checker({ draft: opened, problem }: OpenedDraft): ReactNode {
  const [draft, setDraft] = useState(opened);
  const checked = useDeferredValue(draft);
  const [margin, setMargin] = useState<HTMLElement | null>(null);
  useEffect(() => keepDraft(draft), [draft]);
  const change = (part: Partial<CheckDraft>): void => {
    // From the first edit on, a reload must return to the edit and not to the sheet.
    if (location.search) history.replaceState(null, '', location.pathname);
    setDraft((current) => ({ ...current, ...part }));
  };
  const setText = (text: string): void => {
    const fragment = PASTED_LINK.exec(text.trim())?.[1];
    if (fragment) location.assign(addressOf(`/s#${fragment}`));
    else change({ text });
  };

  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,5fr)_minmax(0,7fr)] lg:gap-6">
      <div className="group flex flex-col gap-2 lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)] print:hidden">
        {problem && draft === opened && <Notice tone="warning">{problem}</Notice>}
        <RulesControl value={draft} onChange={change} />
        <PasteBox
          text={draft.text}
          onChange={setText}
          onFocus={Results.preload}
          className="h-44 lg:h-[58dvh] lg:group-has-[[data-standing]]:h-[22dvh]"
        />
        <div ref={setMargin} className="min-h-0 overflow-y-auto empty:hidden" />
      </div>
      <div aria-busy={checked !== draft} className="min-w-0 space-y-4">
        {checked.text.trim() ? (
          <>
            <p className="text-muted hidden text-sm only:block">Checking…</p>
            <Results draft={checked} onText={setText} margin={margin} />
          </>
        ) : (
          <Welcome onExample={() => setText(EXAMPLE)} />
        )}
      </div>
    </div>
  );
}
