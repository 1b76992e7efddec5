/** Exact odds: the chance of each total. */
export type Odds = ReadonlyMap<number, number>;

export function rollOdds(dice: number, sides = 6): Odds {
  let ways = new Map([[0, 1]]);
  for (let die = 0; die < dice; die += 1) {
    const next = new Map<number, number>();
    for (const [total, count] of ways) {
      for (let face = 1; face <= sides; face += 1) next.set(total + face, (next.get(total + face) ?? 0) + count);
    }
    ways = next;
  }
  return new Map([...ways].map(([total, count]) => [total, count / sides ** dice]));
}

export function expectation(odds: Odds, value: (total: number) => number): number {
  return [...odds].reduce((sum, [total, chance]) => sum + chance * value(total), 0);
}

export function chanceOfAtLeast(target: number, dice: number, sides = 6): number {
  return Math.min(
    1,
    expectation(rollOdds(dice, sides), (total) => Number(total >= target)),
  );
}

/** The chance of each number of successes, in independent tries. */
export function successOdds(tries: number, chance: number): Odds {
  let odds = [1];
  for (let done = 0; done < tries; done += 1) {
    odds = [...odds, 0].map((same, count, before) => same * (1 - chance) + (before[count - 1] ?? 0) * chance);
  }
  return new Map(odds.entries());
}

export interface DamageRoll {
  readonly dice: number;
  readonly plus: number;
}

/** "2d+2", "1d", "2 hits" or "18". Null for anything else, such as a mine's two figures. */
export function parseDamage(text: string): DamageRoll | null {
  const [, dice, plus = '0', fixed] = /^(?:(\d+)d([+-]\d+)?|(\d+)(?: hits?)?)$/.exec(text) ?? [];
  if (dice) return { dice: Number(dice), plus: Number(plus) };
  return fixed ? { dice: 0, plus: Number(fixed) } : null;
}
