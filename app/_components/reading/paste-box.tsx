import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { openFile } from './open-file';

const MOST_MEGABYTES = 10;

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

/** A box for stat blocks, tables or design JSON: typed, pasted, dropped or chosen as a file. */
export function PasteBox({ text, onChange, onFocus, className }: PasteBoxProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  const change = (next: string): void => {
    setProblem('');
    onChange(next);
  };
  // The browser's own undo knows nothing of a text that a button or a file has replaced.
  const [replaced, setReplaced] = useState<{ text: string; by: string } | null>(null);
  const replace = (by: string): void => {
    setReplaced(text && text !== by ? { text, by } : null);
    change(by);
  };
  const open = (files: File[]): void => {
    if (files.length === 0) return;
    Promise.all(files.map((file) => openFile(file, MOST_MEGABYTES))).then(
      (texts) => replace(texts.join('\n\n')),
      ({ message }: Error) => setProblem(message),
    );
  };
  const hovering = useDroppedFiles(open);

  return (
    <div className="space-y-2">
      <textarea
        data-focus
        aria-label="Stat block"
        placeholder="Paste stat blocks, a table or design JSON here."
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        value={text}
        onChange={({ target }) => change(target.value)}
        onFocus={onFocus}
        className={`control block w-full p-3! leading-relaxed normal-nums ${hovering ? 'outline-accent outline-2 outline-dashed' : ''} ${className}`}
      />
      <div className="flex flex-wrap items-center gap-2">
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
        {replaced?.by === text && (
          <Button size="sm" variant="quiet" onClick={() => change(replaced.text)}>
            Bring my text back
          </Button>
        )}
        <Button size="sm" variant="quiet" className="ml-auto" disabled={!text} onClick={() => replace('')}>
          Clear
        </Button>
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
    </div>
  );
}
