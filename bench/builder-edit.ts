import type { Page } from '@playwright/test';
import { inNewPage, share, withServer } from './app';
import type { Benchmark } from './harness';

const [VISITS, WARM_UP, EDITS] = [3, 20, 100];

/** Forty lines in its ledger, ammunition aside. */
const CROWDED =
  'Forty Parts -- Van, x-hvy. chassis, hvy. suspension, sport power plant w/PC and SC, 6 solid tires, ' +
  'driver w/HRSWC and body armor, gunner w/targeting computer, RR in 2-space turret, 2 linked MGs front, MML left, MML right, ' +
  'SD back, SS back, fire extinguisher, spoiler, airdam, radar, HD brakes. Armor: F20, R15, L15, B20, T10, U10, ' +
  '2 10-pt. wheelguards back, 2 10-pt. wheel hubs front, 10-pt. CA on driver.';

/** From an arrow key in an armor field until the new totals are laid out, ready for the next frame. */
function timeEdits(page: Page): Promise<number[]> {
  return page.getByRole('spinbutton', { name: 'Front plastic armor' }).evaluate(async (field: HTMLElement, edits) => {
    const times: number[] = [];
    const total = document.querySelector('[data-total="Cost"]');
    while (times.length < edits) {
      const [before, start] = [total?.textContent, performance.now()];
      const changed = new Promise<void>((resolve) => {
        const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
        if (total) watcher.observe(total, { subtree: true, characterData: true, childList: true });
      });
      field.dispatchEvent(
        new KeyboardEvent('keydown', { key: times.length % 2 ? 'ArrowDown' : 'ArrowUp', bubbles: true }),
      );
      await changed;
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
      if (total?.textContent === before) throw new Error('The edit did not change the cost.');
      // The diagram and the fixes follow between keystrokes.
      await new Promise((pause) => setTimeout(pause, 250));
    }
    return times;
  }, WARM_UP + EDITS);
}

/** The 95th percentile of one visit. */
async function slowEdit(url: string, rate: number): Promise<number> {
  const times = await inNewPage(async (page) => {
    await page.goto(url);
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
    return timeEdits(page);
  });
  return times.slice(WARM_UP).sort((a, b) => a - b)[Math.floor(EDITS * 0.95) - 1] ?? NaN;
}

export const builderEdit: Benchmark = {
  name: 'builder-edit',
  run: () =>
    withServer(async function* (server) {
      const id = await share(server, CROWDED);
      for (const [rate, target] of [
        [1, 16],
        [4, 33],
      ] as const) {
        const samples: number[] = [];
        while (samples.length < VISITS) samples.push(await slowEdit(`${server.url}/design?from=${id}`, rate));
        yield { name: `Edit to totals, 95th percentile, processor slowed ${rate}×`, samples, target };
      }
    }),
};
