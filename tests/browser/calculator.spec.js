import { expect } from '@playwright/test';
import { button, copiedLink, field, startFrom, TABLE } from './editing.js';
import { test, verdict } from './site.js';

test.use({
  viewport: { width: 360, height: 640 },
});

const answer = (page) => page.getByTestId('calculator-answer');
const tip = (page) => page.getByTestId('calculator-tip');

test('a designer hands the calculator of a pasted table to a player', async ({ page, browser }) => {
  await startFrom(page, TABLE);
  await button(page, 'Calculator').dblclick();
  await page.getByLabel('Figure').selectOption({ label: 'Result: chance of De' });
  await field(page, 'Attack').fill('3');
  await field(page, 'Defence').fill('4');
  await expect(answer(page)).toHaveText('No chance that the result is “De”');
  await expect(page.getByTestId('calculator-working')).toContainText('Odds: 3 against 4');
  await expect(
    page.getByRole('list', { name: 'What each roll gives' }).getByRole('listitem'),
  ).toHaveText(['Ar', 'Ar', 'Ar', 'Ar', 'Dr', 'Dr']);
  await page.getByRole('button', { name: '“Attack” at 4 makes it 1 in 3' }).click();
  await expect(answer(page)).toContainText('1 in 3');

  const player = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await player.goto(await copiedLink(page));
  await expect(answer(player)).toHaveText('1 in 3 that the result is “De”');
  await expect(button(player, 'Raise Attack')).toBeInViewport({ ratio: 1 });
  await button(player, 'Lower Attack').click();
  await expect(answer(player)).toContainText('No chance');
  await player.reload();
  await expect(answer(player)).toContainText('No chance');
  await player.close();
});

test('the variant is kept in the address, and on the way to Compare', async ({ page }) => {
  await page.goto('rules/tlnb/combat/?tab=calculator');
  // At 1:1.5 two faces are Dr and two are Sk, of which a third is won. The errata send the Ar* to Shock too.
  await expect(answer(page)).toContainText('1 in 2');
  await page.getByRole('button', { name: /^Original/ }).click();
  await page.reload();
  await expect(answer(page)).toContainText('4 in 9');
  await button(page, 'Compare the variants in full').click();
  await expect(verdict(page)).toContainText('44.4%');
});

test('what is not allowed says why, and what would allow it', async ({ page }) => {
  await page.goto('rules/tlnb/bombardment/?tab=calculator&terrain=woods');
  await expect(answer(page)).toHaveText('Not allowed');
  await expect(tip(page)).toContainText('“Terrain” as “Clear”');
});
