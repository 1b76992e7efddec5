/** What the event routes give. */
import type { Report } from '@/lib/report/report';
import type { ExteriorUnit } from '@/lib/sheet/exterior/exterior';
import type { Excuse } from './faults';
import type { Basis, Happening, EventSettings } from './fields';
import type { Scoreboard } from './scoring/scoreboard';

export interface PublicEntry {
  readonly id: string;
  readonly player: string;
  /** Only once the referee has revealed it. It has no units for an entrant on foot. */
  readonly exterior?: { readonly units: readonly ExteriorUnit[] };
}

export interface FullEntry extends PublicEntry {
  readonly revision: number;
  readonly firepower: Basis;
  readonly onFoot: boolean;
  readonly status: 'accepted' | 'admitted' | 'failed';
  readonly objections: readonly string[];
  /** The objections that no admission covers. */
  readonly outstanding: readonly string[];
  readonly note: string | null;
  readonly excused: readonly Excuse[];
  /** The stat block as it was sent, for an entry made from one. */
  readonly text: string | null;
  /** Of its counters, as six hex digits. */
  readonly colour: string;
  readonly report: Report | null;
  readonly enteredAt: string;
}

export interface EventView extends EventSettings {
  readonly id: string;
  readonly url: string;
  readonly revision: number;
  readonly logRevision: number;
  /** The rules and division, as on a stamp. */
  readonly label: string;
  readonly houseChanges: readonly string[];
  /** Whether players may enter, replace and withdraw. */
  readonly open: boolean;
  /** The referee has finished it, and its results are fixed. */
  readonly finished: boolean;
  /** The ids of the entries in its duel, or null if none has been started. */
  readonly inDuel: readonly string[] | null;
  readonly entries: readonly PublicEntry[];
  /** The ids of the entries that the log names or that are in the duel. They cannot be replaced by their players, or removed. */
  readonly inPlay: readonly string[];
  readonly scoreboard: Scoreboard;
}

export interface RefereeView extends EventView {
  readonly entries: readonly FullEntry[];
  /** The lines of the log that stand. */
  readonly happenings: readonly Happening[];
}

export const STATUS_NAMES: Readonly<Record<FullEntry['status'], string>> = {
  accepted: 'Accepted',
  admitted: 'Admitted by the referee',
  failed: 'Fails inspection',
};
