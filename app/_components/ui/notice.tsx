import type { ComponentProps, ReactNode } from 'react';
import { ToneIcon, type Tone } from './tone-icon';

const TONES: Readonly<Record<Tone, string>> = {
  error: 'border-bad/50 bg-bad/8',
  warning: 'border-warn/50 bg-warn/8',
  info: 'bg-sunken',
};

export function Notice({ tone, children, className = '', ...rest }: { tone: Tone } & ComponentProps<'div'>): ReactNode {
  return (
    <div
      role={tone === 'error' ? 'alert' : 'status'}
      className={`flex gap-2.5 rounded-sm border px-3 py-2.5 text-sm ${TONES[tone]} ${className}`}
      {...rest}
    >
      <ToneIcon tone={tone} />
      <div className="min-w-0 grow wrap-anywhere">{children}</div>
    </div>
  );
}
