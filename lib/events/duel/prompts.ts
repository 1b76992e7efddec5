/** What a duel is waiting for, in words, from a reader's view of it. */
import { inchesInWords } from '@/lib/combat/terms';
import { listed } from '@/lib/stats/words';
import type { Moment } from './timing';
import type { DuelView, VehicleView } from './views';

type Shown = DuelView & { readonly finished?: boolean };

export function playerOf({ vehicles }: DuelView, entry: string | null): string | undefined {
  return vehicles.find((vehicle) => vehicle.entry === entry)?.player;
}

export function momentIn(duel: DuelView, { entry, moved }: VehicleView): Moment {
  const movers = duel.order.map((mover) => ({ entry: mover.entry, player: playerOf(duel, mover.entry) ?? '' }));
  const hasBegun = duel.order.some((mover) => mover.entry === entry && mover.begun);
  return { stage: duel.stage, entry, moved: moved || hasBegun, movers };
}

/** Those who must act before anything else can happen, the most pressing first. */
export function awaited({ vehicles, order: [mover], stage }: DuelView): VehicleView[] {
  const rolling = vehicles.filter(({ rolling }) => rolling);
  if (rolling.length > 0) return rolling;
  if (stage === 'setting-up') return vehicles.filter(({ started }) => !started);
  return vehicles.filter(({ entry, ready }) => (mover ? entry === mover.entry : !ready));
}

export function headlineOf(duel: Shown): string {
  if (duel.finished) return 'The event is finished.';
  if (duel.paused) return 'The referee has paused the duel.';
  const waitedFor = awaited(duel);
  const names = listed(waitedFor.map(({ player }) => player));
  const [mover] = duel.order;
  if (waitedFor.length === 0) return 'Waiting for the referee to end the phase.';
  if (waitedFor[0]?.rolling) return `Waiting for ${names} to roll.`;
  if (duel.stage === 'setting-up') return `Waiting for ${names} to set a starting speed.`;
  if (!mover) return `Waiting for ${names} to fire or pass.`;
  return `${names} ${mover.begun ? 'is finishing a move of' : 'moves'} ${inchesInWords(mover.inches)}.`;
}

export interface Prompt {
  readonly text: string;
  /** The duel waits for this player. */
  readonly isDue: boolean;
}

/** With its driver out, a vehicle goes straight on (Classic p. 30), and its counter must still be moved. */
function moveInWords({ inches, begun }: DuelView['order'][number], { sheet, driverOut }: VehicleView): string {
  const far = inchesInWords(inches);
  if (begun) return `Finish your move of ${far}.`;
  return driverOut && !sheet?.motion ? `No driver: move it ${far} straight on.` : `Your move: ${far}.`;
}

export function promptFor(duel: Shown, seat: VehicleView, hasFirer = true): Prompt {
  const { entry, rolling, started, ready } = seat;
  const [first] = duel.order;
  const place = duel.order.findIndex((mover) => mover.entry === entry);
  const inches = inchesInWords(duel.order[place]?.inches ?? 0);
  const mayFire = duel.stage === 'playing' && duel.order.length === 0 && !ready;
  const due =
    (rolling && 'Your roll.') ||
    (!started && 'Set your starting speed.') ||
    (first?.entry === entry && moveInWords(first, seat)) ||
    (mayFire && (hasFirer ? 'Fire now, or pass.' : 'No firing action left. Pass.'));
  if (duel.finished || duel.paused) return { text: headlineOf(duel), isDue: false };
  if (due) return { text: due, isDue: true };
  return { text: headlineOf(duel) + (place > 0 ? ` Your ${inches} is still to come.` : ''), isDue: false };
}

/** Where a vehicle stands in this phase. */
export function doingOf(duel: Shown, { entry, rolling, started, moved, absent, ready }: VehicleView): string {
  if (duel.finished) return '';
  const mover = duel.order.find((each) => each.entry === entry);
  const move = mover ? (mover.begun ? 'moving' : `${inchesInWords(mover.inches)} to move`) : moved && 'has moved';
  const facts = started ? [move, rolling && 'rolling', absent ? 'skipped' : ready && 'passes'] : ['setting up'];
  return facts.filter(Boolean).join(', ');
}
