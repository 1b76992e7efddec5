import type { Locator, Page } from '@playwright/test';

export type Hand = 'mouse' | 'finger' | 'iOS finger';

/** Long enough for the page to move its next control under the pointer. */
const GAP_MS = 180;

/** Safari on iOS counts every tap as a first click. */
export async function countAsSafari(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const count = Object.getOwnPropertyDescriptor(UIEvent.prototype, 'detail')?.get;
    Object.defineProperty(UIEvent.prototype, 'detail', {
      get() {
        return Math.min(1, count?.call(this));
      },
    });
  });
}

/** Two presses on one spot, whatever is there by the second. `across` is a share of the target's width. */
export async function doubleTap(target: Locator, hand: Hand, across = 0.5): Promise<void> {
  const page = target.page();
  await target.click({ trial: true });
  const box = await target.boundingBox();
  if (!box) throw new Error('There is nothing to tap.');
  const [x, y] = [box.x + box.width * across, box.y + box.height / 2];
  const input = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const clickCount of [1, 2]) {
    // The presses carry their own times, so that a busy machine cannot stretch them into two single taps.
    const timestamp = (start + (clickCount - 1) * GAP_MS) / 1000;
    if (hand === 'mouse') {
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        await input.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount, timestamp });
      }
    } else {
      const touchPoints = [{ x: x + clickCount, y }];
      // Sent together, or a slow reply would make it a long press.
      await Promise.all([
        input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp }),
        input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.03 }),
      ]);
    }
    // After the second, this gives what must not happen the time to show.
    await page.waitForTimeout(clickCount === 1 ? GAP_MS : 2 * GAP_MS);
  }
  await input.detach();
}
