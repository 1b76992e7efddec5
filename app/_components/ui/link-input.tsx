import type { ComponentProps, ReactNode } from 'react';

/** A link to be copied by hand, which selects itself. */
export function LinkInput({ className = '', ...input }: ComponentProps<'input'>): ReactNode {
  return <input readOnly onFocus={({ target }) => target.select()} className={`control ${className}`} {...input} />;
}
