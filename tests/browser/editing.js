import { expect } from '@playwright/test';
import { card } from './site.js';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const cell = (scope, at) => scope.locator(`[data-cell="${at}"]`);
export const saved = (page) =>
  expect(page.getByTestId('save-state')).toHaveText('Saved in this browser');

export async function startFrom(page, table) {
  await page.goto('mine/');
  await page.getByRole('textbox', { name: 'Paste a table' }).fill(table);
  await button(page, 'Show its odds').click();
  await saved(page);
}

export async function newVariant(page, from) {
  await page.getByRole('button', { name: 'New variant' }).click();
  await button(page, `From ${from}`).click();
  await saved(page);
  return card(page, 'My variant');
}

export async function typeInto(page, scope, at, text) {
  await cell(scope, at).click();
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}
