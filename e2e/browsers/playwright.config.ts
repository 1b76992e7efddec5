import { defineConfig } from '@playwright/test';
import chromium from '../../playwright.config';

// The files' names keep them out of `npm test`, since few machines have both browsers.
export default defineConfig({
  ...chromium,
  testDir: '.',
  testMatch: 'journeys.ts',
  globalSetup: './setup.ts',
  // Each browser starts once, and has a worker to itself.
  fullyParallel: false,
  timeout: 180_000,
  expect: { toPass: { timeout: 90_000 } },
  use: {},
  projects: [{ name: 'firefox', testMatch: ['journeys.ts', 'printing.ts'], workers: 1 }, { name: 'webkit' }],
});
