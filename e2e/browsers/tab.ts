import { test as base, expect } from '@playwright/test';
import type { Driver } from './driver';
import { startFirefox } from './firefox';
import { Programs } from './programs';
import { startWebKit } from './webkit';

/** In the page: the middle of an element once it is enabled, still and uncovered, or else what it lacks. */
async function aimAt(xpath: string): Promise<{ x: number; y: number } | string> {
  const element = document.evaluate(xpath, document).iterateNext();
  if (!(element instanceof Element)) return 'missing';
  if (element.matches(':disabled')) return 'disabled';
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const [before, after] = [
    element.getBoundingClientRect(),
    await new Promise<DOMRect>((measured) =>
      requestAnimationFrame(() => requestAnimationFrame(() => measured(element.getBoundingClientRect()))),
    ),
  ];
  if (before.x !== after.x || before.y !== after.y) return 'moving';
  const [x, y] = [Math.round(after.x + after.width / 2), Math.round(after.y + after.height / 2)];
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : 'covered';
}

/** In the page: each match's value if it is a field, and otherwise its text. */
function readAll(xpath: string): string[] {
  const found = document.evaluate(xpath, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  return Array.from({ length: found.snapshotLength }, (_, index) => {
    const node = found.snapshotItem(index);
    return node instanceof HTMLInputElement ? node.value : (node?.textContent ?? '');
  });
}

/** Tries until it succeeds. A script also fails if its page is replaced while it runs. */
export async function eventually<Result>(attempt: () => Promise<Result>): Promise<Result> {
  let result!: Result;
  await expect(async () => (result = await attempt())).toPass({ intervals: [50, 100, 250] });
  return result;
}

/** A browser's tab as a person uses it. Things are named by XPath, and every step waits for what it needs. */
export class Tab {
  constructor(readonly driver: Driver) {}

  open(address: string): Promise<void> {
    return this.driver.open(new URL(address, process.env.E2E_BASE_URL).href);
  }

  async click(xpath: string): Promise<void> {
    const { x, y } = await eventually(async () => {
      const aim = await this.driver.run(aimAt, xpath);
      if (typeof aim === 'string') throw new Error(`${xpath} is ${aim}.`);
      return aim;
    });
    await this.driver.click(x, y);
  }

  /** Types over a number, which the click must have selected. */
  async fill(xpath: string, text: string): Promise<void> {
    await this.click(xpath);
    await this.driver.type(text);
  }

  /** Enters a text as one edit. */
  async paste(xpath: string, text: string): Promise<void> {
    await this.click(xpath);
    await this.driver.run((pasted) => document.execCommand('insertText', false, pasted), text);
  }

  /** Waits until the matches read just so, in order. With no texts, until there are none. */
  expect(xpath: string, ...texts: (string | RegExp)[]): Promise<string[]> {
    return eventually(async () => {
      const read = await this.driver.run(readAll, xpath);
      expect(read, xpath).toEqual(texts.map((text) => (text instanceof RegExp ? expect.stringMatching(text) : text)));
      return read;
    });
  }
}

export const test = base.extend<{ tab: Tab }, { driver: Driver }>({
  driver: [
    async ({}, provide, { project }) => {
      const programs = new Programs();
      try {
        const driver = await (project.name === 'firefox' ? startFirefox : startWebKit)(programs);
        await provide(driver);
        await driver.quit();
      } finally {
        await programs.end();
      }
    },
    { scope: 'worker' },
  ],
  tab: async ({ driver }, provide, info) => {
    await provide(new Tab(driver));
    if (info.status === info.expectedStatus) return;
    console.error(await driver.run(() => `${location.href} shows:\n${document.body.innerText.replace(/\s+/g, ' ')}`));
  },
});
