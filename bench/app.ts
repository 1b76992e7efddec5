import { chromium, type Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium } from '@/e2e/support/chromium';
import { startServer, type TestServer } from '@/e2e/support/server';
import type { Measurement } from './harness';

/** Measures the built app, on a server of its own. */
export async function* withServer(
  measure: (server: TestServer) => AsyncIterable<Measurement>,
  settings: Record<string, string> = {},
): AsyncIterable<Measurement> {
  const server = await startServer(settings);
  try {
    yield* measure(server);
  } finally {
    await server.stop();
  }
}

/** The same, for a benchmark that also fills the SQLite file by itself. */
export async function* withServerOnFile(
  measure: (server: TestServer, file: string) => AsyncIterable<Measurement>,
): AsyncIterable<Measurement> {
  const folder = mkdtempSync(join(tmpdir(), 'scrutineer-bench-'));
  const file = join(folder, 'bench.db');
  try {
    yield* withServer((server) => measure(server, file), { DATABASE_URL: `file:${file}` });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Works in a laptop-sized page of a new browser profile. */
export async function inNewPage<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    // Storing the app for offline use happens once, and is not what is measured.
    return await work(await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' }));
  } finally {
    await browser.close();
  }
}

/** Shares a stat block, and gives the sheet's id. */
export async function share({ url }: TestServer, text: string): Promise<string> {
  const response = await fetch(`${url}/api/v1/sheets`, {
    method: 'POST',
    headers: { 'Content-Type': 'text/plain' },
    body: text,
  });
  if (!response.ok) throw new Error(`The sheet was refused: ${await response.text()}`);
  return ((await response.json()) as { id: string }).id;
}

/** An ordinary duelling car. */
export const SEDAN =
  'Weathervane -- Sedan, x-hvy. chassis, hvy. suspension, super power plant, 4 PR radial tires, driver w/HRSWC, ' +
  'VMG in 2-space turret, SD back. Armor: F46, R45, L45, B46, T34, U17.';
