import { readdirSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { ROOT } from '../support/command.js';
import { finished, test, verdict } from './site.js';

const ids = readdirSync(`${ROOT}tables`, { recursive: true })
  .filter((path) => path.endsWith('.yaml'))
  .map((path) => path.replace('.yaml', '').replaceAll('\\', '/'));

test.describe('at 360 px', () => {
  test.use({ viewport: { width: 360, height: 740 } });
  const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

  for (const id of ids) {
    test(`${id} opens from a deep link, and fits on both tabs`, async ({ page }) => {
      await page.goto(`rules/${id}/?trials=2000`);
      await finished(page);
      await expect(verdict(page)).toBeInViewport();
      await page.getByRole('button', { name: 'Situation and variants' }).click();
      await page.getByRole('button', { name: 'Roll once' }).click();
      await expect(page.locator('main')).not.toContainText(/NaN|undefined|Infinity/);
      expect(await overflow(page)).toBe(0);
      await page.getByRole('button', { name: 'Tables' }).click();
      await expect(page.getByText('and where they come from')).toBeVisible();
      expect(await overflow(page)).toBe(0);
    });
  }

  test('the home page fits', async ({ page }) => {
    await page.goto('./');
    await expect(verdict(page)).toBeVisible();
    expect(await overflow(page)).toBe(0);
  });
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds no fault in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const path of ['./', 'rules/tlnb/assault/', 'rules/tlnb/charge/?tab=tables']) {
      await page.goto(path);
      await page.locator('.lit, [data-testid="reliance"]').first().waitFor();
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${path} ${id}: ${nodes[0].html}`)).toEqual([]);
    }
  });
}
