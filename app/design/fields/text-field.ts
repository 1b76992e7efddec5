import type { UseFormRegisterReturn } from 'react-hook-form';
import { useSession } from '../session/context';

/** Props that hand an input to the form, with its keystrokes undone together. */
export function useTextField(name: 'name' | 'designer' | 'notes'): UseFormRegisterReturn {
  const { form, noteTyping } = useSession();
  return form.register(name, { onChange: () => noteTyping(name) });
}
