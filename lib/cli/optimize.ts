import { checkDesign } from '@/lib/notation/check';
import { checkReading } from '@/lib/notation/check-text';
import { oneLine, doubtLines } from '@/lib/report/reply';
import type { Report } from '@/lib/report/report';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';
import { dollars } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { changesBetween, describePerformance } from '@/lib/workshop/changes';
import { BEST_FEW } from '@/lib/workshop/choices';
import { optimize } from '@/lib/workshop/optimize';
import { relaxations } from '@/lib/workshop/relax';
import { EXIT } from './exit-status';
import { nameOfFile, vehiclesInFile } from './files';
import { print, printable, printableJson, printError } from './terminal';

export interface OptimizeOptions {
  rules: string;
  division: number;
  minAccel?: number;
  minHc?: number;
  minSpeed?: number;
  minRange?: number;
  json?: boolean;
}

async function onlyVehicle(file: string, ruleset: Ruleset): Promise<Report> {
  const reports: Report[] = [];
  let skipped = false;
  for (const vehicle of await vehiclesInFile(file, ruleset, { onSkipped: () => (skipped = true) })) {
    if (reports.push(checkReading(vehicle, ruleset)) > 1) break;
  }
  const [report, another] = reports;
  if (!report || another || skipped)
    throw new Error('There is more than one vehicle here. Give optimize one at a time.');
  return report;
}

function textOf(lines: string[]): string {
  return printable(lines.map(oneLine).join('\n'));
}

function optionLines({ stats, design, statBlock }: Report, index: number, original: Report): string[] {
  return [
    '',
    `${index + 1}. ${plural(stats.armorPoints, 'point')} of armor for ${dollars(stats.cost)}: ${describePerformance(stats)}`,
    ...changesBetween(original.design, design).map(({ part, from, to }) => `  ${part}: ${from} → ${to}`),
    ...statBlock.split('\n').map((line) => `  ${line}`),
  ];
}

function plainLines(options: Report[], original: Report, ruleset: Ruleset): string[] {
  return [
    `${original.name}: the most armor under ${ruleset.label}`,
    `  Now: ${plural(original.stats.armorPoints, 'point')} for ${dollars(original.stats.cost)}`,
    ...original.assumptions.map((assumption) => `  Reading: ${assumption}`),
    ...options.slice(0, BEST_FEW).flatMap((option, index) => optionLines(option, index, original)),
    ...(options.length > BEST_FEW ? ['', `--json gives all ${options.length} options.`] : []),
  ];
}

/** Prints the best builds of one vehicle, and gives the exit status. */
export async function optimizeFile(
  file: string,
  { rules, division, json, ...least }: OptimizeOptions,
): Promise<number> {
  const ruleset = resolveRuleset({ rules, division });
  const original = await onlyVehicle(file, ruleset).catch((error) => printError(error, nameOfFile(file)));
  if (!original) return EXIT.failed;

  if (original.design.doubts?.length) {
    printError('Not optimized, as the options would leave out what was not understood.', nameOfFile(file));
    console.error(textOf(doubtLines(original)));
    if (json)
      await print(
        `${printableJson({ options: [], relaxations: [], unread: original.unread, guesses: original.guesses })}\n`,
      );
    return EXIT.notLegal;
  }

  const demands = { acceleration: least.minAccel, hc: least.minHc, topSpeed: least.minSpeed, range: least.minRange };
  const problem = { design: original.design, ruleset, demands, locked: [] };
  const { assumptions } = original;
  const options = optimize(problem).map(({ design }) => ({ ...checkDesign(design, ruleset), assumptions }));
  const advice = options.length > 0 ? [] : relaxations(problem).map(({ advice }) => advice);
  const nothing = [`${original.name}: nothing fits under ${ruleset.label}`, ...advice.map((line) => `  ${line}`)];

  if (json) await print(`${printableJson({ options, relaxations: advice, unread: [], guesses: [] })}\n`);
  else await print(`${textOf(options.length > 0 ? plainLines(options, original, ruleset) : nothing)}\n`);
  return options.length > 0 ? EXIT.ok : EXIT.notLegal;
}
