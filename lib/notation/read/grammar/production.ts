import { Cursor } from '../cursor';
import type {
  Draft,
  FittingDraft,
  MountDraft,
  PersonDraft,
  PlantDraft,
  Span,
  UnitDraft,
  WeaponDraft,
  WrittenSide,
} from '../draft';

export type Subject =
  PersonDraft | WeaponDraft | MountDraft | PlantDraft | { type: 'tank' } | { type: 'fitting'; fitting: FittingDraft };

/** What the reader knows at a point in the text. */
export interface State {
  readonly draft: Draft;
  unit: UnitDraft;
  /** What the clause is about, and so what "w/" adds to. A comma ends it. */
  subject?: Subject;
  /** All that the clause is about, where that is several. The subject is the last of them. */
  together?: readonly Subject[];
  /** The mount, or pair of mounts, whose contents this clause lists. */
  openMounts?: MountDraft[];
  /** The side in a heading such as "Left:", which holds for the weapons up to the next semicolon or full stop. */
  openSide?: WrittenSide;
  /** A heading that holds for several clauses. */
  section?: 'armor' | 'gear';
  /** Open brackets. */
  depth: number;
}

/** Records a phrase in the draft, once it has been chosen as the longest reading at its position. */
export type Action = (span: Span) => void;

/** Reads one kind of phrase at the cursor. It changes nothing but the cursor until its action is run. */
export type Production = (cursor: Cursor, state: State) => Action | undefined | false;

export const IGNORE: Action = () => undefined;

/** The most groups that one phrase can mean. It keeps what a phrase adds small, and so the whole read linear. */
export const MOST_MEANT = 24;

export function speakOf(state: State, subjects: readonly Subject[], span: Span): void {
  if (subjects.length > MOST_MEANT) return void state.draft.unread.push(span);
  state.together = subjects;
  state.subject = subjects.at(-1);
  if (state.section === 'armor') state.section = undefined;
}

/** A subject, with any others that the clause speaks of along with it. */
export function alongWith<One extends Subject>({ together }: State, subject: One): One[] {
  return together?.at(-1) === subject ? (together as One[]) : [subject];
}
