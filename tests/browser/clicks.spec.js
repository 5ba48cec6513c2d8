/** A click counts once, and counts straight after typing. */
import { expect } from '@playwright/test';
import {
  button,
  cell,
  copiedLink,
  field,
  link,
  newVariant,
  saved,
  startFrom,
  TABLE,
} from './editing.js';
import { card, countsOnPage, finished, numberCell, runStatus, test } from './site.js';

const trials = (page) => page.getByLabel('Trials', { exact: true });

/** Presses and lets go in one place, as a hand does, whatever moves in between. */
async function press(page, target) {
  await target.hover();
  await page.mouse.down();
  await page.waitForTimeout(100);
  await page.mouse.up();
}

test('the button beside a typed count runs that count, and a double click runs ten times more once', async ({
  page,
}) => {
  await page.goto('rules/tlnb/charge/');
  await finished(page);
  await trials(page).fill('2000');
  await press(page, card(page, 'Simulation').getByRole('button', { name: /^Run/ }));
  await expect(runStatus(page)).toContainText('2,000 trials each');
  await button(page, 'Run 10× more').dblclick({ delay: 200 });
  await finished(page);
  await expect(runStatus(page)).toContainText('20,000 trials each');
});

test('Copy link takes a seed that has just been typed', async ({ page }) => {
  await page.goto('rules/tlnb/charge/');
  await page.getByLabel('Seed').fill('Ulm');
  await press(page, button(page, 'Copy link'));
  await expect(button(page, 'Link copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('seed=Ulm');
});

for (const how of ['mouse', 'finger']) {
  test.describe(how, () => {
    test.use({ hasTouch: how === 'finger', viewport: { width: 390, height: 900 } });

    test('“Show its odds” takes a cell that has just been corrected', async ({ page }) => {
      await page.goto('mine/');
      await page.getByRole('textbox', { name: 'Paste a table' }).fill(TABLE);
      await cell(page, '1-2|1:1').click();
      await page.keyboard.type('De');
      await (how === 'finger'
        ? button(page, 'Show its odds').tap()
        : press(page, button(page, 'Show its odds')));
      await expect(numberCell(page, 'De', 'original', 'fraction')).toHaveText('2/3');
    });
  });
}

test('a click does not carry away a cell that is refused', async ({ page }) => {
  await startFrom(page, TABLE);
  const sheet = await newVariant(page, 'Original');
  await sheet.getByRole('rowheader', { name: '5-6' }).click();
  await page.keyboard.type('five');
  await press(page, button(page, 'Compare'));
  await expect(sheet.getByRole('alert')).toContainText('"five" is not a number');
});

test('a double click acts once on a button that makes or removes something, and twice on a stepper', async ({
  page,
}) => {
  await page.goto('mine/');
  await page.getByRole('textbox', { name: 'Paste a table' }).fill(TABLE);
  await button(page, 'Show its odds').dblclick();
  await saved(page);
  await button(page, 'Raise Attack').dblclick();
  await expect(field(page, 'Attack')).toHaveValue('6');

  await page.getByRole('button', { name: 'New variant' }).dblclick();
  await button(page, 'From Original').dblclick();
  await expect(page.getByRole('region', { name: /^My variant/ })).toHaveCount(1);
  await button(card(page, 'My variant'), 'Remove the column').dblclick();
  await expect(card(page, 'My variant').locator('table.editing thead th')).toHaveCount(3);
  await link(page, 'My rules').click();
  await expect(card(page, 'Saved rules').getByRole('link')).toHaveCount(1);
});

test('cancelling a longer run keeps the finished one, and no link or reload starts it again', async ({
  page,
}) => {
  await page.goto('rules/tlnb/assault/?trials=10000000');
  await finished(page);
  const counts = await countsOnPage(page, 'house');
  await button(page, 'Run 10× more').click();
  await button(page, 'Cancel').click();
  await expect(runStatus(page)).toContainText('Cancelled after at least 1');
  const kept = await countsOnPage(page, 'house');
  counts.forEach((count, at) => expect(kept[at]).toBeGreaterThanOrEqual(count));
  expect(await copiedLink(page)).toMatch(/trials=10000000$/);
  await expect(page).toHaveURL(/trials=10000000$/);

  await button(page, 'Run again').click();
  await expect(page).toHaveURL(/trials=100000000$/);
  await expect(runStatus(page)).toHaveAttribute('data-state', 'running');
});
