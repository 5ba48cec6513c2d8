import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { ROOT } from '../support/command.js';
import {
  addStep,
  ask,
  blank,
  choose,
  dialog,
  menu,
  more,
  newRules,
  paste,
  step,
  take,
  write,
} from './building.js';
import { button, cell, copiedLink, link, saved, showRules, startFrom, TABLE } from './editing.js';
import { card, test, verdict } from './site.js';

test('each kind of new rules opens as a working example', async ({ page }) => {
  for (const kind of [
    'Odds table',
    'Both sides fire',
    'Chain of rolls',
    'Buckets of dice',
    'Dice with symbols',
    'Opposed roll',
    'Armies',
  ]) {
    await newRules(page, kind);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${kind} (mine)`);
    await expect(verdict(page)).toContainText(/^Under Original, .*\d/);
  }
});

test('an erratum takes two clicks and its number, and outlasts a reload, a link and Undo', async ({
  page,
}) => {
  await newRules(page, 'Odds table');
  await page.getByLabel('Terrain', { exact: true }).selectOption('city');
  await button(page, '+ Variant').dblclick();
  await cell(page, 'city|Roll').click();
  await page.keyboard.type('−1\n');
  // At 1:1 the attacker loses 2, 2, 2, 1, 1 and 1 at −2, and 2, 2, 1, 1, 1 and 0 at −1.
  const answer = 'the mean of “Attacker’s losses” is 1.17, down from 1.50';
  await expect(verdict(page)).toContainText(answer);
  await expect(
    page.getByRole('group', { name: 'The variant to edit' }).getByRole('button'),
  ).toHaveCount(2);
  await saved(page);
  const shared = await copiedLink(page);
  await page.reload();
  await expect(card(page, 'Changes')).toContainText('city, under Roll, is −1, not −2.');
  await button(page, 'Undo').click();
  await expect(card(page, 'Changes')).toContainText('is the same as Original');
  await saved(page);
  await page.goto(shared);
  await expect(verdict(page)).toContainText(answer);
  await expect(cell(page, 'city|Roll')).toContainText('−1');
});

test('the first edit of a built-in combat makes a whole copy', async ({ page }) => {
  await page.goto('rules/tlnb/baggage/?tab=steps&units=6');
  await write(step(page, 1), 'Number needed', '4+');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Baggage train losses (mine)');
  await expect(verdict(page)).toContainText('the mean of “Units lost” is 3.00');
  await showRules(page, 'Tables');
  await expect(card(page, 'Errata')).not.toContainText('printed');
});

test('an unfinished step says what it lacks, and keeps what was typed', async ({ page }) => {
  await newRules(page, 'Something else');
  await expect(verdict(page)).toHaveText('There are no odds until the steps are finished.');
  const roll = await addStep(page, 'Pass a test');
  await write(roll, 'Dice', '2d');
  await write(roll, 'Name of the step', '<b>{x}</b> "Nerve"');
  await saved(page);
  await page.reload();
  await expect(blank(roll, 'Dice')).toHaveValue('2d');
  await expect(roll.getByRole('status')).toContainText('2d');
  await write(roll, 'Dice', '2d6');
  await expect(verdict(page)).toContainText('“<b>{x}</b> "Nerve"” is “Passed” 58.3%');
});

test('a bad input is refused in its form, and a reroll keeps its options', async ({ page }) => {
  await newRules(page, 'Something else');
  const bucket = await addStep(page, 'Bucket of dice');
  await take(bucket, 'Number of dice', 'Ask for it in the situation…');
  await blank(dialog(page), 'Highest').fill('many');
  await button(dialog(page), 'Save').click();
  await expect(dialog(page).getByRole('alert')).toContainText('"many" is not a number');
  await blank(dialog(page), 'Highest').fill('12');
  await button(dialog(page), 'Save').dblclick();
  await expect(page.getByRole('spinbutton', { name: 'Number of dice' })).toHaveCount(1);
  await more(bucket);
  await ask(bucket, 'Reroll', { Name: 'Elite' });
  await choose(bucket, 'Reroll', 'Change “Elite”…');
  await expect(dialog(page).getByRole('textbox', { name: 'Options' })).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(menu(bucket, 'Reroll')).toHaveValue('elite');
});

test('a combat is built by keyboard alone', async ({ page }) => {
  const press = async (target, key = 'Enter') => {
    await expect(target).toBeVisible();
    for (let tabs = 0; !(await target.evaluate((one) => one === document.activeElement)); tabs++) {
      expect(tabs).toBeLessThan(80);
      await page.keyboard.press('Tab');
    }
    if (key) await page.keyboard.press(key);
  };
  await page.goto('mine/');
  await press(button(page, 'New rules'));
  await press(dialog(page).getByRole('button', { name: 'Something else' }));
  await press(button(page, 'Add a step'));
  await press(dialog(page).getByRole('button', { name: 'Pass a test' }));
  await expect(step(page, 1)).toBeFocused();
  await press(menu(page, 'How it compares'), 'ArrowDown');
  await press(blank(page, 'Number needed'), null);
  await page.keyboard.type('4\n');
  await expect(verdict(page)).toContainText('the test is passed 16.7% of the time');
  await press(button(page, 'Remove the step'));
  await expect(button(page, 'Add a step')).toBeFocused();
  await page.keyboard.press('Control+z');
  await expect(blank(page, 'Number needed')).toHaveValue('4');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test('the odds stay in sight while a step is changed', async ({ page }) => {
    await startFrom(page, TABLE);
    await showRules(page, 'Steps');
    const chart = await addStep(page, 'Chart');
    await paste(chart, 'Weather | Roll\nmud | +4\nfair |');
    const pinned = page.getByRole('button', { name: 'Go to the odds' });
    await expect(pinned).toContainText('“De” 100% of the time');
    await expect(pinned).toBeInViewport();
    await pinned.tap();
    await expect(verdict(page)).toBeInViewport();
  });
});

test('a fight that the first release saved opens as steps, with its guessed zeros flagged', async ({
  page,
}) => {
  await page.goto('mine/');
  const buffer = readFileSync(`${ROOT}tests/fixtures/saved-tables/fight-of-halves.yaml`);
  await page
    .getByLabel('Load a rule file or backup')
    .setInputFiles({ name: 'fight.yaml', mimeType: 'text/yaml', buffer });
  await expect(
    page
      .getByRole('heading', { level: 1 })
      .or(link(page, 'Fight'))
      .filter({ hasText: /^Fight$/ }),
  ).toBeVisible();
  await page.goto('mine/');
  await link(card(page, 'Saved rules'), 'Fight').click();
  await expect(page.getByTestId('flag')).toContainText(
    '“-/1”, “1/2R” and “A1D2r” have no meaning yet',
  );
  await showRules(page, 'Steps');
  await expect(blank(step(page, 2), 'Effect').first()).toHaveValue('+2');
});
