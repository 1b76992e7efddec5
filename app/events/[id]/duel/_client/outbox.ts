/** Sends actions one at a time and in order, each until the server has answered it. They outlast a reload. */
import { bearer } from '@/app/events/_client/api';
import { readDraft, writeDraft } from '@/app/events/_client/draft';
import type { ActionAnswer, ActionRequest, SharedDuel, UndoRequest } from '@/lib/events/duel/api';
import { callWithin, isFinal, RETRY_MS } from './call';

const PATIENCE_MS = 8000;
/** A quicker answer needs no word. */
const SLOW_MS = 1500;

export type OutboxLetter = { to: 'actions'; body: ActionRequest } | { to: 'undo'; body: UndoRequest };

export interface Sending {
  /** The answer is overdue, so nothing more should be built on it. */
  readonly stalled: boolean;
  /** Why the last one was not done. */
  readonly refusal?: string;
}

export const NOTHING_SENT: Sending = { stalled: false };

const gistOf = ({ body }: OutboxLetter): string => JSON.stringify({ ...body, key: null });

/** Marking points is done by tapping again and again. Any other repeat is an impatient thumb. */
function isMeantToRepeat({ body }: OutboxLetter): boolean {
  return 'action' in body && body.action.type === 'deed' && body.action.deed.type === 'mark';
}

export class Outbox {
  state = NOTHING_SENT;
  private letters: OutboxLetter[] = [];
  private isOpen = false;
  private isSending = false;

  constructor(
    private readonly eventId: string,
    private readonly holder: { readonly name: string; readonly key: string },
    private readonly onAnswer: (duel: SharedDuel) => void,
  ) {}

  private onChange = (): void => undefined;

  private get draftName(): string {
    return `duel:${this.eventId}:${this.holder.name}`;
  }

  private set(state: Sending): void {
    this.state = state;
    this.onChange();
  }

  private keep(letters: OutboxLetter[]): void {
    this.letters = letters;
    writeDraft(this.draftName, { letters });
  }

  private async deliver({ to, body }: OutboxLetter): Promise<void> {
    const headers = { ...bearer(this.holder.key), 'Content-Type': 'application/json' };
    const init = { method: 'POST', headers, body: JSON.stringify(body) };
    const slow = setTimeout(() => this.set({ stalled: true }), SLOW_MS);
    try {
      const answer = await callWithin<ActionAnswer | SharedDuel>(`${this.eventId}/duel/${to}`, init, PATIENCE_MS);
      if (answer) this.onAnswer('duel' in answer ? answer.duel : answer);
    } finally {
      clearTimeout(slow);
    }
  }

  private async sendAll(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    while (this.isOpen && this.letters[0]) {
      try {
        await this.deliver(this.letters[0]);
        this.keep(this.letters.slice(1));
        this.set(NOTHING_SENT);
      } catch (error) {
        if (isFinal(error)) {
          const others = this.letters.length > 1 ? ' What you did after it was not sent.' : '';
          this.keep([]);
          this.set({ stalled: false, refusal: `Your last action was refused: “${error.message}”${others}` });
        } else {
          this.set({ stalled: true });
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
      }
    }
    this.isSending = false;
  }

  subscribe = (onChange: () => void): (() => void) => {
    this.onChange = onChange;
    this.isOpen = true;
    this.letters = readDraft<{ letters: OutboxLetter[] }>(this.draftName).letters ?? this.letters;
    void this.sendAll();
    return () => void (this.isOpen = false);
  };

  post = (letter: OutboxLetter): void => {
    if (!isMeantToRepeat(letter) && this.letters.some((other) => gistOf(other) === gistOf(letter))) return;
    this.keep([...this.letters, letter]);
    this.set({ stalled: this.state.stalled });
    void this.sendAll();
  };

  dismiss = (): void => this.set({ stalled: this.state.stalled });
}
