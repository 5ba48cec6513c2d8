import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { dialog } from './building.js';
import { button, downloaded, field, newVariant, saved, startFrom, typeInto } from './editing.js';
import { card, test, verdict } from './site.js';

const TABLE = 'Roll\t1:1\t2:1\n1\tAE\tNE\n2-4\tNE\tNE\n5\tNE\tDE\n6\tDE\tDE';
const SHEET = 'Unit\tAtt\tDef\tPts\n<b>Panzer</b>\t8\t4\t9\nRifles\t4\t8\t4';

test('a pasted sheet gives matchups and a battle, and a variant changes a unit', async ({
  page,
}) => {
  await startFrom(page, TABLE);
  await newVariant(page, 'Original');
  await button(page, 'Units').click();
  await page.getByRole('textbox', { name: 'Paste a' }).fill(SHEET);
  await button(page, 'Use this sheet').dblclick();
  await page.getByLabel('Figure').selectOption({ label: 'Result: chance of DE' });
  await page.getByLabel('Change units for').selectOption({ label: 'My variant' });
  await typeInto(page, card(page, 'The sheet of units'), 'Rifles|Def', '4');
  // Panzer now has 2:1 against Rifles too, and so destroys them on 5 or 6.
  await expect(card(page, 'Every matchup').getByRole('row', { name: /^<b>Panzer/ })).toContainText(
    /33\.3%\s*33\.3%\s*\+16\.7 pts/,
  );
  const ranking = await downloaded(page, () => button(page, 'Save the ranking').click());
  expect(readFileSync(ranking, 'utf8')).toContain('<b>Panzer</b>');

  await page.getByLabel('Add a unit to red').selectOption('<b>Panzer</b>');
  await page.getByLabel('Add a unit to blue').selectOption('Rifles');
  await expect(card(page, 'A battle')).toContainText('Nothing says which results');
  await page.getByLabel('Who attacks').selectOption('red');
  await page.getByRole('group', { name: 'The attacker is removed' }).getByLabel('AE').check();
  await page.getByRole('group', { name: 'The defender is removed' }).getByLabel('DE').check();
  await saved(page);
  await page.reload();
  await expect(verdict(page)).toHaveText(
    'Under My variant, red wins 100% of the time, up from 50.0%.',
  );
  await expect(page.getByTestId('luck')).toContainText('evenly matched');
});

test('the example battle says its luck and length, and what makes it even', async ({ page }) => {
  await page.goto('rules/examples/battle/?variants=errata');
  await expect(page.getByTestId('luck')).toContainText(
    'the weaker army is blue, and it wins about 1 game in 4',
  );
  await expect(page.getByRole('row', { name: 'Mean length' })).toContainText('about');
  await button(page, 'How many more make it even?').click();
  await expect(page.getByTestId('even')).toContainText('this change to blue makes it even', {
    timeout: 90_000,
  });
  await field(page, 'Break point').fill('2');
  await expect(page.getByTestId('even')).toHaveCount(0);
});

test('a list of situations is averaged in Compare, a target and the tuner', async ({ page }) => {
  await page.goto('rules/examples/odds-table/');
  await button(page, 'Average over a list of situations…').click();
  const box = dialog(page).getByRole('textbox', { name: 'paste a list' });
  await box.fill('Attack,Defence,Terrain,Weight\n12,4,clear,5\n40,4,town,3');
  await expect(dialog(page)).toContainText(
    'In row 2 of the list of situations, “Terrain” cannot be "town"',
  );
  await box.fill('Attack,Defence,Terrain,Weight\n12,4,clear,5\n40,4,city,3\n1,9,clear,2');
  await button(page, 'Use this list').click();
  await saved(page);
  await page.reload();
  await expect(verdict(page)).toHaveText(
    'Under Errata, the hex is cleared 46.7% of the time, up from 41.7%.',
  );
  await expect(card(page, 'The rows that drive it')).toContainText(
    /\+5\.0 pts[^]*forbids 1 situation, with 20\.0%/,
  );

  await button(page, 'Check').click();
  await page.getByLabel('From (%)').fill('50');
  await page.getByLabel('To (%)').fill('53');
  await button(page, 'Add the target').click();
  await expect(page.getByTestId('target')).toContainText(/comes most from row 1[^]*Misses: 46\.7%/);
  await page.getByLabel('Try numbers too').check();
  await button(page, 'Find the smallest change').click();
  const proposal = page
    .getByRole('group', { name: 'Proposal' })
    .filter({ hasText: 'under Roll: −1 becomes 0' });
  await expect(proposal).toContainText('The change comes most from row 2', { timeout: 90_000 });
  await button(proposal, 'Make it a variant').click();
  await expect(verdict(page)).toContainText('51.7% of the time, up from 46.7%');
});

test('the largest card prints on one page, of A4 or Letter', async ({ page }) => {
  await page.goto('rules/examples/odds-table/');
  await page.getByRole('button', { name: 'Export' }).click();
  await button(page, 'Odds card or forum post…').click();
  await button(page, 'Add a second figure').click();
  await dialog(page).getByLabel('Figure').last().selectOption({ label: 'Defender’s losses: mean' });
  await expect(page.frameLocator('iframe').getByRole('row')).toHaveCount(21);
  await expect(page.frameLocator('iframe').getByRole('row').nth(1)).toContainText(/%\s+\d\.\d\d/);
  const path = await downloaded(page, () => button(page, 'Save to print').click());
  await page.setContent(readFileSync(path, 'utf8'));
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
