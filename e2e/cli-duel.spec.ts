import { kart, UNKNOWN_PART } from '@/lib/server/testing/stat-blocks';
import { STOCK } from '@/lib/stock/stat-blocks';
import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { COMMAND } from './support/server';

const stock = (name: string): string => STOCK.find(({ text }) => text.startsWith(name)).text;
const PAIR = [kart(), kart({ name: 'Other', extra: 'long-distance radio' })];

function duel(args: string, blocks = PAIR) {
  const input = blocks.join('\n\n');
  // Playwright sets FORCE_COLOR, of which Node warns anyone who sets NO_COLOR.
  const env = { ...process.env, FORCE_COLOR: undefined };
  return spawnSync(process.execPath, [COMMAND, 'duel', '-', ...args.split(' ')], { input, env, encoding: 'utf8' });
}

test('--json gives the vehicles in order, and the same for any number of workers', () => {
  const { status, stdout } = duel('--runs 45 --seed 7 --arena pillars --workers 1 --json');
  const { vehicles, draws, ...rest } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(rest).toMatchObject({ runs: 45, seed: 7, arena: 'pillars' });
  expect(vehicles).toMatchObject([
    { name: 'Büro Kart', ignored: [] },
    { name: 'Other', ignored: [expect.stringMatching(/radio/i)] },
  ]);
  expect(vehicles[0].wins + vehicles[1].wins + draws).toBe(45);
  for (const { wins, interval } of vehicles) expect(interval[0] <= wins / 45 && wins / 45 <= interval[1]).toBe(true);
  expect(duel('--runs 45 --seed 7 --arena pillars --workers 3 --json').stdout).toBe(stdout);
});

test('a person gets a table with the seed, and an illegal vehicle fights and is called so', () => {
  const { status, stdout, stderr } = duel('--runs 2', [stock('Gnat'), kart({ extra: 'ramplate' })]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(
    /^2 duels under .*\nArena: Open floor\. Seed: 1\.\n\nVehicle +Wins +Share +95% interval\nGnat/,
  );
  expect(stdout).toMatch(/Büro Kart is illegal, and fought as it is\.\n {2}.*lb over/);
});

test('a text that was not read in full is not fought', () => {
  const { status, stdout, stderr } = duel('--json', [kart(), kart({ extra: UNKNOWN_PART })]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(UNKNOWN_PART);
});

test('a wrong call, or vehicles that cannot fight, give status 2 and the cause', () => {
  for (const [args, blocks, cause] of [
    ['--json', [kart()], '2 to 6 vehicles, and this has 1'],
    ['--json', Array(7).fill(kart()), '2 to 6 vehicles'],
    ['--json', [kart(), stock('Bill of Lading')], 'Bill of Lading cannot be simulated'],
    ['--json', ['Hello'], 'standard input'],
    ['missing.txt', PAIR, 'missing.txt: There is no such file'],
    ['--runs 0', PAIR, 'runs is a whole number'],
    ['--runs 1.5', PAIR, 'runs is a whole number'],
    ['--seed 4294967296', PAIR, 'seed is a whole number'],
    ['--workers none', PAIR, 'workers is a whole number'],
    ['--arena moon', PAIR, 'open, pillars, ring'],
    ['--rules house', PAIR, 'no rule pack'],
  ] as [string, string[], string][]) {
    const { status, stdout, stderr } = duel(args, blocks);
    expect({ status, stdout }, cause).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(cause);
  }
});
