/** The form's context changes with every edit, so only these leaves read it. */
import type { ComponentProps, ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { LIMITS } from '@/lib/design/limits';
import type { Design } from '@/lib/design/schema';

export function NameField({ at, ...input }: { at: 'name' | 'designer' } & ComponentProps<'input'>): ReactNode {
  const { register } = useFormContext<Design>();
  return <input maxLength={LIMITS.name} {...input} {...register(at)} />;
}

export function NotesField(textarea: ComponentProps<'textarea'>): ReactNode {
  const { register } = useFormContext<Design>();
  return <textarea maxLength={LIMITS.notes} {...textarea} {...register('notes')} />;
}
