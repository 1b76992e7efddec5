import { buildSync } from 'esbuild';
import { runInThisContext } from 'node:vm';
import type { Benchmark } from './harness';

/** The product runs bundled. Under tsx, which wraps every import and closure, the engine is far slower. */
export function bundled(name: string): Benchmark {
  return {
    name,
    run() {
      const { outputFiles } = buildSync({
        entryPoints: [`bench/${name}.ts`],
        bundle: true,
        write: false,
        globalName: 'bundle',
        target: 'node20',
      });
      return (runInThisContext(`${outputFiles[0]?.text}; bundle.${name}`) as Benchmark).run();
    },
  };
}
