import type { Page } from '@playwright/test';
import { inNewPage, withServer } from './app';
import type { Benchmark } from './harness';

const VISITS = 3;

interface Timing {
  /** From the start of navigation until a share of wins is in the page. */
  readonly first: number;
  /** The longest gap between ticks of a 4 ms timer, from the end of parsing until the last duel and the replay are in. */
  readonly stall: number;
}

async function visit(page: Page, url: string): Promise<Timing> {
  await page.goto(`${url}/arena?stock=arbiter&stock=dry-county`, { waitUntil: 'domcontentloaded' });
  return page.evaluate(async () => {
    let [last, stall, first] = [performance.now(), 0, 0];
    while (!document.querySelector('[data-status=done]') || !document.querySelector('[data-car]')) {
      await new Promise((tick) => setTimeout(tick, 4));
      [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
      if (!first && document.querySelector('[data-wins]')) first = last;
      if (last > 120_000) throw new Error('The duels did not finish.');
    }
    return { first, stall };
  });
}

/** 1,000 duels of two Division 15 cars in the built app, each visit in a new browser profile. */
export const arenaPage: Benchmark = {
  name: 'arena-page',
  run: () =>
    withServer(async function* ({ url }) {
      const visits: Timing[] = [];
      while (visits.length < VISITS) visits.push(await inNewPage((page) => visit(page, url)));
      yield { name: 'Opening the page to the first estimate', samples: visits.map(({ first }) => first), target: 1000 };
      yield { name: 'Longest main-thread stall', samples: visits.map(({ stall }) => stall), target: 100 };
    }),
};
