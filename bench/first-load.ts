import { gzipSync } from 'node:zlib';
import { inNewPage, SEDAN, share, withServer } from './app';
import type { Benchmark } from './harness';

async function kilobytesOf(sources: string[]): Promise<number> {
  const scripts = await Promise.all(sources.map(async (source) => (await fetch(source)).arrayBuffer()));
  return scripts.reduce((sum, script) => sum + gzipSync(script, { level: 9 }).length, 0) / 1000;
}

/** The scripts that a page's HTML names, gzipped, less those for browsers too old to run modules. */
async function scriptKilobytes(url: string, path: string): Promise<number> {
  const html = await (await fetch(url + path)).text();
  const tags = html.match(/<script[^>]* src="[^>]*>/g) ?? [];
  const sources = new Set(tags.filter((tag) => !/nomodule/i.test(tag)).map((tag) => /src="([^"]+)"/.exec(tag)?.[1]));
  return kilobytesOf([...sources].map((source) => url + source));
}

/** Every script that a laptop has fetched once the builder is whole and the network is quiet. */
function wholeBuilderKilobytes(url: string): Promise<number> {
  return inNewPage(async (page) => {
    const sources = new Set<string>();
    page.on('request', (request) => request.resourceType() === 'script' && sources.add(request.url()));
    await page.goto(`${url}/design`, { waitUntil: 'networkidle' });
    return kilobytesOf([...sources]);
  });
}

export const firstLoad: Benchmark = {
  name: 'first-load',
  run: () =>
    withServer(async function* (server) {
      const sheet = `/v/${await share(server, SEDAN)}`;
      yield { name: 'Builder', unit: 'kB', samples: [await scriptKilobytes(server.url, '/design')], target: 260 };
      yield {
        name: 'Builder, with its later downloads',
        unit: 'kB',
        samples: [await wholeBuilderKilobytes(server.url)],
      };
      yield { name: 'Shared sheet', unit: 'kB', samples: [await scriptKilobytes(server.url, sheet)], target: 160 };
    }),
};
