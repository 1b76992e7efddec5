import type { Page } from '@playwright/test';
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

/** Every script that the builder has fetched once `settle` is over and the network is quiet. */
function builderKilobytes(url: string, width: number, settle: (page: Page) => Promise<unknown>): Promise<number> {
  return inNewPage(async (page) => {
    const sources = new Set<string>();
    page.on('request', (request) => request.resourceType() === 'script' && sources.add(request.url()));
    await page.setViewportSize({ width, height: 900 });
    await page.goto(`${url}/design`, { waitUntil: 'networkidle' });
    await settle(page);
    return kilobytesOf([...sources]);
  });
}

const shows = (selector: string) => (page: Page) => page.locator(selector).first().waitFor();

async function prints(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Print' }).click();
  await page.getByRole('dialog', { name: 'Print' }).waitFor();
}

export const firstLoad: Benchmark = {
  name: 'first-load',
  run: () =>
    withServer(async function* (server) {
      const stages = [
        {
          name: 'Builder: its fields, totals and verdict',
          width: 375,
          settle: shows('[role=spinbutton]'),
          target: 275,
        },
        { name: 'With a laptop’s diagram and findings', width: 1440, settle: shows('aside [role=tab]') },
        { name: 'With the record sheet, for printing', width: 1440, settle: prints },
      ];
      for (const { name, width, settle, target } of stages) {
        yield { name, unit: 'kB', samples: [await builderKilobytes(server.url, width, settle)], target };
      }
      const sheet = `/v/${await share(server, SEDAN)}`;
      yield { name: 'Shared sheet', unit: 'kB', samples: [await scriptKilobytes(server.url, sheet)], target: 160 };
    }),
};
