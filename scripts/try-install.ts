// Installs the package in an empty folder and uses it as a host would. It takes what to install, or packs this checkout.
import { startServer } from '@/e2e/support/server';
import { kart } from '@/lib/server/testing/stat-blocks';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runScript } from './lib/run';

/** It needs every font package: drawing fails if one is not found. */
const NAME = 'Büro Kart 红色の车 차 نمر רכב';

function run(program: string, args: string[], cwd: string, env: Record<string, string> = {}): string {
  return execFileSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }).trim();
}

function install(folder: string, source: string | undefined): string {
  source ??= join(folder, run('npm', ['pack', '--silent', '--pack-destination', folder], '.'));
  writeFileSync(join(folder, 'package.json'), '{}');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source], folder);
  return join(folder, 'node_modules/.bin/scrutineer');
}

async function tryServing(command: string, folder: string): Promise<void> {
  const database = { DATABASE_URL: `file:${join(folder, 'club.db')}` };
  const server = await startServer(database, { command });
  try {
    const request = { method: 'POST', headers: { 'Content-Type': 'text/plain' }, body: kart({ name: NAME }) };
    const { url } = await (await fetch(`${server.url}/api/v1/sheets`, request)).json();
    const page = await (await fetch(url)).text();
    assert.match(page, /Büro Kart/);
    const script = /\/_next\/static\/[^"]+\.js/.exec(page)?.[0];
    for (const address of [`${server.url}/design`, server.url + script, `${url}/sheet.pdf`, `${url}/preview.png`]) {
      const response = await fetch(address);
      await response.arrayBuffer();
      assert.equal(response.status, 200, `${address} answered ${response.status}.`);
    }
    assert.match(run(command, ['backup', 'club.backup'], folder, database), /Sheet 1/);
  } finally {
    await server.stop();
  }
}

void runScript(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'scrutineer-install-'));
  try {
    const command = install(folder, process.argv[2]);
    writeFileSync(join(folder, 'kart.txt'), kart({ name: NAME }));
    assert.match(run(command, ['check', 'kart.txt', '--rules', 'classic'], folder), /\$3,848/);
    run(command, ['sheet', 'kart.txt', '--rules', 'classic', '--pdf', 'kart.pdf'], folder);
    assert.match(readFileSync(join(folder, 'kart.pdf'), 'latin1'), /Type3/);
    await tryServing(command, folder);
    console.log('The installed package checks, prints, serves and backs up.');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
