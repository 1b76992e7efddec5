import { expect, type Locator, type Page } from '@playwright/test';
import { shareLink } from './share';

/** The builder as a person uses it. `within` narrows a search to a section, a row or a sidecar. */
export class BuilderPage {
  constructor(readonly page: Page) {}

  static async open(page: Page, query = ''): Promise<BuilderPage> {
    await page.goto(`/design${query}`);
    const builder = new BuilderPage(page);
    await expect(builder.name).toBeVisible();
    return builder;
  }

  get name(): Locator {
    return this.page.getByRole('textbox', { name: 'Name', exact: true });
  }

  get form(): Locator {
    return this.page.getByRole('form', { name: 'Design' });
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog');
  }

  get verdict(): Locator {
    return this.page.locator('[data-verdict]').first();
  }

  total(name: string): Locator {
    return this.page.locator(`[data-total="${name}"] strong`);
  }

  group(name: string): Locator {
    return this.form.getByRole('group', { name, exact: true });
  }

  finding(rule: string): Locator {
    return this.page.locator(`[data-rule="${rule}"][data-severity="error"]`);
  }

  number(label: string, within = this.form): Locator {
    return within.getByRole('spinbutton', { name: label, exact: true });
  }

  async press(name: string): Promise<void> {
    await this.page.getByRole('button', { name, exact: true }).click();
  }

  /** Opens a picker by its label, with or without its current choice, and searches it. */
  async search(picker: string, text: string, within = this.form): Promise<void> {
    await within
      .getByRole('button', { name: new RegExp(`^${picker}(: |$)`) })
      .first()
      .click();
    await this.dialog.getByRole('combobox').fill(text);
  }

  /** Takes the best match for a name or an abbreviation. */
  async pick(picker: string, text: string, within = this.form): Promise<void> {
    await this.search(picker, text, within);
    await this.dialog.getByRole('option').first().click();
    await expect(this.dialog).toBeHidden();
  }

  async setArmor(points: Record<string, number>, within = this.form, layer = 'plastic'): Promise<void> {
    for (const [facing, value] of Object.entries(points))
      await this.number(`${facing} ${layer} armor`, within).fill(String(value));
  }

  async chooseArmor(kind: 'Plastic' | 'Composite' | 'Metal'): Promise<void> {
    await this.form.getByRole('radio', { name: kind, exact: true }).click();
  }

  async chooseRules(field: 'Format' | 'Books', label: string): Promise<void> {
    await this.page.getByRole('button', { name: /^Rules:/ }).click();
    await this.dialog.getByRole('combobox', { name: field }).selectOption({ label });
    await this.press('Done');
  }

  async expectTotals(totals: Record<string, string>): Promise<void> {
    for (const [name, value] of Object.entries(totals)) await expect(this.total(name)).toHaveText(value);
  }

  async expectLegal(): Promise<void> {
    await expect(this.verdict).toHaveAttribute('data-verdict', 'legal');
  }

  async expectSaved(): Promise<void> {
    await expect(this.page.locator('[data-saved]')).toHaveText('Saved');
    await expect(this.page).toHaveURL(/\?id=/);
  }

  /** Gives the link, and leaves the dialog open. */
  share(): Promise<string> {
    return shareLink(this.page);
  }
}
