import { kart, UNKNOWN_PART } from '@/lib/server/testing/stat-blocks';
import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { COMMAND } from './support/server';

function run(args: string, input = kart()) {
  return spawnSync(process.execPath, [COMMAND, ...args.split(' ')], { input, encoding: 'utf8' });
}

test('--json gives legal reports that meet the demands, best first', () => {
  const { status, stdout } = run('optimize - --division 10 --min-accel 10 --min-hc 3 --min-speed 100 --json');
  const { options } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(options.length).toBeGreaterThan(1);
  const points = options.map(({ stats }) => stats.armorPoints);
  expect(points).toEqual(points.toSorted((a, b) => b - a));
  for (const { stats, statBlock } of options)
    expect(stats.acceleration >= 10 && stats.hc >= 3 && stats.topSpeed >= 100, statBlock).toBe(true);
  expect(run('check - --division 10', options.map(({ statBlock }) => statBlock).join('\n\n')).status).toBe(0);
});

test('a person is told what each option changes', () => {
  expect(run('optimize - --division 10').stdout).toMatch(/\n1\. \d+ points of armor for \$[^]*\n {2}Chassis: .* → /);
});

test('when nothing fits, the status is 1 and it says what to relax', () => {
  const { status, stdout } = run('optimize - --division 1');
  expect(status).toBe(1);
  expect(stdout).toMatch(/nothing fits[^]*Raise the budget by \$/);
  expect(JSON.parse(run('optimize - --division 1 --json').stdout).options).toEqual([]);
});

test('a text with an unread piece is not optimized', () => {
  const { status, stdout, stderr } = run(
    'optimize - --division 10',
    kart().replace('driver', `driver, ${UNKNOWN_PART}`),
  );
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(UNKNOWN_PART);
});

test('several vehicles, no vehicle and a wrong call give status 2', () => {
  for (const [args, input, cause] of [
    ['--division 10', `${kart()}\n\n${kart()}`, 'more than one vehicle'],
    ['--division 10', 'Hello', 'standard input'],
    ['--json', kart(), '--division'],
    ['--division 10 --min-hc high', kart(), '--min-hc'],
    ['--division 10 --rules house', kart(), 'no rule pack'],
  ]) {
    const { status, stdout, stderr } = run(`optimize - ${args}`, input);
    expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  }
});
