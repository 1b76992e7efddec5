import type { Design } from '@/lib/design/schema';

export interface ToolProps {
  /** Makes this the design, as one step that Undo takes back, and says what was done. */
  onApply: (design: Design, done: string) => void;
}
