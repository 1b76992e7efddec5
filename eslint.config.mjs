import nextVitals from 'eslint-config-next/core-web-vitals';
import nextTypescript from 'eslint-config-next/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';
import { builtinModules } from 'node:module';

/** The folders of lib/, lowest first. A folder may import only from those before it. */
const FOLDERS = [
  ...['catalog', 'design', 'ruleset', 'stats', 'layout', 'combat', 'arena', 'rules', 'report', 'notation', 'stock'],
  ...['sheet', 'reference', 'workshop', 'play', 'games', 'garage', 'library', 'events', 'server', 'cli'],
];
const ENGINE_FOLDERS = FOLDERS.slice(0, FOLDERS.indexOf('server'));
const TEST_CODE = ['**/*.test.{ts,tsx}', 'lib/testing/**'];

const platform = (name, regex) => ({ regex, message: `The engine runs anywhere, so it cannot import ${name}.` });
const REACT = platform('React', '^(react|react-dom|react-hook-form|@hookform)(/|$)');
const NEXT = platform('Next', '^next(/|$)');
const PRISMA = platform('a database', '^(@prisma|prisma|@libsql|libsql|pg|@/lib/generated)(/|$)');
const NODE = platform('Node', `^(node:|(${builtinModules.join('|')})$)`);

function upwardImports(folder) {
  const above = [...FOLDERS.slice(FOLDERS.indexOf(folder) + 1), 'testing'].join('|');
  return {
    regex: `^(@/(app|e2e|scripts)|(@/lib/|(\\.\\./)+)(${above}))/`,
    message: `Imports run one way: ${FOLDERS.join(' < ')} < app.`,
  };
}

function restrictImports(path, platforms) {
  const [folder] = path.split('/');
  return {
    files: [`lib/${path}/**`],
    ignores: TEST_CODE,
    rules: { 'no-restricted-imports': ['error', { patterns: [upwardImports(folder), ...platforms] }] },
  };
}

export default defineConfig([
  globalIgnores([
    '.next/',
    '.export/',
    'dist/',
    'lib/generated/',
    'test-results/',
    'playwright-report/',
    'next-env.d.ts',
  ]),
  ...nextVitals,
  ...nextTypescript,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  ...ENGINE_FOLDERS.map((folder) => restrictImports(folder, [REACT, NEXT, PRISMA, NODE])),
  restrictImports('sheet/render', [NEXT, PRISMA, NODE]),
  restrictImports('sheet/pdf', [NEXT, PRISMA]),
  restrictImports('server', []),
  restrictImports('cli', []),
]);
