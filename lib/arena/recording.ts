/** One duel, phase by phase, to be watched. */
import CRC32 from 'crc-32';
import type { CounterKind } from '@/lib/catalog';
import { PHASES, type LiveSheet } from '@/lib/combat/state';
import { inWords } from '@/lib/combat/words';
import type { Fighter, Watcher } from './field';
import type { Box, Point } from './geometry';
import { fightRun, type Match } from './match';
import type { Ending } from './record';

/** Vehicles are named by their places in the order given. */
export interface Frame {
  /** The first frame, which shows the start, has phase 0. */
  readonly turn: number;
  readonly phase: number;
  readonly vehicles: readonly { readonly box: Box; readonly sheet: LiveSheet; readonly out: boolean }[];
  readonly markers: readonly { readonly kind: CounterKind; readonly box: Box }[];
  readonly shots: readonly { readonly by: number; readonly from: Point; readonly to: Point; readonly hits: boolean }[];
  /** What is `routine`, such as a safe bend, can be left out of a short log. */
  readonly log: readonly { readonly vehicle: number; readonly text: string; readonly routine: boolean }[];
}

export interface Recording {
  readonly frames: readonly Frame[];
  readonly winner: number | null;
  readonly endings: readonly (Ending | undefined)[];
  /** Of every move and point of damage, and of no wording. It differs if another version plays the duel differently. */
  readonly digest: string;
}

const ROUTINE: readonly string[] = ['risk', 'turn', 'speed', 'start', 'dropped', 'passed-out'];

export function recordRun(match: Match, run: number): Recording {
  const seatOf = ({ index }: Fighter): number => match.seats[index] ?? 0;
  const frames: Frame[] = [];
  let shots: Frame['shots'][number][] = [];
  let log: Frame['log'][number][] = [];
  let digest = 0;
  const watcher: Watcher = {
    event(fighter, event) {
      const text = inWords(fighter.vehicle, event);
      const routine = fighter.out || ROUTINE.includes(event.type) || (event.type === 'control' && event.kept);
      if (text) log.push({ vehicle: seatOf(fighter), text, routine });
    },
    shot: (fighter, _, from, { box: { x, y } }, hits) => shots.push({ by: seatOf(fighter), from, to: { x, y }, hits }),
    phaseEnds({ fighters, markers, clock }) {
      const vehicles = fighters
        .toSorted((a, b) => seatOf(a) - seatOf(b))
        .map(({ box, sheet, out }) => ({ box, sheet: structuredClone(sheet), out }));
      digest = CRC32.str(
        JSON.stringify(vehicles.map(({ box, sheet }) => [box.x, box.y, box.heading, sheet.speed, sheet.damage])),
        digest,
      );
      const [turn, phase] = clock === 0 ? [1, 0] : [Math.ceil(clock / PHASES), ((clock - 1) % PHASES) + 1];
      frames.push({
        turn,
        phase,
        vehicles,
        markers: markers.map(({ counter, box }) => ({ kind: counter.kind, box })),
        shots,
        log,
      });
      [shots, log] = [[], []];
    },
  };
  const { winner, fighters } = fightRun(match, run, watcher);
  return { frames, winner, endings: fighters.map(({ record }) => record.end), digest: (digest >>> 0).toString(16) };
}
