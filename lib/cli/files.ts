import { LIMITS } from '@/lib/design/limits';
import { textOfFile } from '@/lib/notation/file';
import { readInput, whyNoVehicle, type InputOptions, type InputVehicle } from '@/lib/notation/input';
import type { Skipped } from '@/lib/notation/read';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';

const PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder. Name the files in it.',
  EACCES: 'You may not read this file.',
};

/** Why a file could not be read, if it is for one of the usual reasons. */
export function fileProblem({ code = '' }: NodeJS.ErrnoException): string | undefined {
  return PROBLEMS[code];
}

export function nameOfFile(file: string): string {
  return file === '-' ? 'standard input' : file;
}

async function textOf(file: string): Promise<string> {
  try {
    return await textOfFile(await (file === '-' ? buffer(process.stdin) : readFile(file)));
  } catch (error) {
    throw new Error(fileProblem(error as Error) ?? (error as Error).message);
  }
}

type Listeners = Pick<InputOptions, 'onRefused'> & Required<Pick<InputOptions, 'onSkipped'>>;

function* vehiclesIn(text: string, ruleset: Ruleset, { onRefused, onSkipped }: Listeners): Generator<InputVehicle> {
  const skipped: Skipped[] = [];
  let found = false;
  const options: InputOptions = {
    mostVehicles: LIMITS.vehiclesPerFile,
    onRefused: onRefused && ((error) => ((found = true), onRefused(error))),
    onSkipped: (one) => (skipped.push(one), onSkipped(one)),
  };
  for (const vehicle of readInput(text, ruleset, options)) {
    found = true;
    yield vehicle;
  }
  if (!found) throw new Error(whyNoVehicle(skipped));
}

/** The vehicles in a file, or in standard input for `-`. Throws a message for a person if there are none. */
export async function vehiclesInFile(
  file: string,
  ruleset: Ruleset,
  listeners: Listeners,
): Promise<Iterable<InputVehicle>> {
  return vehiclesIn(await textOf(file), ruleset, listeners);
}
