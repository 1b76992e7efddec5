/** Something costly, which is made when work needs it and let go once no work has used it for a while. */
export class WhileNeeded<Thing> {
  private thing: Thing | undefined;
  private users = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly make: () => Thing,
    private readonly letGo: (thing: Thing) => void,
    private readonly idleMs: number,
  ) {}

  async use<Result>(work: (thing: Thing) => Promise<Result>): Promise<Result> {
    const thing = (this.thing ??= this.make());
    clearTimeout(this.timer);
    this.users += 1;
    try {
      return await work(thing);
    } finally {
      this.users -= 1;
      if (this.users === 0) this.timer = setTimeout(() => this.end(thing), this.idleMs).unref();
    }
  }

  private end(thing: Thing): void {
    this.thing = undefined;
    this.letGo(thing);
  }
}
