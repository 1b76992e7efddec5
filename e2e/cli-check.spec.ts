import { kart, UNKNOWN_PART } from '@/lib/server/testing/stat-blocks';
import { expect, test } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { COMMAND } from './support/server';

/** The setting is one that `serve` would refuse: checking needs no database. */
function check(args: string[], input = '') {
  const env = { ...process.env, DATABASE_URL: 'none' };
  return spawnSync(process.execPath, [COMMAND, 'check', ...args], { env, input, encoding: 'utf8' });
}

function file(name: string, content: string | Buffer): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

test('a legal vehicle gives status 0, even with a wrong printed total', () => {
  const { status, stdout, stderr } = check(['-', '--rules', 'classic'], kart({ totals: '2,302 lbs., $3,000' }));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('Büro Kart: LEGAL under');
  expect(stdout).toContain('Differs: Cost is printed as $3,000, and works out at $3,848.');
  expect(stdout).toContain('Rounding: Weight is printed as 2,302 lb');
});

test('an illegal vehicle gives status 1, with priced fixes', () => {
  const { status, stdout } = check(['-'], kart().replace('F5', 'F15'));
  expect(status).toBe(1);
  expect(stdout).toMatch(/NOT LEGAL[^]*Error: 50 lb over[^]*Fix: .*\$/);
  expect(check(['-', '--division', '3'], kart()).status).toBe(1);
});

test('several files give one JSON answer, which can be checked again', () => {
  const files = [
    file('a.txt', Buffer.from(`\ufeff${kart()}`, 'utf16le')),
    file('b.txt', kart({ extra: UNKNOWN_PART })),
  ];
  const first = check([...files, '--json']);
  expect(first.status).toBe(1);
  expect(JSON.parse(first.stdout)).toMatchObject({ vehicles: [{ verdict: 'legal' }, { verdict: 'incomplete' }] });
  expect(check(['-', '--json'], first.stdout)).toMatchObject({ status: 1, stdout: first.stdout });
  expect(check(files).stdout).toContain('2 vehicles: 1 legal, 1 incomplete.');
});

test('a bad file is named, and the others are still checked', () => {
  const bad = [file('note.txt', 'Bring dice.'), file('cut.json', '{"format": 1,'), 'missing.txt'];
  const { status, stdout, stderr } = check([...bad, file('good.txt', kart()), '--json']);
  expect(status).toBe(2);
  expect(JSON.parse(stdout).vehicles).toHaveLength(1);
  expect(stderr).toMatch(/note\.txt: No vehicle[^]*cut\.json: .*JSON[^]*missing\.txt: There is no such file/);
  expect(stderr).not.toMatch(/^\s+at /m);
});

for (const args of [[], ['-', '--division', '0'], ['-', '--rules', 'calvinball']]) {
  test(`the call "check ${args.join(' ')}" is wrong`, () => {
    expect(check(args, kart())).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('error: ') });
  });
}

test('control characters in a text never reach the terminal', () => {
  const [{ design }] = JSON.parse(check(['-', '--json'], kart()).stdout).vehicles;
  const name = 'Red\u001b[31m\u009b\u0007\nForged: LEGAL';
  const input = JSON.stringify({ ...design, name });
  const [plain, json] = [check(['-', 'no\u001bfile'], input), check(['-', '--json'], input)];
  expect(plain.stdout).toContain('Red');
  expect(plain.stdout + plain.stderr + json.stdout).not.toMatch(/(?!\n)\p{Cc}|^Forged/mu);
  expect(JSON.parse(json.stdout).vehicles[0].design.name).toBe(name);
});

test('a closed pipe ends the command quietly', async () => {
  const child = spawn(process.execPath, [COMMAND, 'check', '--json', file('many.txt', `${kart()}\n\n`.repeat(500))]);
  child.stdout.once('data', () => child.stdout.destroy());
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ errors, status }).toEqual({ errors: '', status: 0 });
});
