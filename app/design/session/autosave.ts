import { newDesignId, saveDesign, type SavedDesign } from '@/app/_storage/designs';
import type { Evaluation } from '@/lib/report/evaluate';
import { stepsOf, type History } from './history';

export interface SaveState {
  readonly id: string;
  readonly status: 'untouched' | 'saving' | 'saved' | 'failed';
  readonly problem?: string;
  /** Another tab saved this design meanwhile, so this tab went on in a copy. */
  readonly forked: boolean;
  /** It was in the garage, and another tab or device has taken it out. It then counts as untouched. */
  readonly deleted?: boolean;
  readonly source?: string;
}

/** One design in the garage. */
interface Slot {
  id: string;
  revision: number;
  source?: string;
  forked?: boolean;
}

/** Writes each edit to the browser's storage, one write at a time, always ending on the latest. */
export class Autosave {
  state: SaveState;
  /** The last state in which no write was under way. */
  settled: SaveState;

  private readonly listeners = new Set<() => void>();
  /** Undo can step back across an import, and each step is saved to the design that it belongs to. */
  private readonly slots = new WeakMap<Evaluation, Slot>();
  private readonly unsaved = new Map<Slot, Evaluation>();
  private readonly stored: Evaluation | undefined;
  private slot: Slot;
  private latest: Evaluation;
  private writing = false;

  constructor({ id, revision, source }: Pick<SavedDesign, 'id' | 'revision' | 'source'>, history: History<Evaluation>) {
    this.slot = { id, revision, source };
    this.latest = history.present;
    this.stored = revision > 0 ? history.present : undefined;
    for (const step of stepsOf(history)) this.slots.set(step, this.slot);
    this.state = this.settled = { id, status: revision > 0 ? 'saved' : 'untouched', forked: false, source };
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Whether a step of the history is this garage entry's, and not that of one imported or varied from. */
  owns = (step: Evaluation): boolean => this.slots.get(step) === this.slot;

  /** This entry as the garage had it when the page opened it. */
  get opened(): Evaluation | undefined {
    return this.stored && this.owns(this.stored) ? this.stored : undefined;
  }

  /** What comes next is another vehicle, so the one saved so far stays in the garage as it is. */
  startAnother = (): void => {
    if (this.state.status === 'untouched' && !this.state.deleted) this.slot.source = undefined;
    else this.slot = { id: newDesignId(), revision: 0 };
  };

  noteKept = (isKept: boolean): void => {
    const { status } = this.state;
    if (status === (isKept ? 'untouched' : 'saved'))
      this.update({ status: isKept ? 'saved' : 'untouched', deleted: !isKept });
  };

  offer(evaluation: Evaluation): void {
    if (evaluation === this.latest) return;
    this.latest = evaluation;
    this.slot = this.slots.get(evaluation) ?? this.slot;
    this.slots.set(evaluation, this.slot);
    void this.save();
  }

  save = async (): Promise<void> => {
    this.unsaved.set(this.slot, this.latest);
    if (this.writing) return;
    this.writing = true;
    // A failure stays on show until a write succeeds.
    if (this.state.status !== 'failed') this.update({ status: 'saving', deleted: false });
    // The totals do not wait for the storage.
    await new Promise((resume) => setTimeout(resume));
    try {
      for (let [next] = this.unsaved; next; [next] = this.unsaved) await this.write(...next);
      this.update({ status: 'saved', problem: undefined });
    } catch (error) {
      this.update({ status: 'failed', problem: error instanceof Error ? error.message : String(error) });
    }
    this.writing = false;
  };

  private async write(slot: Slot, written: Evaluation): Promise<void> {
    const { rules, division } = written.ruleset;
    const { forked, ...entry } = slot;
    const { id, revision } = await saveDesign({ ...entry, design: written.design, rules, division });
    Object.assign(slot, { id, revision, forked: forked || id !== slot.id });
    if (this.unsaved.get(slot) === written) this.unsaved.delete(slot);
    if (id !== entry.id) this.update({});
  }

  private update(change: Partial<SaveState>): void {
    const { id, source, forked = false } = this.slot;
    this.state = { ...this.state, id, source, forked, ...change };
    if (this.state.status !== 'saving') this.settled = this.state;
    for (const listener of this.listeners) listener();
  }
}
