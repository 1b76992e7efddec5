import { memo, type ReactNode } from 'react';

const PATHS = {
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  close: 'm4 4 8 8m0-8-8 8',
  down: 'm4 6 4 4 4-4',
  right: 'm6 4 4 4-4 4',
  up: 'm4 10 4-4 4 4',
  check: 'm3 8.5 3.5 3.5L13 4.5',
  copy: 'M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3',
  undo: 'M5.5 3 2.5 6l3 3M3 6h7a3.5 3.5 0 0 1 0 7H7',
  redo: 'm10.5 3 3 3-3 3M13 6H6a3.5 3.5 0 0 0 0 7h3',
  download: 'M8 2v8M4.5 7 8 10.5 11.5 7M2.5 13.5h11',
} as const;

export type IconName = keyof typeof PATHS;

export const Icon = memo(function Icon({ name, className = '' }: { name: IconName; className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 16 16" className={`size-3.5 shrink-0 ${className}`}>
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth={1.6}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
});
