import { createContext, use } from 'react';
import type { Autosave } from './session/autosave';

/** For what is kept beside a design, under its id in the garage. */
export const AutosaveContext = createContext<Autosave | null>(null);

export function useAutosaver(): Autosave {
  const autosave = use(AutosaveContext);
  if (!autosave) throw new Error('This component belongs inside the builder.');
  return autosave;
}
