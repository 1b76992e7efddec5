import type { ComponentProps, ReactNode } from 'react';

const VARIANTS = {
  primary: 'border-accent bg-accent text-on-accent enabled:hover:brightness-110',
  plain: 'border-muted/55 bg-panel text-ink enabled:hover:border-ink',
  danger: 'border-bad/60 bg-panel text-bad enabled:hover:border-bad',
} as const;

interface BigButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof VARIANTS;
  /** A second, smaller line: what it costs, or why it is disabled. */
  detail?: ReactNode;
}

/** A target for a thumb. It stays readable when disabled, and `aria-pressed` marks it as chosen. */
export function BigButton({ variant = 'plain', detail, children, className = '', ...rest }: BigButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`disabled:border-line disabled:bg-sunken disabled:text-muted aria-pressed:border-ink aria-pressed:bg-ink aria-pressed:text-panel inline-flex min-h-12 min-w-12 touch-manipulation flex-col items-center justify-center rounded-sm border px-3 py-1.5 text-center leading-tight font-semibold enabled:active:translate-y-px ${VARIANTS[variant]} ${className}`}
      {...rest}
    >
      <span>{children}</span> {detail && <span className="mt-0.5 text-xs font-normal">{detail}</span>}
    </button>
  );
}
