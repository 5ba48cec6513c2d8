import { expect } from '@playwright/test';
import { ROOT } from '../support/command.js';
import { button, cell, newVariant, saved, showRules, typeInto } from './editing.js';
import { card, countsOnPage, finished, test } from './site.js';

test.use({ serviceWorkers: 'allow', isAlone: true });

const isReady = (page) => expect(page.getByTestId('offline')).toBeVisible();
const offer = (page) => page.getByText('A new version of Grapeshot is ready');

test('after one visit to one page, the whole app works offline', async ({
  page,
  context,
  host,
}) => {
  await page.goto('charge/');
  await isReady(page);
  host.isDown = true;
  await context.setOffline(true);

  await page.reload();
  await expect(page.getByTestId('calculator-answer')).toHaveText('1 in 3 to overrun');

  await page.goto('rules/tlnb/assault?trials=30000');
  await page.reload();
  await finished(page);
  expect((await countsOnPage(page, 'house')).reduce((sum, count) => sum + count)).toBe(30_000);

  await page.goto('rules/tlnb/bombardment/?tab=log');
  await page.getByRole('button', { name: 'Try the example' }).click();
  await expect(page.getByTestId('audit')).toContainText('79 of 80');
  await button(page, 'Check').click();
  await expect(page.getByTestId('check-verdict')).toBeVisible();

  await page.goto('dice/#d=2d6&d=d100000');
  await page.reload();
  await expect(page.getByRole('group', { name: 'Mean and spread' })).toContainText('50000.50');

  await page.getByRole('link', { name: 'Help', exact: true }).click();
  await page.getByRole('searchbox').fill('builder');
  await page
    .getByRole('list', { name: 'Places found' })
    .getByRole('link', { name: 'The combat builder' })
    .click();
  await page
    .getByRole('article')
    .getByRole('img')
    .evaluate((image) => image.decode());
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The combat builder');

  await page.getByRole('link', { name: 'Grapeshot' }).click();
  await page
    .locator('input[type="file"]')
    .first()
    .setInputFiles(`${ROOT}tests/fixtures/import-cases/charge-times.xlsx`);
  await button(page, 'Show its odds').click();
  await saved(page);
  await showRules(page, 'Rule text');
  await expect(page.locator('.cm-editor')).toBeVisible();
});

test('the browser finds nothing against installing it', async ({ page, context }) => {
  await page.goto('rules/tlnb/charge/');
  await isReady(page);
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect([errors, manifest.startUrl]).toEqual([[], new URL('../../../', page.url()).href]);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('a new version is offered, not forced, and loses no work', async ({ page, context, host }) => {
  await page.goto('rules/tlnb/charge/');
  await isReady(page);
  await expect(offer(page)).toHaveCount(0);
  await newVariant(page, 'House rules');
  const other = await context.newPage();
  await other.goto('rules/tlnb/bombardment/');
  await other.evaluate(() => (window.isFirstLoad = true));

  host.rewrite = (text) => text.replace(/build-[0-9a-f]{16}/, 'build-next');
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await button(page, 'Later').click();
  await page.reload();
  await expect(offer(page)).toBeVisible();

  await typeInto(page, card(page, 'My variant'), '3|1:2', 'OR');
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await expect(cell(card(page, 'My variant'), '3|1:2')).toContainText('Changed from Sq');
  await isReady(page);
  await expect(offer(page)).toHaveCount(0);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();

  await expect(offer(other)).toBeVisible();
  expect(await other.evaluate(() => window.isFirstLoad)).toBe(true);
});
