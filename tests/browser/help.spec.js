import { expect } from '@playwright/test';
import { button, downloaded, link, TABLE } from './editing.js';
import { test, verdict } from './site.js';

const title = (page) => page.getByRole('heading', { level: 1 });
const searchBox = (page) => page.getByRole('searchbox', { name: 'Search the help' });

async function opened(page, click) {
  const [tab] = await Promise.all([page.context().waitForEvent('page'), click()]);
  await tab.waitForLoadState();
  return tab;
}

test('every page is reached from the contents, shows its pictures and fits a phone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('dice/');
  await expect(verdict(page)).toBeVisible();
  await link(page, 'Help').click();
  await expect(title(page)).toHaveText('Help');
  const titles = await page.locator('dt').allInnerTexts();
  expect(titles).toHaveLength(16);
  let pictures = 0;
  for (const name of titles) {
    await button(page, 'Contents').click();
    await page.locator('nav > ul > li > a').getByText(name, { exact: true }).click();
    await expect(title(page)).toHaveText(name);
    pictures += await page.evaluate(
      async () => (await Promise.all([...document.images].map((image) => image.decode()))).length,
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
  }
  expect(pictures).toBe(5);
});

test('a search leads to its section, and Back and a reload keep what was found', async ({
  page,
}) => {
  await page.goto('help/your-own-rules/');
  const file = await downloaded(page, () => page.locator('a[download]').first().click());
  expect(file).toMatch(/made-up-\w+\.csv$/);

  await searchBox(page).pressSequentially('break point');
  const found = page.getByRole('list', { name: 'Places found' });
  await link(found, 'Break point').dblclick();
  await expect(page.getByRole('heading', { name: 'Break point' })).toBeInViewport();
  await expect(searchBox(page)).toHaveValue('');
  await page.goBack();
  await page.reload();
  await expect(searchBox(page)).toHaveValue('break point');
  await expect(found.locator('mark').first()).toBeVisible();

  await searchBox(page).fill('zzyzx<qq>');
  await expect(page.getByRole('main').getByRole('status')).toContainText('zzyzx<qq>');
  await searchBox(page).fill('');
  await expect(title(page)).toHaveText('Your own rules');
});

test('a tab, a dialog and a term each open their help, and leave the work as it was', async ({
  page,
}) => {
  await page.goto('rules/tlnb/charge/?tab=check&trials=0');
  const signs = (scope) => scope.getByRole('link', { name: 'Help with this' });
  let help = await opened(page, () => signs(page).first().click());
  await expect(help.getByRole('heading', { name: 'Check', exact: true })).toBeInViewport();

  help = await opened(page, () => link(page, 'printed').click());
  await expect(help.locator(':target')).toHaveText('Printed, derived and assumed');

  await button(page, 'Import a table').click();
  await page.getByRole('textbox', { name: 'Paste a table' }).fill(TABLE);
  help = await opened(page, () => signs(page.getByRole('dialog')).click());
  await expect(title(help)).toHaveText('Importing a table');
  await expect(page.getByRole('textbox', { name: 'Paste a table' })).toHaveValue(TABLE);
});
