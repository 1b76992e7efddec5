import { inNewPage, withServer } from './app';
import { type Page } from '@playwright/test';
import type { Benchmark } from './harness';

const VISITS = 5;

interface Timing {
  /** From the click until the options are in the page. */
  readonly wait: number;
  /** The longest gap between ticks of a 4 ms timer, drawing the options included. */
  readonly stall: number;
}

function timeSearch(page: Page): Promise<Timing> {
  return page.getByRole('button', { name: 'Find the most armor' }).evaluate(async (button: HTMLElement) => {
    const start = performance.now();
    let [last, stall] = [start, 0];
    button.click();
    do {
      await new Promise((tick) => setTimeout(tick, 4));
      [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
      if (last - start > 30_000) throw new Error('The search gave no options.');
    } while (!document.querySelector('[data-workshop] [aria-label=Options]'));
    return { wait: last - start, stall };
  });
}

async function visit(page: Page, url: string): Promise<[first: Timing, second: Timing]> {
  await page.goto(`${url}/design`);
  await page.getByRole('combobox', { name: 'Division' }).selectOption('15');
  await page.getByRole('tab', { name: 'Workshop' }).click();
  await page.getByRole('button', { name: /^Add \d+ points/ }).waitFor();
  await page.getByRole('radio', { name: 'Optimize' }).check();
  return [await timeSearch(page), await timeSearch(page)];
}

/** The starting car for Division 15 in the built app, each visit in a new browser profile. */
export const workshopPage: Benchmark = {
  name: 'workshop-page',
  run: () =>
    withServer(async function* ({ url }) {
      const visits: [Timing, Timing][] = [];
      while (visits.length < VISITS) visits.push(await inNewPage((page) => visit(page, url)));
      yield { name: 'Click to options, first search', samples: visits.map(([first]) => first.wait), target: 500 };
      yield { name: 'Click to options, second search', samples: visits.map(([, second]) => second.wait), target: 500 };
      yield { name: 'Longest main-thread stall', samples: visits.flat().map(({ stall }) => stall), target: 100 };
    }),
};
