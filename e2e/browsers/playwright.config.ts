import { defineConfig } from '@playwright/test';
import chromium from '../../playwright.config';

// The file's name keeps it out of `npm test`, since few machines have both browsers.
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
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
