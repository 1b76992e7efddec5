import { expect, test } from '@playwright/test';
import { kart } from '../lib/server/testing/stat-blocks';
import { BuilderPage } from './support/builder';
import { button, enterRoll, expectNoSidewaysScroll, field, PHONE, visit } from './support/table';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a turn of 120 degrees is refused whole, and the field says what stands', async ({ page }) => {
    await visit(page, '/table/dark-future');
    const turn = field(page, 'Turn, degrees');
    await turn.fill('45');
    await turn.selectText();
    await turn.pressSequentially('120');
    const refusal = 'Enter a whole number from 0 to 90. It is still 45.';
    await expect(turn).toHaveAccessibleDescription(refusal);
    await expectNoSidewaysScroll(page);
    await turn.blur();
    await expect(turn).toHaveValue('45');
    await expect(turn).toHaveAccessibleDescription(refusal);
    await page.getByRole('heading', { level: 1 }).tap();
    await expect(page.getByText('It is still')).toBeHidden();
    await visit(page, page.url());
    await expect(turn).toHaveValue('45');
  });

  test('the live sheet takes a decimal comma, and its planner keeps its angle', async ({ page, request }) => {
    const { id } = await (await request.post('/api/v1/sheets', { data: { text: kart() } })).json();
    await page.goto(`/v/${id}/play`);
    await page.getByLabel('Starting speed').fill('12,5');
    await button(page, 'Start').click();
    await enterRoll(page, 'Reflex roll', 3);
    await button(page, 'Corner').click();
    await expect(field(page, 'Speed')).toHaveValue('12.5');
    await field(page, 'Degrees').selectText();
    await field(page, 'Degrees').pressSequentially('300');
    await expect(field(page, 'Degrees')).toHaveAccessibleDescription(/from 15 to 180 .* It is still 90\.$/);
    await button(page, 'Increase Degrees').click();
    await expect(field(page, 'Degrees')).toHaveValue('105');
  });
});

test('the builder keeps its armor when too much is typed, and reads thousands', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  const front = builder.number('Front plastic armor');
  await front.selectText();
  await front.pressSequentially('12345');
  await expect(front).toHaveValue('12345');
  await expect(front).toHaveAccessibleDescription(/It is still 30\.$/);
  await builder.expectTotals({ Cost: '$7,160' });
  await front.selectText();
  await front.pressSequentially('1,500');
  await front.blur();
  await expect(front).toHaveValue('1500');
});

test('another division takes a comma, and stands when it is emptied', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await page.getByRole('combobox', { name: 'Division' }).selectOption('Other division');
  const budget = field(page, 'Budget in thousands of dollars');
  for (const typed of ['12,5', '12,500']) {
    await budget.fill(typed);
    await budget.blur();
    await expect(budget).toHaveValue('12.5');
  }
  await budget.focus();
  await budget.press('End');
  for (let left = 4; left > 0; left--) await budget.press('Backspace');
  await budget.blur();
  await expect(budget).toHaveValue('12.5');
  await expect(budget).toHaveAccessibleDescription(/thousands of dollars.* It is still 12\.5\.$/);
  await expect(builder.verdict).toContainText('Division 12.5');
});

test('a budget in dollars is refused in plain view, and Undo never brings its first digits', async ({ page }) => {
  const builder = await BuilderPage.open(page, '?division=12');
  const budget = field(page, 'Budget in thousands of dollars');
  for (const typed of ['125', '20000']) {
    await budget.selectText();
    await budget.pressSequentially(typed);
    await budget.blur();
  }
  const topmost = await page.getByText('It is still 125.').evaluate((words) => {
    words.style.pointerEvents = 'auto';
    const { x, y } = words.getBoundingClientRect();
    return document.elementFromPoint(x + 5, y + 5) === words;
  });
  expect(topmost).toBe(true);
  await builder.press('Undo');
  await expect(budget).toHaveValue('12');
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a refused number stops an event’s form, and a bonus takes a comma', async ({ page, request }) => {
  const { id, refereeUrl } = await (await request.post('/api/v1/events', { data: { name: 'Halves' } })).json();
  await request.post(`/api/v1/events/${id}/entries`, { data: { player: 'Ann', firepower: 'weapons', text: kart() } });
  await page.goto(refereeUrl);
  await page.getByRole('tab', { name: 'Score' }).click();
  await button(page, 'Ann').click();
  await button(page, /bonus/i).click();
  await page.getByLabel('Reason').fill('Jump');
  await field(page, 'Points').fill('9999999');
  await button(page, 'Award').click();
  await expect(field(page, 'Points')).toHaveAttribute('aria-invalid', 'true');
  await field(page, 'Points').fill('2,5');
  await button(page, 'Award').click();
  await expect(page.getByRole('table', { name: 'Standings' })).toContainText('+2.5');
  await expect(button(page, /^Undo line/)).toHaveCount(1);
});

test('Undo in a refused field takes back the text, and leaves the edit before it', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.name.fill('Mule');
  const front = builder.number('Front plastic armor');
  await front.fill('12345');
  await front.press('ControlOrMeta+z');
  await expect(front).toHaveValue('30');
  await expect(builder.name).toHaveValue('Mule');
});
