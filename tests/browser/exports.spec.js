/** What leaves the page stands alone. */
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import Papa from 'papaparse';
import {
  button,
  copiedLink,
  downloaded,
  fromMenu,
  newVariant,
  showRules,
  startFrom,
  TABLE,
  typeInto,
} from './editing.js';
import { card, enter, finished, test, verdict } from './site.js';

const csvOf = (path) => Papa.parse(readFileSync(path, 'utf8'), { header: true });

/** The words of a saved chart, with its lines joined. */
async function chartText(page, title) {
  await expect(page.getByText('Checking which assumptions')).toHaveCount(0);
  const svg = readFileSync(await fromMenu(page, `Save the chart: ${title}`, 'As SVG'), 'utf8');
  return svg.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');
}

test('a link keeps the settings of the cards, and says when it works only here', async ({
  page,
}) => {
  await page.goto('rules/tlnb/assault/');
  const steps = card(page, 'Steps the target loses');
  await page.getByLabel('Variant to explain').selectOption('house');
  await button(steps, 'At least').click();
  await page.getByLabel('Measure to list').selectOption('turn');
  const link = await copiedLink(page);
  await expect(page.getByTestId('link-note')).toContainText(
    'works only on the computer that made it',
  );
  await page.goto('./');
  await page.goto(link);
  await expect(page.getByLabel('Variant to explain')).toHaveValue('house');
  await expect(button(steps, 'At least')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByLabel('Measure to list')).toHaveValue('turn');
});

test('a link to broken text says that it holds the last working version', async ({ page }) => {
  await startFrom(page, TABLE);
  await showRules(page, 'Rule text');
  await page.getByRole('textbox', { name: 'Rule text' }).fill('x');
  await expect(page.getByRole('alert')).toContainText('has a mistake');
  await copiedLink(page);
  await expect(page.getByTestId('link-note')).toContainText('the last version that worked');
});

test('the results and a sweep as CSV say what they are', async ({ page }) => {
  await page.goto('rules/tlnb/charge/?trials=500&seed=Ulm&sweep.over=heavy%3D2..3');
  await finished(page);
  const { data, meta } = csvOf(await fromMenu(page, 'Export', 'Results as CSV'));
  expect(meta.fields.slice(0, 10).join()).toBe(
    'variant,status,measure,value,exact,fraction,count,low,high,reason',
  );
  const overrun = (rows) =>
    rows.find(({ variant, value }) => variant === 'house' && value === 'OR');
  const names = {
    fraction: "'1/3",
    variant_name: 'House rules',
    measure_name: 'Result of the charge',
    value_name: 'Overrun',
    rules: 'The Library of Napoleonic Battles: Cavalry charge',
    seed: 'Ulm',
  };
  expect(overrun(data)).toMatchObject({
    ...names,
    trials: '500',
    situation: expect.stringContaining('heavy cavalry 2'),
  });

  await button(page, 'Sweep').click();
  await page.getByText('The sweep as a table').click();
  const swept = csvOf(await downloaded(page, () => button(page, 'Save as CSV').click())).data;
  expect(overrun(swept)).toMatchObject({
    ...names,
    heavy: '2',
    fraction: expect.anything(),
    situation: expect.not.stringContaining('heavy'),
  });
});

test('a saved chart names its game and baseline, and carries the cautions', async ({ page }) => {
  await page.goto('rules/tlnb/assault/?baseline=errata');
  await finished(page);
  const text = await chartText(page, 'Differences');
  for (const part of [
    'The Library of Napoleonic Battles: Assault on a stack',
    'The baseline is Errata 7.33',
    'stands in',
    'is our model',
    'has a leader.',
  ])
    expect(text).toContain(part);

  await page.goto('rules/tlnb/charge/?supported=false');
  expect(await chartText(page, 'Result of the charge')).toContain(
    'This is not allowed under Four Lost Battles.',
  );
});

test('a chart that is saved on a phone has its names in full', async ({ page }) => {
  const names = [
    'The second edition, with errata',
    'The tournament rules of the winter convention, as the umpires amended them',
  ];
  await startFrom(page, TABLE);
  for (const name of names)
    await enter((await newVariant(page, 'Original')).getByLabel('Name'), name);
  await button(page, 'Compare').click();
  await expect(verdict(page)).toHaveText('All three variants give the same odds.');
  await page.setViewportSize({ width: 360, height: 740 });
  const text = await chartText(page, 'Result');
  for (const name of names) expect(text).toContain(name);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
});

test('a link copied during a long run asks only for the trials that have finished', async ({
  page,
}) => {
  await page.goto('rules/tlnb/bombardment/?trials=300000');
  await finished(page);
  await enter(page.getByLabel('Trials', { exact: true }), '10000000000');
  await expect(page.getByRole('progressbar')).toBeVisible();
  expect(new URL(await copiedLink(page)).searchParams.get('trials')).toBe('300000');
});

test('results saved after a cancel say that the variants may have had more trials', async ({
  page,
}) => {
  await page.goto('rules/tlnb/assault/?trials=10000000000');
  await expect
    .poll(() =>
      page
        .getByRole('progressbar')
        .first()
        .evaluate(({ value }) => value),
    )
    .toBeGreaterThan(0);
  await button(page, 'Cancel').click();
  const { data } = csvOf(await fromMenu(page, 'Export', 'Results as CSV'));
  const counts = [...new Set(data.map(({ trials }) => Number(trials)).filter(Boolean))];
  const least = Math.min(...counts).toLocaleString('en');
  expect(readFileSync(await fromMenu(page, 'Export', 'Results as Markdown'), 'utf8')).toContain(
    `Simulated with ${counts.length > 1 ? 'at least ' : ''}${least} trials`,
  );
});

test('a built-in table that the user has edited is marked in the saved file', async ({ page }) => {
  await page.goto('rules/tlnb/charge/');
  const variant = await newVariant(page, 'House rules');
  await typeInto(page, variant, '4|1:2', 'OR');
  const menu = 'Save the table: Charge table (My variant)';
  expect(readFileSync(await fromMenu(page, menu, 'As Markdown'), 'utf8')).toContain(
    'the user’s own cells',
  );
  expect(await fromMenu(page, menu, 'As CSV')).toMatch(/-own\.csv$/);
});
