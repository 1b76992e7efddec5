import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { decodeText } from '@/lib/notation/decode';

const MOST_MEGABYTES = 10;

async function textOf(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`${file.name} is over the limit of ${MOST_MEGABYTES} MB.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be opened.`);
  });
  const text = decodeText(new Uint8Array(bytes));
  if (text.includes('\0') || text.startsWith('%PDF')) {
    throw new Error(`${file.name} is not a text file. Open it, copy the stat block, and paste that here.`);
  }
  if (!text.trim()) throw new Error(`${file.name} is empty.`);
  return text;
}

/** Takes files dropped anywhere, as one that missed the box would replace the page. Says whether one is hovering. */
function useDroppedFiles(onFiles: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setHovering(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return hovering;
}

interface PasteBoxProps {
  text: string;
  onChange: (text: string) => void;
  onFocus?: () => void;
  /** The height of the box. */
  className: string;
}

/** A box for stat blocks or design JSON: typed, pasted, dropped or chosen as a file. */
export function PasteBox({ text, onChange, onFocus, className }: PasteBoxProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  const change = (next: string): void => {
    setProblem('');
    onChange(next);
  };
  const open = (files: File[]): void => {
    if (files.length === 0) return;
    Promise.all(files.map(textOf)).then(
      (texts) => change(texts.join('\n\n')),
      ({ message }: Error) => setProblem(message),
    );
  };
  const hovering = useDroppedFiles(open);

  return (
    <div className="space-y-2">
      <textarea
        data-focus
        aria-label="Stat block"
        placeholder="Paste a stat block or design JSON here."
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        value={text}
        onChange={({ target }) => change(target.value)}
        onFocus={onFocus}
        className={`control block w-full p-3! leading-relaxed normal-nums ${hovering ? 'outline-accent outline-2 outline-dashed' : ''} ${className}`}
      />
      <div className="flex items-center gap-2">
        <input
          ref={chooser}
          hidden
          multiple
          type="file"
          onChange={({ target }) => {
            open([...(target.files ?? [])]);
            // The same file may be chosen again once it has been corrected.
            target.value = '';
          }}
        />
        <Button size="sm" onClick={() => chooser.current?.click()}>
          Choose a file
        </Button>
        <span className="text-muted text-sm pointer-coarse:hidden">or drop one here</span>
        <Button size="sm" variant="quiet" className="ml-auto" disabled={!text} onClick={() => change('')}>
          Clear
        </Button>
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
    </div>
  );
}
