import type { ArenaId } from '@/lib/arena/arenas';
import { ignoredEquipment } from '@/lib/arena/ignored';
import { contestRefusal, VEHICLES } from '@/lib/arena/match';
import { standingOf } from '@/lib/arena/tally';
import { vehicleOf } from '@/lib/combat/vehicle';
import { checkReading } from '@/lib/notation/check-text';
import type { Skipped } from '@/lib/notation/read';
import { doubtLines, oneLine } from '@/lib/report/reply';
import type { Report } from '@/lib/report/report';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';
import { availableParallelism } from 'node:os';
import { illegalLines, progressOn, resultLines, type DuelResult } from './duel-output';
import { fightInThreads } from './duel-threads';
import { EXIT } from './exit-status';
import { nameOfFile, vehiclesInFile } from './files';
import { print, printable, printableJson, printError } from './terminal';

export interface DuelOptions {
  runs: number;
  seed: number;
  rules: string;
  arena: ArenaId;
  workers?: number;
  json?: boolean;
}

interface Entries {
  readonly reports: Report[];
  readonly skipped: Skipped[];
}

async function entriesIn(files: string[], ruleset: Ruleset): Promise<Entries> {
  const { reports, skipped }: Entries = { reports: [], skipped: [] };
  for (const file of files) {
    try {
      for (const vehicle of await vehiclesInFile(file, ruleset, { onSkipped: (one) => skipped.push(one) })) {
        if (reports.push(checkReading(vehicle, ruleset)) > VEHICLES.most)
          throw new Error(`A duel takes ${VEHICLES.fewest} to ${VEHICLES.most} vehicles, and this makes more.`);
      }
    } catch (error) {
      throw new Error(`${nameOfFile(file)}: ${(error as Error).message}`);
    }
  }
  return { reports, skipped };
}

function misreadLines({ reports, skipped }: Entries): string[] {
  return [
    ...reports.flatMap((report) => (report.design.doubts?.length ? [`${report.name}:`, ...doubtLines(report)] : [])),
    ...skipped.map(({ reason }) => `Skipped: ${reason}`),
  ].map(oneLine);
}

/** Fights the duels, prints what they came to, and gives the exit status. */
export async function duel(files: string[], options: DuelOptions): Promise<number> {
  const { runs, seed, arena, workers = availableParallelism(), json } = options;
  const ruleset = resolveRuleset({ rules: options.rules });
  const entries = await entriesIn(files, ruleset);
  const misread = misreadLines(entries);
  if (misread.length > 0) {
    printError('No duel was fought, as the result would leave out what was not understood.');
    console.error(printable(misread.join('\n')));
    return EXIT.notLegal;
  }

  const { reports } = entries;
  const contest = { designs: reports.map(({ design }) => design), rules: ruleset.rules, arena, seed };
  const refusal = contestRefusal(contest);
  if (refusal) throw new Error(oneLine(refusal));

  const progress = progressOn(process.stderr, runs);
  progress.show(0);
  const standing = standingOf(await fightInThreads(contest, runs, workers, progress.show).finally(progress.wipe));
  const vehicles = reports.map(({ name, design, verdict, findings }, seat) => ({
    name,
    wins: standing.vehicles[seat]?.wins ?? 0,
    interval: standing.vehicles[seat]?.interval ?? ([0, 1] as const),
    ignored: ignoredEquipment(vehicleOf(design, ruleset)),
    verdict,
    errors: findings.flatMap(({ severity, message }) => (severity === 'error' ? message : [])),
  }));
  const { draws, leaders } = standing;
  const result: DuelResult = { runs, seed, draws, vehicles, leaders, arena, rules: ruleset.rules };

  if (json) for (const line of illegalLines(result)) console.error(printable(line));
  await print(`${json ? printableJson(result) : printable(resultLines(result, ruleset.label).join('\n'))}\n`);
  return EXIT.ok;
}
