/** Usage: npm run corpus -- FOLDER. Prints the pass rate of each .jsonl file there, and each miss. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupOf, missesOf, type CorpusLine } from './lib/corpus';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Name a folder of .jsonl files: npm run corpus -- FOLDER');
  process.exit(2);
}

const tallies = new Map<string, { passed: number; lines: number; needed: number }>();
for (const file of readdirSync(folder).filter((name) => name.endsWith('.jsonl'))) {
  for (const json of readFileSync(join(folder, file), 'utf8').split('\n').filter(Boolean)) {
    const line = JSON.parse(json) as CorpusLine;
    const { name, needed } = groupOf(file, line);
    const tally = tallies.get(name) ?? { passed: 0, lines: 0, needed };
    const misses = missesOf(file, line);
    tallies.set(name, { ...tally, lines: tally.lines + 1, passed: tally.passed + Number(misses.length === 0) });
    if (misses.length > 0) console.log(`miss  ${line.id}: ${misses.join('; ')}`);
  }
}

for (const [name, { passed, lines, needed }] of tallies) {
  const short = passed < lines * needed;
  console.log(
    `${name.padEnd(36)} ${passed} of ${lines} (${((100 * passed) / lines).toFixed(1)}%)${short ? `, below ${needed * 100}%` : ''}`,
  );
  if (short) process.exitCode = 1;
}
