import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import which from 'which';

const USUAL_PLACES = [
  // It draws no window around each page, and so runs the tests in two thirds of the time.
  'chromium-headless-shell',
  'chromium',
  'google-chrome',
  'google-chrome-stable',
  'chromium-browser',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

const locate = (program: string): string | undefined => which.sync(program, { nothrow: true }) ?? undefined;

/** The browser named by CHROMIUM_PATH, else one on this machine, else the one that Playwright has installed. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) return locate(chosen);
  const own = chromium.executablePath();
  return USUAL_PLACES.map(locate).find(Boolean) ?? (existsSync(own) ? own : undefined);
}

export function ensureChromium(): void {
  if (findChromium()) return;
  if (process.env.CHROMIUM_PATH)
    throw new Error(`CHROMIUM_PATH is ${process.env.CHROMIUM_PATH}, which is not a program.`);

  console.log('No Chromium found, so Playwright will download one.');
  spawnSync(process.execPath, [require.resolve('@playwright/test/cli'), 'install', '--no-shell', 'chromium'], {
    stdio: 'inherit',
  });
  if (findChromium()) return;
  throw new Error(
    'The browser tests need Chromium, and none could be found or downloaded. ' +
      'Install Chromium or Chrome (on Debian: apt-get install chromium), or set CHROMIUM_PATH to one.',
  );
}
