/** Follows docs/recipes.md step by step. */
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { ROOT } from '../support/command.js';
import { button, newVariant, startFrom, typeInto } from './editing.js';
import { card, numberCell, test } from './site.js';

const example = (name) => readFileSync(`${ROOT}docs/examples/made-up-${name}.csv`, 'utf8');

async function expectFractions(page, outcome, original, variant) {
  await button(page, 'Compare').click();
  await expect(numberCell(page, outcome, 'original', 'fraction')).toHaveText(original);
  await expect(numberCell(page, outcome, 'my-variant', 'fraction')).toHaveText(variant);
}

async function fix(sheet, label, value) {
  await sheet.getByLabel('Fix an input').selectOption({ label });
  await sheet.getByRole('spinbutton', { name: `Always: ${label}` }).fill(value);
}

test('a modifier is removed', async ({ page }) => {
  await startFrom(page, example('combat'));
  await button(page, 'Tables').click();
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
  for (const [step, chance] of ['0', '0', '0', '1/6', '1/3', '1/2', '2/3', '5/6'].entries()) {
    await page
      .getByRole('spinbutton', { name: 'Die roll modifier', exact: true })
      .fill(String(step - 3));
    await expectFractions(page, 'De', chance, '2/3');
  }
});
