// A worker's first file under `next dev` and in the tests, where nothing is built. It bundles entry.ts in memory.
import { build, stop } from 'esbuild';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('entry.ts', import.meta.url))],
  bundle: true,
  write: false,
  platform: 'node',
  format: 'cjs',
  packages: 'external',
  define: { 'import.meta.url': JSON.stringify(import.meta.url) },
});
await stop();

const entry = { exports: {} };
compileFunction(outputFiles[0].text, ['module', 'require'])(entry, createRequire(import.meta.url));

export default entry.exports.default;
