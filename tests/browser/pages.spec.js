import { expect } from '@playwright/test';
import { button, showRules } from './editing.js';
import { finished, ids, test, verdict } from './site.js';

test.describe('at 360 px', () => {
  test.use({ viewport: { width: 360, height: 740 } });
  const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

  for (const id of ids) {
    test(`${id} opens from a deep link, and fits as a comparison, as tables and as a calculator`, async ({
      page,
    }) => {
      await page.goto(`rules/${id}/?trials=2000`);
      await finished(page);
      await expect(verdict(page)).toBeInViewport();
      await page.getByRole('button', { name: 'Situation and variants' }).click();
      await page.getByRole('button', { name: 'Roll once' }).click();
      await expect(page.locator('main')).not.toContainText(/NaN|undefined|Infinity/);
      expect(await overflow(page)).toBe(0);
      await showRules(page, 'Tables');
      await expect(page.getByText('and where they come from')).toBeVisible();
      expect(await overflow(page)).toBe(0);
      await button(page, 'Calculator').click();
      await expect(page.getByTestId('calculator-answer')).toHaveText(
        /^(\d|Certain|No chance|About|Not allowed|[<>])/,
      );
      await expect(page.getByTestId('calculator-tip')).toHaveText(/makes it|No one change/, {
        timeout: 60_000,
      });
      expect(await overflow(page)).toBe(0);
    });
  }

  test("the dice page fits, and the site's links keep to one line", async ({ page }) => {
    await page.goto('dice/');
    await expect(verdict(page)).toBeInViewport();
    expect(await overflow(page)).toBe(0);
    expect(
      (await page.getByRole('navigation', { name: 'Site' }).boundingBox()).height,
    ).toBeLessThan(50);
  });

  test('the home page fits', async ({ page }) => {
    await page.goto('./');
    await expect(verdict(page)).toBeVisible();
    expect(await overflow(page)).toBe(0);
  });
});
