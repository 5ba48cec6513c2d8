import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { ROOT } from '../support/command.js';
import { button, cell, newVariant, typeInto } from './editing.js';
import { card, test } from './site.js';

const audit = (page) => page.getByTestId('audit');

test('the example is credited, audited and replayed, and follows the rules into a new variant', async ({
  page,
}) => {
  await page.goto('rules/tlnb/bombardment/?tab=log');
  await page.getByRole('button', { name: 'Try the example' }).click();
  await expect(card(page, 'The log')).toContainText('model-labelled');
  await expect(audit(page)).toContainText('Original explains 79 of 80 rows');
  await expect(page.getByRole('list', { name: 'Rows that do not agree' })).toContainText('Row 80.');
  await expect(cell(page, '5|2-3')).toHaveClass(/lit/);
  await expect(cell(page, '5|10+')).toContainText('Never read.');
  await expect(page.getByTestId('dice')).toContainText('χ² = 3.85');
  await expect(page.getByRole('img', { name: /The real game: 6/ })).toBeVisible();
  await expect(card(page, 'Would the change have mattered?')).toContainText(
    'The shots are held fixed',
  );

  await page.getByLabel('Variant played').selectOption('house');
  await expect(audit(page)).toContainText('House rules explains 14 of 80');
  await page.reload();
  await expect(audit(page)).toContainText('House rules explains 14 of 80');

  await typeInto(page, await newVariant(page, 'Original'), '6|2-3', 'R');
  await button(page, 'Log').click();
  await expect(page.getByTestId('replay')).toContainText('Under My variant');
  await expect(card(page, 'How much playtesting would show it?')).toContainText(
    /My variant: about [\d,]+ rolls/,
  );
});

test('columns and spellings can be corrected, and no row is dropped in silence', async ({
  page,
}) => {
  await page.goto('rules/tlnb/bombardment/?tab=log');
  await page
    .getByRole('textbox', { name: 'Paste a log' })
    .fill('guns;die;what\n1;6;Dr\n1;5;<b>pinned</b>\n1;9;NE');
  await expect(page.getByRole('alert')).toHaveText('Choose the column that holds the result.');
  await page.getByLabel('What what holds').selectOption('result');
  await page.getByLabel('What guns holds').selectOption('strength');
  await expect(
    page.getByRole('list', { name: 'Unreadable rows' }).getByRole('listitem'),
  ).toHaveText([/Row 2.*"<b>pinned<\/b>" is not known/, /Row 3.*cannot give 9/]);
  await page.getByLabel(/pinned.* means/).selectOption('S');
  await expect(audit(page)).toContainText('explains all 2 rows');
  await expect(page.getByTestId('log-rows')).toHaveText('2 rows read, and 1 could not be.');

  await button(page, 'Remove it').click();
  await expect(audit(page)).toHaveCount(0);
  await button(page, 'Bring back the earlier log').click();
  await expect(audit(page)).toContainText('explains all 2 rows');
});

test('a log of 100,000 rows is worked out off the page', async ({ page }) => {
  const [headings, ...rows] = readFileSync(`${ROOT}tables/tlnb/bautzen.csv`, 'utf8')
    .trim()
    .split('\n');
  await page.goto('rules/tlnb/bombardment/?tab=log');
  await page.locator('input[type="file"]').setInputFiles({
    name: 'long.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from([headings, ...Array(1250).fill(rows).flat()].join('\n')),
  });
  // The page answers a click while a worker has the log.
  await button(page, 'Cancel').click();
  await button(page, 'Run again').click();
  await expect(audit(page)).toContainText('98,750 of 100,000 rows');
  await expect(page.getByRole('img', { name: /The real game: 7,500/ })).toBeVisible();
});

test('rules that are more than one roll point to their parts', async ({ page }) => {
  await page.goto('rules/tlnb/assault/?tab=log');
  await page.getByRole('link', { name: 'Cavalry charge' }).click();
  await expect(page.getByRole('textbox', { name: 'Paste a log' })).toBeVisible();
});
