/** Follows the recipes for errata in docs/your-own-rules.md step by step. */
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { ROOT } from '../support/command.js';
import { button, newVariant, showRules, startFrom, typeInto } from './editing.js';
import { card, numberCell, test } from './site.js';

const example = (name) => readFileSync(`${ROOT}docs/examples/made-up-${name}.csv`, 'utf8');

async function expectFractions(page, outcome, original, variant) {
  await button(page, 'Compare').click();
  await expect(numberCell(page, outcome, 'original', 'fraction')).toHaveText(original);
  await expect(numberCell(page, outcome, 'my-variant', 'fraction')).toHaveText(variant);
}

async function fix(sheet, label, value) {
  await sheet.getByLabel('Hold an input at one value').selectOption({ label });
  await sheet.getByRole('spinbutton', { name: `Always: ${label}` }).fill(value);
}

test('a modifier is removed', async ({ page }) => {
  await startFrom(page, example('combat'));
  await showRules(page, 'Tables');
  await page.getByRole('spinbutton', { name: 'Modifier to the roll' }).fill('4');
  const sheet = await newVariant(page, 'Original');
  await sheet.getByRole('spinbutton', { name: 'Modifier to the roll' }).fill('0');
  await expectFractions(page, 'De', '5/6', '1/6');
});

test('one entry changes', async ({ page }) => {
  await startFrom(page, example('diplomacy'));
  await typeInto(page, await newVariant(page, 'Original'), '1-2|Result', 'Neutral');
  await expectFractions(page, 'Neutral', '1/2', '5/6');
});

test('a strength changes', async ({ page }) => {
  await startFrom(page, example('strength'));
  await fix(await newVariant(page, 'Original'), 'Strength', '14');
  await fix(card(page, 'Original'), 'Strength', '10');
  await expectFractions(page, 'Mean', '1', '5/3');
});

test('a modifier slides', async ({ page }) => {
  await startFrom(page, example('combat'));
  await fix(await newVariant(page, 'Original'), 'Die roll modifier', '3');
  await button(page, 'Sweep').click();
  await page.getByLabel('Figure').selectOption({ label: 'Result: chance of De' });
  await page.getByLabel('Across', { exact: true }).selectOption({ label: 'Die roll modifier' });
  await page.getByRole('spinbutton', { name: 'Across: From' }).fill('-3');
  await page.getByRole('spinbutton', { name: 'Across: To' }).fill('4');
  await page.getByText('The sweep as a table').click();
  const column = (at) =>
    page.getByRole('group', { name: 'The numbers of the sweep' }).locator(`td:nth-of-type(${at})`);
  await expect(column(1)).toHaveText([
    '0%',
    '0%',
    '0%',
    '16.7%',
    '33.3%',
    '50.0%',
    '66.7%',
    '83.3%',
  ]);
  await expect(column(2)).toHaveText(Array(8).fill('66.7%'));
});
