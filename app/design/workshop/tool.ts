import { keepUnchanged } from '@/lib/design/keep-unchanged';
import type { Design } from '@/lib/design/schema';

export interface ToolProps {
  /** Makes this the design, as one step that Undo takes back, and says what was done. */
  onApply: (design: Design, done: string) => void;
}

export function isSameDesign(one: Design, other: Design): boolean {
  return keepUnchanged(one, other) === one;
}
