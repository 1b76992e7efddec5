import type { Action } from '@/lib/play/actions';
import type { Situation } from '@/lib/play/state';

export interface PlayProps {
  now: Situation;
  act: (action: Action) => void;
}
