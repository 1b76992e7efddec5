/** Keeps one reader's copy of a duel in step with the server. */
import { bearer } from '@/app/events/_client/api';
import { LOG_PAGE, type DuelLog, type DuelNews, type LoggedLine, type SharedDuel } from '@/lib/events/duel/api';
import { callWithin, isFinal, RETRY_MS } from './call';

/** A connection that dies in silence is noticed once these two have passed. */
const WAIT_SECONDS = 8;
const GRACE_MS = 4000;
const TICK_MS = 1000;
/** A tick this late means that the device has slept. */
const SLEPT_MS = 5000;

export interface Following {
  /** Undefined until the server has answered, and null if no duel has been started. */
  readonly duel?: SharedDuel | null;
  readonly lines: readonly LoggedLine[];
  /** Lines up to this revision have not been fetched. */
  readonly missingUpTo: number;
  readonly link: 'catching-up' | 'in-step' | 'lost';
  /** The server's last word, such as that the key is wrong. */
  readonly refusal?: string;
}

export const NOTHING_YET: Following = { lines: [], missingUpTo: 0, link: 'catching-up' };

function isAhead(one: SharedDuel, other: SharedDuel): boolean {
  return one.number === other.number && one.revision > other.revision;
}

export function withNews(held: Following, { duel, lines, undone, fresh }: DuelNews): Following {
  const kept = fresh ? [] : held.lines.filter(({ revision }) => !undone.includes(revision));
  const missesSome = !!duel && duel.revision > LOG_PAGE;
  return {
    // The answer to an action may have overtaken this news.
    duel: !fresh && duel && held.duel && isAhead(held.duel, duel) ? held.duel : duel,
    lines: [...kept, ...lines],
    missingUpTo: fresh ? (missesSome ? (lines[0]?.revision ?? duel.revision + 1) - 1 : 0) : held.missingUpTo,
    link: 'in-step',
  };
}

export class Follower {
  state = NOTHING_YET;
  private cursor = '';
  private run?: AbortController;

  constructor(
    private readonly eventId: string,
    private readonly key?: string,
  ) {}

  private onChange = (): void => undefined;

  private set(change: Partial<Following>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }

  private get<Answer>(path: string, seconds: number, stop?: AbortSignal): Promise<Answer | null> {
    return callWithin(`${this.eventId}/duel/${path}`, { headers: bearer(this.key) }, seconds * 1000 + GRACE_MS, stop);
  }

  private async follow(stop: AbortSignal): Promise<void> {
    while (!stop.aborted) {
      // Out of step, it asks for an answer at once, so as to say so as soon as it is back.
      const wait = this.state.link === 'in-step' ? WAIT_SECONDS : 0;
      const query = new URLSearchParams(this.cursor ? { after: this.cursor, wait: String(wait) } : {});
      try {
        const news = await this.get<DuelNews>(`news?${query}`, WAIT_SECONDS, stop);
        if (stop.aborted) return;
        this.cursor = news?.cursor ?? this.cursor;
        if (news) this.set({ ...withNews(this.state, news), refusal: undefined });
        else if (wait === 0) this.set({ link: 'in-step', refusal: undefined });
      } catch (error) {
        if (stop.aborted) return;
        if (isFinal(error)) return this.set({ link: 'lost', refusal: error.message });
        this.set({ link: 'lost' });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  /** A hidden tab holds no connection, since a browser allows only six to one server. */
  private restart = (): void => {
    this.run?.abort();
    this.run = new AbortController();
    if (this.state.link === 'in-step') this.set({ link: 'catching-up' });
    if (!document.hidden) void this.follow(this.run.signal);
  };

  subscribe = (onChange: () => void): (() => void) => {
    this.onChange = onChange;
    const listening = new AbortController();
    for (const type of ['online', 'offline']) addEventListener(type, this.restart, listening);
    document.addEventListener('visibilitychange', this.restart, listening);
    let lastTick = Date.now();
    const ticks = setInterval(() => {
      if (Date.now() - lastTick > SLEPT_MS) this.restart();
      lastTick = Date.now();
    }, TICK_MS);
    this.restart();
    return () => {
      clearInterval(ticks);
      listening.abort();
      this.run?.abort();
    };
  };

  /** Takes the duel from the answer to an action, unless the news has brought it already. */
  accept = (duel: SharedDuel): void => {
    if (this.state.duel && isAhead(duel, this.state.duel)) this.set({ duel });
  };

  fetchEarlier = async (): Promise<void> => {
    const { missingUpTo } = this.state;
    const since = Math.max(0, missingUpTo - LOG_PAGE);
    const log = await this.get<DuelLog>(`log?since=${since}`, WAIT_SECONDS);
    if (!log || this.state.missingUpTo !== missingUpTo) return;
    const earlier = log.lines.filter(({ revision }) => revision <= missingUpTo);
    this.set({ lines: [...earlier, ...this.state.lines], missingUpTo: since });
  };
}
