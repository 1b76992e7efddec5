'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { Button, type ButtonLook } from './button';

const OUTCOMES = { copied: 'Copied', failed: 'Not copied: select the text instead' } as const;
const OUTCOME_SHOWN_MS = 2500;

/** The way that works over plain HTTP. The field goes beside the button, as a modal dialog makes all else inert. */
function copyBySelection(text: string, button: HTMLElement): boolean {
  const field = document.createElement('textarea');
  field.value = text;
  field.readOnly = true;
  field.className = 'fixed top-0 opacity-0';
  button.after(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  button.focus();
  return copied;
}

async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, button);
  }
}

export function CopyButton({ text, children, ...look }: { text: string; children: ReactNode } & ButtonLook): ReactNode {
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES | null>(null);
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(null), OUTCOME_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  return (
    <Button
      {...look}
      aria-live="polite"
      onClick={async ({ currentTarget }) => setOutcome((await copy(text, currentTarget)) ? 'copied' : 'failed')}
    >
      {outcome ? OUTCOMES[outcome] : children}
    </Button>
  );
}
