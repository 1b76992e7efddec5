import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

/** Names the files that an export wrote. They are all that a later one may replace or remove. */
const LIST = '.scrutineer-files';

/** Links are not followed, so nothing outside the folder is ever named. */
function filesIn(folder: string, prefix = ''): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() && entry.name !== '.git'
      ? filesIn(join(folder, entry.name), `${prefix}${entry.name}/`)
      : prefix + entry.name,
  );
}

export function checkFolder(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Name a new or empty folder.`);
  const names = readdirSync(folder);
  if (!names.includes(LIST) && names.some((name) => name !== '.git')) {
    throw new Error(`${folder} holds files that no export wrote, so it was left alone. Name a new or empty folder.`);
  }
}

function removeFile(folder: string, name: string): void {
  rmSync(join(folder, name));
  const parents = name.split('/').slice(0, -1);
  for (; parents.length > 0 && readdirSync(join(folder, ...parents)).length === 0; parents.pop()) {
    rmdirSync(join(folder, ...parents));
  }
}

/** Puts an edition in the place of an earlier one, and keeps whatever was added beside that. */
export function fillFolder(folder: string, edition: string): void {
  checkFolder(folder);
  const list = join(folder, LIST);
  const ours = new Set(existsSync(list) ? readFileSync(list, 'utf8').split(/\r?\n/) : []);
  const present = existsSync(folder) ? filesIn(folder) : [];
  const coming = filesIn(edition);
  const inTheWay = present.find(
    (name) => !ours.has(name) && coming.some((next) => next === name || next.startsWith(`${name}/`)),
  );
  if (inTheWay) {
    throw new Error(`No export wrote ${join(folder, inTheWay)}, and this one would replace it. Nothing was changed.`);
  }
  for (const name of present.filter((name) => ours.has(name))) removeFile(folder, name);
  // The list goes first, so that an export that is cut short can be run again.
  mkdirSync(folder, { recursive: true });
  writeFileSync(list, `${coming.join('\n')}\n`);
  cpSync(edition, realpathSync(folder), { recursive: true });
}
