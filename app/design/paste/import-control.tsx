import { useEffect, useState, type ReactNode } from 'react';
import { dialogOnDemand } from '@/app/_components/form/on-demand';
import { Button } from '@/app/_components/ui/button';

const Importer = dialogOnDemand(async () => (await import('./importer')).Importer);

/** The Import button, and pasting outside any field. The reader is downloaded when either is first used. */
export function ImportControl({ onAnother }: { onAnother: () => void }): ReactNode {
  const [request, setRequest] = useState<{ text: string; at: number } | null>(null);
  useEffect(() => {
    const onPaste = ({ target, clipboardData, timeStamp }: ClipboardEvent): void => {
      const text = clipboardData?.getData('text/plain');
      const inField = target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=radio])');
      if (text?.trim() && !inField && !document.querySelector('dialog[open]')) setRequest({ text, at: timeStamp });
    };
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, []);

  return (
    <>
      <Button className="min-h-9! max-sm:px-2" onClick={({ timeStamp }) => setRequest({ text: '', at: timeStamp })}>
        Import
      </Button>
      {request && (
        <Importer key={request.at} pasted={request.text} onAnother={onAnother} onClose={() => setRequest(null)} />
      )}
    </>
  );
}
