import { inBatches } from '@/lib/notation/batches';
import { checkReading } from '@/lib/notation/check-text';
import type { Skipped } from '@/lib/notation/read';
import { describeTally, oneLine, writeReply, type VerdictCounts } from '@/lib/report/reply';
import type { Report } from '@/lib/report/report';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';
import { EXIT } from './exit-status';
import { nameOfFile, vehiclesInFile } from './files';
import { print, printable, printableJson, printError } from './terminal';

export interface CheckOptions {
  rules: string;
  division?: number;
  json?: boolean;
}

/** Output in pieces, so that no report is kept once it is printed. */
interface Layout {
  vehicle(report: Report, file: string, index: number): string;
  end(tally: VerdictCounts, count: number, skipped: readonly Skipped[]): string;
}

const JSON_LAYOUT: Layout = {
  vehicle: (report, _file, index) => `${index === 0 ? '{"vehicles":[' : ','}\n${printableJson(report)}`,
  end: (_tally, count, skipped) =>
    `${count === 0 ? '{"vehicles":[' : ''}\n],"skipped":${printableJson(skipped.map(({ text, reason }) => ({ text, reason })))}}\n`,
};

function plainLayout(ruleset: Ruleset, namesFiles: boolean): Layout {
  let lastFile: string | undefined;
  return {
    vehicle(report, file, index) {
      const heading = namesFiles && file !== lastFile ? `== ${nameOfFile(file)} ==\n` : '';
      lastFile = file;
      return printable(`${index === 0 ? '' : '\n'}${heading}${writeReply(report, ruleset)}\n`);
    },
    end(tally, count, skipped) {
      const lines = [
        ...skipped.map(({ reason }) => oneLine(`Skipped: ${reason}`)),
        ...(count > 1 ? [describeTally(tally)] : []),
      ];
      return lines.length > 0 && count > 0 ? printable(`\n${lines.join('\n')}\n`) : '';
    },
  };
}

/** A bad file or stat block is named on standard error, and does not keep the others from being checked. */
async function* reportsOf(
  files: string[],
  ruleset: Ruleset,
  onFailure: () => void,
  onSkipped: (skipped: Skipped) => void,
): AsyncGenerator<[Report[], string]> {
  for (const file of files) {
    const fail = (error: unknown): void => {
      printError(error, nameOfFile(file));
      onFailure();
    };
    try {
      for (const batch of inBatches(await vehiclesInFile(file, ruleset, { onRefused: fail, onSkipped }))) {
        yield [batch.map((vehicle) => checkReading(vehicle, ruleset)), file];
      }
    } catch (error) {
      fail(error);
    }
  }
}

/** Prints a verdict for each vehicle, and gives the exit status. */
export async function check(files: string[], { rules, division, json }: CheckOptions): Promise<number> {
  const ruleset = resolveRuleset({ rules, division });
  const layout = json ? JSON_LAYOUT : plainLayout(ruleset, files.length > 1);
  const tally: VerdictCounts = { legal: 0, illegal: 0, incomplete: 0 };
  let [count, failed, heard] = [0, false, true];
  const skipped: Skipped[] = [];

  for await (const [reports, file] of reportsOf(
    files,
    ruleset,
    () => (failed = true),
    (one) => skipped.push(one),
  )) {
    for (const { verdict } of reports) tally[verdict] += 1;
    heard = await print(reports.map((report) => layout.vehicle(report, file, count++)).join(''));
    if (!heard) break;
  }
  if (heard && count + skipped.length > 0) await print(layout.end(tally, count, skipped));

  if (failed) return EXIT.failed;
  return tally.legal === count && skipped.length === 0 ? EXIT.ok : EXIT.notLegal;
}
