import { SEDAN, share, withServer } from './app';
import type { Benchmark } from './harness';

export const pageWeight: Benchmark = {
  name: 'page-weight',
  run: () =>
    withServer(async function* (server) {
      const sheet = `/v/${await share(server, SEDAN)}`;
      for (const [name, path, target] of [
        ['HTML of a shared sheet', sheet, 90],
        ['Its record sheet, fetched apart', `${sheet}/record.svg`, undefined],
        ['HTML of the home page', '/', 150],
        ['Its stock diagrams, fetched apart', '/stock.svg', undefined],
      ] as const) {
        const response = await fetch(server.url + path);
        if (!response.ok) throw new Error(`${name}: the server answered ${response.status}.`);
        yield { name, unit: 'kB', samples: [(await response.arrayBuffer()).byteLength / 1000], target };
      }
    }),
};
