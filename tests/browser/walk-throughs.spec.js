/** Follows each walk-through. What the manual quotes is what the page must say, in that order. */
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { ROOT } from '../support/command.js';
import { addStep, blank, choose, dialog, mean, paste, write } from './building.js';
import { button, newVariant, saved, typeInto } from './editing.js';
import { card, test } from './site.js';

const read = (name) => readFileSync(`${ROOT}docs/${name}.md`, 'utf8');
const walkThrough = (heading) =>
  read('getting-started')
    .split(/^## /m)
    .find((section) => section.startsWith(`${heading}\n`));

async function follow(page, manual, steps) {
  const quotes = [...manual.matchAll(/^ *> (.*)/gm)].map(([, quote]) => quote);
  await page.goto('./');
  await steps(async (count = 1, scope = page.getByRole('main')) => {
    const wanted = quotes.splice(0, count);
    expect(wanted).toHaveLength(count);
    for (const quote of wanted)
      if (typeof scope === 'string') expect(scope).toContain(quote);
      else await expect(scope).toContainText(quote, { timeout: 90_000 });
  });
  expect(quotes).toEqual([]);
}

const link = (page, name) => page.getByRole('link', { name, exact: true }).first().click();

test('for players', ({ page }) =>
  follow(page, walkThrough('For players'), async (reads) => {
    const set = (name, value) => page.getByRole('spinbutton', { name }).fill(value);
    await link(page, 'Charge');
    await set('Heavy cavalry', '3');
    await set('Target’s strength', '8');
    await reads(4);
    await set('Target’s initiative', '2');
    await reads();
    await page.getByLabel('Obstacle').selectOption({ label: 'Woods' });
    await reads(1, page.getByTestId('calculator-answer'));
  }));

test('for playtesters', ({ page }) =>
  follow(page, walkThrough('For playtesters'), async (reads) => {
    await link(page, 'Bombardment');
    await reads();
    await page.getByRole('switch', { name: 'In square' }).uncheck();
    await reads();
    await button(page, 'Sweep').click();
    await reads();
    await link(page, 'Games');
    await link(page, 'Assault on a stack');
    await reads();
    await button(page, 'Read it the other way').click();
    await reads();
    await link(page, 'Games');
    await link(page, 'Bombardment');
    await button(page, 'Log').click();
    await page.getByRole('button', { name: 'Try the example' }).click();
    await reads(4);
  }));

test('for designers', ({ page }) =>
  follow(page, walkThrough('For designers'), async (reads) => {
    await link(page, 'Cavalry charge');
    await typeInto(page, await newVariant(page, 'House rules'), '4|1:2', 'OR');
    await reads();
    await button(page, 'Check').click();
    await reads();
    await button(page, 'Undo').click();
    await page.getByLabel('From (%)').fill('45');
    await page.getByLabel('To (%)').fill('55');
    await button(page, 'Add the target').click();
    await saved(page);
    await reads();
    await button(page, 'Find the smallest change').click();
    await reads();
    await button(page, 'Make it a variant').first().click();
    await reads();
    await page.getByRole('button', { name: 'Export' }).click();
    await button(page, 'Errata report…').click();
    await reads(1, page.frameLocator('iframe').locator('body'));
    await page.keyboard.press('Escape');

    await link(page, 'Games');
    await link(page, 'Odds table');
    await button(page, 'Units').click();
    const [sheet] = walkThrough('For designers').match(/(^ +\|.*\n)+/gm);
    await page.getByRole('textbox', { name: 'Paste a' }).fill(sheet);
    await button(page, 'Use this sheet').click();
    await saved(page);
    await newVariant(page, 'Original');
    await typeInto(page, card(page, 'The sheet of units'), 'Tanks|Attack', '8');
    await reads();
    await page.getByRole('button', { name: 'Export' }).click();
    await button(page, 'Odds card or forum post…').click();
    await button(page, 'BBCode').click();
    const post = await page.getByRole('textbox', { name: 'The post' }).inputValue();
    await reads(2, post);
    await page.goto(/\[url=(.*?)\]/.exec(post)[1]);
    await expect(page.getByRole('main')).toContainText('My variant');
  }));

test('the combat builder', ({ page }) =>
  follow(page, read('combat-builder'), async (reads) => {
    const [table, chart] = read('combat-builder').match(/(^ +\|.*\n)+/gm);
    await button(page, 'New rules').click();
    await dialog(page).getByRole('button', { name: 'Something else' }).click();
    const roll = await addStep(page, 'Roll on a table');
    await paste(roll, table, String);
    await page.getByRole('spinbutton', { name: 'Attack' }).fill('8');
    await mean(roll, 'number', 'steps lost');
    await reads();
    await mean(roll, 'R', 'a retreat');
    await reads();
    const terrain = await addStep(page, 'Chart');
    await paste(terrain, chart, String);
    await page.getByLabel('Terrain', { exact: true }).selectOption('City');
    await reads();
    const modifiers = await addStep(page, 'Modifiers');
    await blank(modifiers, 'Name of a new modifier').fill('Air support');
    await button(modifiers, '+ Add a modifier').click();
    await choose(modifiers, 'What it changes', 'changes the column:');
    await write(modifiers, 'Effect', '1R');
    await page.getByRole('switch', { name: 'Air support' }).check();
    await reads();
    await page.getByRole('switch', { name: 'Air support' }).uncheck();
    await button(page, '+ Variant').click();
    await typeInto(page, terrain, 'City|Roll', '-1');
    await reads(2);
  }));
