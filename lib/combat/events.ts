/** What happens in a fight, as data. `words.ts` words it, the arena draws and counts it, and a shared duel sifts it. */
import type { CounterKind, Facing } from '@/lib/catalog';
import type { Hit } from './actions';
import type { CrashResult, CrashTable } from './crash-tables';
import type { Impact } from './impact';
import type { Surface } from './tables';
import type { Term } from './terms';
import type { Component } from './vehicle';

/** A weapon, as an event names it. */
export interface GunLabel {
  readonly key: string;
  readonly name: string;
  readonly place: string;
}

type DrivingEvent =
  | { type: 'start'; speed: number; reflexes: number; status: number }
  | { type: 'turn'; turn: number; status: number; slowedTo?: number }
  | { type: 'speed'; speed: number }
  | { type: 'slowed'; speed: number }
  | { type: 'surface'; surface: Surface }
  | { type: 'lean-out' }
  | { type: 'risk'; name: string; difficulty: number; changes: readonly Term[]; status: number }
  /** With no `rolled`, no roll could have kept control. */
  | { type: 'control'; kept: boolean; rolled?: number; needs?: number }
  /** `under` is a worse result that is already under way, and stands instead. */
  | { type: 'crash'; table: CrashTable; rolled: number; modifier: number; result: CrashResult; under?: string }
  | { type: 'skid-on'; inches: number }
  | { type: 't-stop'; shed: number }
  | { type: 'bootlegger-ends'; speed: number }
  | { type: 'spin'; ends: boolean }
  | { type: 'vault'; inches: number }
  | { type: 'tumble'; onto: Facing }
  | { type: 'overturned'; lying: Facing }
  | { type: 'rough-ground'; rolled: number };

type DamageEvent =
  | { type: 'hit'; hit: Hit; place: string }
  | { type: 'damage'; part: Component; points: number; left: number; amongMany: boolean }
  | { type: 'mended'; part: Component; left: number }
  | { type: 'stopped'; part: Component; points: number }
  | { type: 'halved'; by: 'reflective armor' | 'the safety seat' | 'the roll cage'; points: number }
  | { type: 'passed-out'; points: number }
  | { type: 'tires-worn'; tires: number; points: number }
  | { type: 'torn-off'; part: Component }
  | { type: 'powerless' }
  | { type: 'crippled' }
  | { type: 'fire-risk' }
  | { type: 'flame'; modifier: number; duration: number }
  | { type: 'no-fire' }
  | { type: 'burning'; unit: number; burning: boolean }
  | { type: 'scorched' }
  | { type: 'exploded' };

type AttackEvent =
  | { type: 'fired'; gun: GunLabel; left: number | null }
  | { type: 'dropped'; gun: GunLabel; counter: string }
  | { type: 'automatic'; gun: GunLabel; on: boolean }
  | { type: 'blowback'; side: Facing }
  | { type: 'unaimed'; gun: GunLabel }
  /** With no `rolled`, no roll could have hit. */
  | { type: 'miss'; gun: GunLabel; needs: number; rolled?: number }
  | {
      type: 'strike';
      gun: GunLabel;
      needs: number;
      rolled: number;
      blow: Pick<Hit, 'damage' | 'kind' | 'strips' | 'fire'>;
    }
  /** From this vehicle's point of view. */
  | { type: 'collision'; impact: Impact; given: number; taken: number }
  | { type: 'wall'; speed: number; given: number; taken: number; breaks: boolean }
  | { type: 'crossed'; counter: CounterKind; harmful: boolean };

export type CombatEvent = Readonly<DrivingEvent | DamageEvent | AttackEvent>;
