import type { ReactNode } from 'react';

export type Tone = 'error' | 'warning' | 'info';

const ICONS: Readonly<Record<Tone, { name: string; colour: string; d: string }>> = {
  error: {
    name: 'Error',
    colour: 'text-bad',
    d: 'M5.2 1h5.6L15 5.2v5.6L10.8 15H5.2L1 10.8V5.2zM5.5 5.5l5 5m0-5-5 5',
  },
  warning: { name: 'Warning', colour: 'text-warn', d: 'M8 1.5 15 14H1zM8 6v4m0 1v1.5' },
  info: { name: 'Note', colour: 'text-muted', d: 'M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1zM8 7v5m0-8v1.5' },
};

/** Each tone has its own shape and name, so that colour never speaks alone. */
export function ToneIcon({ tone }: { tone: Tone }): ReactNode {
  const { name, colour, d } = ICONS[tone];
  return (
    <svg role="img" aria-label={name} viewBox="0 0 16 16" className={`mt-0.5 size-4 shrink-0 ${colour}`}>
      <path d={d} fill="none" stroke="currentColor" strokeWidth={1.5} strokeLinejoin="round" />
    </svg>
  );
}
