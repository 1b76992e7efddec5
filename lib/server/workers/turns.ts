interface Waiting {
  readonly client: string;
  start(): void;
}

/** Shares a few places among clients. A free one goes to the client that was served least lately. */
export class Turns {
  private readonly waiting: Waiting[] = [];
  private readonly running: string[] = [];
  /** When each client that has work here last got a place. */
  private readonly served = new Map<string, number>();
  private clock = 0;

  constructor(
    private readonly places: number,
    private readonly placesForOne = places,
  ) {}

  /** Runs the work in its turn. If the signal comes first, the work is dropped and this rejects. */
  async take<Result>(client: string, signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
    signal?.throwIfAborted();
    await new Promise<void>((resolve, reject) => {
      const leave = (): void => {
        this.waiting.splice(this.waiting.indexOf(entry), 1);
        this.forgetIfGone(client);
        reject(signal?.reason);
      };
      const entry: Waiting = {
        client,
        start() {
          signal?.removeEventListener('abort', leave);
          resolve();
        },
      };
      signal?.addEventListener('abort', leave, { once: true });
      this.waiting.push(entry);
      this.fillPlace();
    });
    try {
      return await work();
    } finally {
      this.running.splice(this.running.indexOf(client), 1);
      this.forgetIfGone(client);
      this.fillPlace();
    }
  }

  private fillPlace(): void {
    if (this.running.length >= this.places) return;
    const lastServed = ({ client }: Waiting): number => this.served.get(client) ?? 0;
    const [next] = this.waiting
      .filter(({ client }) => this.running.filter((other) => other === client).length < this.placesForOne)
      .sort((a, b) => lastServed(a) - lastServed(b));
    if (!next) return;
    this.waiting.splice(this.waiting.indexOf(next), 1);
    this.running.push(next.client);
    this.served.set(next.client, (this.clock += 1));
    next.start();
  }

  private forgetIfGone(client: string): void {
    const isHere = this.running.includes(client) || this.waiting.some((other) => other.client === client);
    if (!isHere) this.served.delete(client);
  }
}
