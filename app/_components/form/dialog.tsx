'use client';

import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from './icon-button';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** The content lays out and scrolls by itself. */
  bare?: boolean;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps focus, and hands it back. Mark a first field `data-focus`. */
export function Dialog({ title, onClose, bare = false, wide = false, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-focus]')?.focus();
    return () => dialog?.close();
  }, []);

  return createPortal(
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
      onMouseDown={({ target, currentTarget }) => target === currentTarget && onClose()}
      className={`bg-panel text-ink border-muted/55 mx-auto mt-3 max-h-[calc(100dvh-1.5rem)] w-[calc(100%-1rem)] ${wide ? 'max-w-6xl' : 'max-w-2xl'} flex-col overflow-hidden rounded-md border shadow-2xl backdrop:bg-black/40 open:flex sm:mt-[9dvh] sm:max-h-[82dvh]`}
    >
      <div className="flex items-center justify-between gap-3 border-b py-1.5 pr-2 pl-4">
        <h2 id={titleId} className="text-lg tracking-wider uppercase">
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      {bare ? (
        children
      ) : (
        <div tabIndex={0} className="overflow-y-auto overscroll-contain p-4 -outline-offset-2">
          {children}
        </div>
      )}
    </dialog>,
    document.body,
  );
}
