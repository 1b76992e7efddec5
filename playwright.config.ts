import { defineConfig } from '@playwright/test';
import { availableParallelism } from 'node:os';
import { findChromium } from './e2e/support/chromium';

export default defineConfig({
  testDir: 'e2e',
  // Starts the built app and sets E2E_BASE_URL for the workers, unless it already names a running server.
  globalSetup: './e2e/support/global-setup.ts',
  fullyParallel: true,
  workers: Math.min(4, availableParallelism()),
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: process.env.E2E_BASE_URL,
    viewport: { width: 1440, height: 900 },
    // It would download the whole app for each test, and hide requests from `page.route`. offline.spec.ts allows it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium() },
  },
});
