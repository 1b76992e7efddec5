import { checkReading } from '@/lib/notation/check-text';
import { VERDICT_NAMES } from '@/lib/report/verdict';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';
import { printOptionsSchema, type PrintOptions } from '@/lib/sheet/options';
import type { RecordSheet } from '@/lib/sheet/pages';
import { sheetsToPdf } from '@/lib/sheet/pdf';
import { number } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { stat, writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { EXIT } from './exit-status';
import { nameOfFile, vehiclesInFile } from './files';
import { printable, printError } from './terminal';

export interface SheetOptions extends Partial<Omit<PrintOptions, 'view'>> {
  pdf: string;
  rules: string;
  division?: number;
  exterior?: boolean;
}

/** The PDF is made in memory. */
const MOST_SHEETS = 2000;

const PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'Its folder does not exist.',
  EISDIR: 'It is a folder.',
  EACCES: 'You may not write there.',
};

function printOptionsOf({ paper, colour, exterior, ledger = false, counters = false }: SheetOptions): PrintOptions {
  const parsed = printOptionsSchema.safeParse({ paper, colour, view: exterior ? 'exterior' : 'record' });
  if (!parsed.success) throw new Error(parsed.error.issues[0]?.message);
  return { ...parsed.data, ledger, counters };
}

async function sheetsIn(file: string, ruleset: Ruleset, skipped: string[]): Promise<RecordSheet[]> {
  const sheets: RecordSheet[] = [];
  for (const vehicle of await vehiclesInFile(file, ruleset, { onSkipped: ({ reason }) => skipped.push(reason) })) {
    if (sheets.length === MOST_SHEETS) throw new Error(`One PDF takes at most ${number(MOST_SHEETS)} vehicles.`);
    sheets.push({ report: checkReading(vehicle, ruleset), ruleset });
  }
  return sheets;
}

async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [a, b] = await Promise.all(paths.map((path) => stat(path, { bigint: true }).catch(() => null)));
  return Boolean(a?.isFile() && a.ino === b?.ino && a.dev === b.dev);
}

async function write(out: string, pdf: Buffer): Promise<void> {
  try {
    await (out === '-' ? pipeline([pdf], process.stdout) : writeFile(out, pdf));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`${out} could not be written. ${PROBLEMS[code] ?? message}`);
  }
}

/** Writes every vehicle's sheet, legal or not, and gives the exit status. */
export async function sheet(file: string, options: SheetOptions): Promise<number> {
  const { pdf: out, rules, division } = options;
  const [ruleset, printOptions] = [resolveRuleset({ rules, division }), printOptionsOf(options)];
  if (await isSameFile(file, out)) throw new Error(`The PDF would replace ${file}. Give --pdf another name.`);
  const skipped: string[] = [];
  const sheets = await sheetsIn(file, ruleset, skipped).catch((error: unknown) => printError(error, nameOfFile(file)));
  if (!sheets) return EXIT.failed;

  const reports = sheets.map(({ report }) => report);
  const title = (reports.length === 1 && reports[0]?.name) || 'Record sheets';
  await write(out, await sheetsToPdf(sheets, title, printOptions));
  const faulty = reports.filter(({ verdict }) => verdict !== 'legal');
  for (const { name, verdict } of faulty) console.error(printable(`${name}: ${VERDICT_NAMES[verdict].toLowerCase()}`));
  for (const reason of skipped) console.error(printable(`Skipped: ${reason}`));
  if (out !== '-') console.log(printable(`Wrote ${plural(sheets.length, 'sheet')} to ${out}`));
  return faulty.length + skipped.length > 0 ? EXIT.notLegal : EXIT.ok;
}
