import type { ReactNode } from 'react';
import type { Verdict } from '@/lib/report/report';
import { VERDICT_NAMES } from '@/lib/report/verdict';

export { VERDICT_NAMES };

const COLOURS: Readonly<Record<Verdict, string>> = { legal: 'text-good', illegal: 'text-bad', incomplete: 'text-warn' };

const SIZES = {
  sm: { frame: 'max-w-52 border-2 px-2 py-0.5', word: 'text-base', rules: 'text-[0.6875rem]' },
  md: {
    frame: 'max-w-56 -rotate-2 border-4 border-double px-3 py-1',
    word: 'text-2xl',
    rules: 'mt-1 border-t pt-1 text-xs',
  },
  lg: {
    frame: 'max-w-64 -rotate-3 border-[6px] border-double px-4 py-1.5',
    word: 'text-4xl',
    rules: 'mt-1.5 border-t pt-1.5 text-sm',
  },
} as const;

interface StampProps {
  verdict: Verdict;
  /** The rules and division that the verdict is under. */
  label: string;
  size?: keyof typeof SIZES;
}

export function Stamp({ verdict, label, size = 'md' }: StampProps): ReactNode {
  const { frame, word, rules } = SIZES[size];
  return (
    <span
      data-verdict={verdict}
      className={`font-display inline-flex shrink-0 flex-col rounded-md border-current text-center font-semibold uppercase ${COLOURS[verdict]} ${frame}`}
    >
      <strong className={`leading-none font-semibold tracking-[0.14em] whitespace-nowrap ${word}`}>
        {VERDICT_NAMES[verdict]}
      </strong>{' '}
      <span className={`border-current leading-tight tracking-wide text-balance ${rules}`}>{label}</span>
    </span>
  );
}
