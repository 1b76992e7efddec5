import { saveDesign, type SavedDesign } from '@/app/_storage/designs';
import type { Evaluation } from '@/lib/report/evaluate';

export interface SaveState {
  readonly id: string;
  readonly status: 'untouched' | 'saving' | 'saved' | 'failed';
  readonly problem?: string;
  /** Another tab saved this design meanwhile, so this tab went on in a copy. */
  readonly forked: boolean;
  readonly source?: string;
}

/** Writes each edit to the browser's storage, one write at a time, always ending on the latest. */
export class Autosave {
  state: SaveState;

  private readonly listeners = new Set<() => void>();
  private revision: number;
  private writing = false;

  constructor(
    { id, revision, source }: Pick<SavedDesign, 'id' | 'revision' | 'source'>,
    private latest: Evaluation,
  ) {
    this.revision = revision;
    this.state = { id, status: revision > 0 ? 'saved' : 'untouched', forked: false, source };
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  offer(evaluation: Evaluation): void {
    if (evaluation === this.latest) return;
    this.latest = evaluation;
    void this.save();
  }

  save = async (): Promise<void> => {
    if (this.writing) return;
    this.writing = true;
    // A failure stays on show until a write succeeds.
    if (this.state.status !== 'failed') this.update({ status: 'saving' });
    try {
      while ((await this.write()) !== this.latest);
      this.update({ status: 'saved', problem: undefined });
    } catch (error) {
      this.update({ status: 'failed', problem: error instanceof Error ? error.message : String(error) });
    }
    this.writing = false;
  };

  private async write(): Promise<Evaluation> {
    const written = this.latest;
    const { rules, division } = written.ruleset;
    const { id, source } = this.state;
    const saved = await saveDesign({ id, revision: this.revision, design: written.design, rules, division, source });
    this.revision = saved.revision;
    if (saved.id !== id) this.update({ id: saved.id, forked: true });
    return written;
  }

  private update(change: Partial<SaveState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
