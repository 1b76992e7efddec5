import type { ComponentProps, ReactNode } from 'react';
import { LIMITS } from '@/lib/design/limits';
import { useSession } from '../session/context';

export function NameField({ at, ...input }: { at: 'name' | 'designer' } & ComponentProps<'input'>): ReactNode {
  const { register } = useSession().form;
  return <input maxLength={LIMITS.name} {...input} {...register(at)} />;
}

export function NotesField(textarea: ComponentProps<'textarea'>): ReactNode {
  const { register } = useSession().form;
  return <textarea maxLength={LIMITS.notes} {...textarea} {...register('notes')} />;
}
