export interface Measurement {
  readonly name: string;
  /** Milliseconds, unless given. */
  readonly unit?: string;
  /** One for each run. */
  readonly samples: readonly number[];
  /** What the median should stay under. */
  readonly target?: number;
}

/** To join `npm run bench`, export one of these and list it in run.ts. */
export interface Benchmark {
  readonly name: string;
  run(): AsyncIterable<Measurement> | Iterable<Measurement>;
}

export function time(work: () => void, runs: number): number[] {
  return Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
}

const NAME_WIDTH = 64;

function row(name: string, cells: readonly string[]): string {
  return name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(8)).join('');
}

/** Prints a table of the benchmark's measurements, and says whether each met its target. */
export async function report(benchmark: Benchmark): Promise<boolean> {
  let allMet = true;
  console.log(`\n${row(benchmark.name, ['runs', 'best', 'median', 'worst', 'target'])}`);
  for await (const { name, unit = 'ms', samples, target } of benchmark.run()) {
    const sorted = samples.toSorted((a, b) => a - b);
    const median = sorted[Math.floor(sorted.length / 2)] ?? NaN;
    const met = target === undefined || median < target;
    const figures = [samples.length, Math.min(...samples), median, Math.max(...samples), target];
    const cells = figures.map((figure) => figure?.toFixed(Number.isInteger(figure) || figure >= 100 ? 0 : 1) ?? '');
    console.log(row(`  ${name}${unit && ` (${unit})`}`, cells) + (met ? '' : '  MISSED'));
    allMet &&= met;
  }
  return allMet;
}
