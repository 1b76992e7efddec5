import type { Action } from '@/lib/play/game';
import type { Situation } from '@/lib/combat/state';

export interface PlayProps {
  now: Situation;
  act: (action: Action) => void;
}
