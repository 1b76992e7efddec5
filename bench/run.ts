import { availableParallelism, cpus, loadavg } from 'node:os';
import { arenaDrivers } from './arena-drivers';
import { arenaPage } from './arena-page';
import { builderEdit } from './builder-edit';
import { bundled } from './bundled';
import { checkCommand } from './check-command';
import { duelCommand } from './duel-command';
import { firstLoad } from './first-load';
import { library } from './library';
import { sharedDuel } from './shared-duel';
import { sharedSheet } from './shared-sheet';
import { report, type Benchmark } from './harness';
import { oneHeavyRequest } from './one-heavy-request';
import { pageWeight } from './page-weight';
import { stock } from './stock';
import { workshopPage } from './workshop-page';

const BENCHMARKS: readonly Benchmark[] = [
  bundled('engine'),
  arenaDrivers,
  stock,
  checkCommand,
  duelCommand,
  firstLoad,
  builderEdit,
  pageWeight,
  sharedSheet,
  library,
  sharedDuel,
  oneHeavyRequest,
  bundled('optimizer'),
  workshopPage,
  arenaPage,
];

async function main(wanted: string[]): Promise<void> {
  const names = BENCHMARKS.map(({ name }) => name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${names.join(', ')}.`);

  console.log(
    `Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
  );
  for (const benchmark of BENCHMARKS.filter(({ name }) => wanted.length === 0 || wanted.includes(name))) {
    if (!(await report(benchmark))) process.exitCode = 1;
  }
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
