import type { ComponentProps, ReactNode } from 'react';
import { SELECTS_ON_FOCUS } from './select-on-focus';

/** A link to be copied by hand, which selects itself. */
export function LinkInput({ className = '', ...input }: ComponentProps<'input'>): ReactNode {
  return <input readOnly {...SELECTS_ON_FOCUS} className={`control ${className}`} {...input} />;
}
