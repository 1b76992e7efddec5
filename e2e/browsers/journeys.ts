import type { Job, Reply } from '@/app/_components/arena/pool';
import { entrantOf } from '@/app/arena/setup';
import { matchOf } from '@/lib/arena/match';
import { recordRun } from '@/lib/arena/recording';
import { decodeReplay } from '@/lib/arena/replay-link';
import { addTally, emptyTally, fightRuns, type Tally } from '@/lib/arena/tally';
import { kart } from '@/lib/server/testing/stat-blocks';
import { stockVehicles } from '@/lib/stock';
import { expect } from '@playwright/test';
import assert from 'node:assert/strict';
import { Key } from 'selenium-webdriver';
import { eventually, test, type Tab } from './tab';

const labelled = (label: string): string => `//*[@aria-label="${label}"]`;
const button = (text: string): string => `//button[normalize-space()="${text}"]`;
const total = (name: string): string => `//*[@data-total="${name}"]//strong`;
const NAME = '//input[@name="name"]';
const VERDICT = '(//@data-verdict)[1]';

async function pick(tab: Tab, picker: string, search: string): Promise<void> {
  await tab.click(`//button[starts-with(@aria-label, "${picker}: ")]`);
  await tab.expect('//dialog//h2', picker);
  await tab.driver.type(search + Key.RETURN);
  await tab.expect('//dialog');
}

/** Saves the car that the builder opens on, under a name. It costs $7,160. */
async function saveCar(tab: Tab, name: string): Promise<void> {
  await tab.open('/design');
  await tab.expect(total('Cost'), '$7,160');
  await tab.paste(NAME, name);
  await tab.expect('//*[@data-saved]', 'Saved');
}

test('the rulebook’s Killer Kart is built', async ({ tab }) => {
  await tab.open('/design');
  await pick(tab, 'Body', 'subcompact');
  await pick(tab, 'Suspension', 'heavy');
  await pick(tab, 'Power plant', 'medium power plant');
  await pick(tab, 'Type of all tires', 'heavy-duty');
  for (const [side, points] of Object.entries({ Front: 5, Right: 3, Left: 3, Back: 3, Top: 2, Underbody: 2 }))
    await tab.fill(labelled(`${side} plastic armor`), String(points));
  await tab.expect(total('Cost'), '$3,848');
  await tab.expect(total('Weight'), '2,300');
  await tab.expect(total('HC'), '4');
  await tab.expect(VERDICT, 'legal');
});

test('a pasted stat block is checked, and its misspelling is mended', async ({ tab }) => {
  await tab.open('/check');
  await tab.paste('//textarea', kart({ totals: '2,300 lbs., $3,000' }).replace('suspension', 'suspenzion'));
  await tab.expect('//mark', /suspenzion/);
  await tab.expect(VERDICT, 'incomplete');
  await tab.click('//button[starts-with(., "Did you mean")]');
  await tab.expect(VERDICT, 'legal');
  await tab.expect('//tr[th="Cost"]/td', '$3,000', '$3,848', '+$848');
});

test('a design is shared, and both kinds of link open it', async ({ tab }) => {
  await saveCar(tab, 'Courier');
  await tab.click(button('Share'));
  await tab.click(button('Make a link'));
  const short = await tab.expect(labelled('Link'), /\/v\/\w/);
  const selfContained = await tab.expect(labelled('Self-contained address'), /\/s#./);
  for (const link of [...short, ...selfContained]) {
    await tab.open(link);
    await tab.expect('//h1', 'Courier');
    await tab.expect('//main', /\$7,160/);
  }
});

test('the garage keeps a design through a reload', async ({ tab }) => {
  const card = `${labelled('Designs')}/li[contains(., "Keeper")]`;
  await saveCar(tab, 'Keeper');
  await tab.open('/garage');
  await tab.expect(card, /\$7,160/);
  await tab.driver.reload();
  await tab.click(`${card}//a//h2`);
  await tab.expect(NAME, 'Keeper');
  await tab.expect(total('Cost'), '$7,160');
});

/** In the page, which shows only rounded figures: keeps the tallies that its workers give for a seed. */
function keepTallies(seed: string): void {
  const tallies: unknown[] = [];
  Object.assign(window, { tallies });
  const send: (job: Job) => void = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (job: Job): void {
    const keep = ({ data }: MessageEvent<Reply>): unknown => 'answer' in data && tallies.push(data.answer);
    if ('from' in job && job.contest.seed === Number(seed)) this.addEventListener('message', keep, { once: true });
    send.call(this, job);
  };
}

test('duels end as they do in Node, to the last point of damage', async ({ tab }) => {
  const [seed, runs] = [7, 200];
  const stock = ['arbiter', 'dry-county'].flatMap((id) => stockVehicles().filter((vehicle) => vehicle.id === id));
  const designs = stock.map((vehicle) => entrantOf(vehicle).design);
  const match = matchOf({ designs, rules: stock[0]?.rules ?? '', arena: 'open', seed });
  const expected = fightRuns(match, 0, runs);

  await tab.open(`/arena?${stock.map(({ id }) => `stock=${id}`).join('&')}`);
  await tab.click(`//label[.="${runs}"]/input`);
  await tab.driver.run(keepTallies, String(seed));
  await tab.fill(labelled('Seed'), String(seed));
  const fought = await eventually(async () => {
    const tallies: Tally[] = await tab.driver.run(() => Reflect.get(window, 'tallies'));
    const sum = tallies.reduce(addTally, emptyTally(designs.length));
    expect(sum.results).toHaveLength(runs);
    return sum;
  });
  fought.results.sort((a, b) => a.run - b.run);
  expect(fought).toEqual(expected);
  await tab.expect('//@data-wins', ...expected.vehicles.map(({ totals }) => String(totals.wins)));

  // A replay's digest is of every position in every phase.
  const [link = ''] = await tab.expect(labelled('Link to this replay'), /#./);
  const decoded = decodeReplay(new URL(link).hash);
  assert(decoded.ok);
  expect(decoded.replay.digest).toBe(recordRun(match, decoded.replay.run).digest);
});
