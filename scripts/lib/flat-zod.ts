import { buildSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { filesUnder } from './fingerprint';

/** Pages take only types from the events' fields. */
const NOT_FOR_BROWSERS = /^(lib.(server|cli|generated|events.fields)|app.api)|\.test\./;

/**
 * Writes the parts of `zod/mini` that the pages call as one module, which browsers get in its place. Turbopack keeps
 * whatever zod's own modules take from each other, and that is 8 kB of the builder's download.
 */
export function writeFlatZod(outfile: string): void {
  const sources = ['app', 'lib'].flatMap(filesUnder).filter((path) => !NOT_FOR_BROWSERS.test(path));
  const texts = sources.map((path) => readFileSync(path, 'utf8')).filter((text) => text.includes("from 'zod/mini'"));
  const named = new Set(
    texts.flatMap((text) => [...text.matchAll(/\bz\s*\.([a-z_]\w*)(?:\.[a-z]|[(<,)])/g)].map(([, name]) => name)),
  );
  const called = Object.keys(z).filter((name) => named.has(name));
  buildSync({
    stdin: { contents: `export { ${called.join(', ')} } from 'zod/mini';`, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    outfile,
  });
}
