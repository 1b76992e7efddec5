import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

const VARIANTS = {
  primary: 'border-accent bg-accent text-on-accent hover:brightness-110',
  plain: 'border-muted/55 bg-panel text-ink hover:border-ink',
  quiet: 'border-transparent text-muted hover:bg-sunken hover:text-ink',
  danger: 'border-bad/60 bg-panel text-bad hover:bg-bad hover:text-on-accent',
} as const;

const SIZES = { sm: 'min-h-8 min-w-8 px-2.5 py-1', md: 'min-h-10 min-w-10 px-4 py-1.5' } as const;

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonClass({ variant = 'plain', size = 'md', className = '' }: ButtonLook = {}): string {
  return `inline-flex items-center justify-center gap-1.5 rounded-sm border text-sm font-medium disabled:pointer-events-none disabled:opacity-45 pointer-coarse:min-h-10 pointer-coarse:min-w-10 print:hidden ${VARIANTS[variant]} ${SIZES[size]} ${className}`;
}

export function Button({ variant, size, className, ...rest }: ButtonLook & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={buttonClass({ variant, size, className })} {...rest} />;
}

/** It does not prefetch, so that a light page never downloads a heavy one unasked. */
export function ButtonLink({ variant, size, className, ...rest }: ButtonLook & ComponentProps<typeof Link>): ReactNode {
  return <Link prefetch={false} className={buttonClass({ variant, size, className })} {...rest} />;
}
