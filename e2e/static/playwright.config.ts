import { defineConfig } from '@playwright/test';
import serverEdition from '../../playwright.config';

// The file's name keeps it out of `npm test`, since it needs a build of its own.
export default defineConfig({
  ...serverEdition,
  testDir: '.',
  testMatch: 'edition.ts',
  globalSetup: './export.ts',
});
