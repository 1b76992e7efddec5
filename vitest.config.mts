import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';

/** `.ci/with-postgres` provides a cluster for these. */
const NEEDS_POSTGRES = '**/*postgres.test.ts';

const TESTS = '**/*.test.{ts,tsx}';
const SERVER_TESTS = [`lib/{server,cli}/${TESTS}`, `{app,scripts}/${TESTS}`];
const exclude = [...defaultExclude, ...(process.env.TEST_POSTGRES_URL ? [] : [NEEDS_POSTGRES])];

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    maxWorkers: '100%',
    testTimeout: 60_000,
    projects: [
      // The engine is pure, so its files can share one loading of the catalog and the grammar.
      {
        extends: true,
        test: { name: 'engine', include: [`lib/${TESTS}`], exclude: [...exclude, ...SERVER_TESTS], isolate: false },
      },
      { extends: true, test: { name: 'server', include: SERVER_TESTS, exclude } },
    ],
  },
});
