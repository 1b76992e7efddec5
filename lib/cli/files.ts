import { LIMITS } from '@/lib/design/limits';
import { decodeText } from '@/lib/notation/decode';
import { NO_VEHICLE, readInput, type Vehicle } from '@/lib/notation/input';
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
    return decodeText(await (file === '-' ? buffer(process.stdin) : readFile(file)));
  } catch (error) {
    throw new Error(fileProblem(error as Error) ?? (error as Error).message);
  }
}

function* vehiclesIn(text: string, ruleset: Ruleset, onRefused?: (error: Error) => void): Generator<Vehicle> {
  let found = false;
  const refuse =
    onRefused &&
    ((error: Error): void => {
      found = true;
      onRefused(error);
    });
  for (const vehicle of readInput(text, ruleset, LIMITS.vehiclesPerFile, refuse)) {
    found = true;
    yield vehicle;
  }
  if (!found) throw new Error(NO_VEHICLE);
}

/** The vehicles in a file, or in standard input for `-`. Throws a message for a person if there are none. */
export async function vehiclesInFile(
  file: string,
  ruleset: Ruleset,
  onRefused?: (error: Error) => void,
): Promise<Iterable<Vehicle>> {
  return vehiclesIn(await textOf(file), ruleset, onRefused);
}
