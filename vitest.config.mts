import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';

/** `.ci/with-postgres` provides a cluster for these. */
const NEEDS_POSTGRES = '**/*postgres.test.ts';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    include: ['{app,lib,scripts}/**/*.test.{ts,tsx}'],
    exclude: [...defaultExclude, ...(process.env.TEST_POSTGRES_URL ? [] : [NEEDS_POSTGRES])],
    testTimeout: 60_000,
  },
});
