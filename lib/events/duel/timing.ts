/** When a deed may be done. */
import type { Deed } from '@/lib/combat/actions';
import type { DuelState } from './state';

/** The phase as it stands for one vehicle. */
export interface Moment {
  readonly stage: DuelState['stage'];
  readonly entry: string;
  /** It has made its move, or has begun it. */
  readonly moved: boolean;
  /** Who has yet to move, in order. */
  readonly movers: readonly { readonly entry: string; readonly player: string }[];
}

export function notPlaying({ stage }: Pick<Moment, 'stage'>): string | undefined {
  if (stage === 'setting-up') return 'Not everyone has set a starting speed yet.';
  if (stage !== 'playing') return 'The phase is ending. It waits for someone’s roll.';
}

export function notTheirMove({ entry, moved, movers }: Moment): string | undefined {
  if (!movers.some((mover) => mover.entry === entry))
    return moved ? 'It has moved in this phase.' : 'It does not move in this phase.';
  if (movers[0]?.entry !== entry) return `${movers[0]?.player} moves first.`;
}

/** Classic p. 25. */
function notTimeToFire({ movers: [mover] }: Moment): string | undefined {
  if (mover) return `Fire comes after movement, and ${mover.player} has yet to move.`;
}

/** Our reading: speed may change until the vehicle's own move, so that no one loses the chance to a quicker tap. */
export function untimely(moment: Moment, deed: Deed): string | undefined {
  if (deed.type === 'start' || deed.type === 'surface') return;
  const isSpeedChange = deed.type === 'speed' || (deed.type === 'maneuver' && deed.maneuver.kind === 'brake');
  if (isSpeedChange)
    return notPlaying(moment) ?? (moment.moved ? 'Speed changes before the move. Wait for the next phase.' : undefined);
  if (deed.type === 'maneuver' || deed.type === 'recover') return notPlaying(moment) ?? notTheirMove(moment);
  return notPlaying(moment) ?? (['shoot', 'fire', 'fire-link'].includes(deed.type) ? notTimeToFire(moment) : undefined);
}
