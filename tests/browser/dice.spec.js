import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import Papa from 'papaparse';
import { button, showRules } from './editing.js';
import { card, test, verdict } from './site.js';

const field = (page) => page.getByRole('textbox', { name: 'Dice, one roll on each line' });
const inWords = (page) => page.getByRole('list', { name: 'In words' });
const row = (page, table, name) =>
  page.getByRole('group', { name: table }).getByRole('row', { name });
const total = (page, value) => row(page, 'The chance of each total', new RegExp(`^${value} `));

async function saved(page, menu, item) {
  await page.getByRole('button', { name: menu }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, item).click()]);
  return readFileSync(await download.path());
}

test('lines are overlaid as they are typed, and a link reopens them', async ({ page, context }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Dice', exact: true }).click();
  await field(page).fill('');
  await field(page).pressSequentially('d6\nd4+0');
  // Of 24 pairs, the d6 is higher in 14 and level in 4.
  await expect(verdict(page)).toContainText(
    'higher 58.3% of the time, ties 16.7% and is lower 25.0%',
  );
  await expect(row(page, 'Mean and spread', /^d6/)).toContainText(/3\.50\s*1\.71\s*1 to 6/);
  await expect(total(page, 5)).toContainText(/16\.67%\s*0%/);
  await button(page, 'At least').press('Enter');
  await expect(total(page, 3)).toContainText(/66\.67%\s*50\.00%/);
  await expect(page.getByRole('img', { name: '3: d6 66.7%, d4+0 50.0%' })).toBeVisible();

  await button(page, 'Copy link').click();
  const other = await context.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await page.reload();
  for (const one of [page, other]) {
    await expect(field(one)).toHaveValue('d6\nd4+0');
    await expect(button(one, 'At least')).toHaveAttribute('aria-pressed', 'true');
  }
});

test('typing in the middle keeps its place, and Back undoes an example', async ({ page }) => {
  await page.goto('dice/#d=2d6&d=d12');
  await field(page).press('ControlOrMeta+Home');
  await field(page).press('End');
  await field(page).pressSequentially('kh1 + 2', { delay: 40 });
  await expect(field(page)).toHaveValue('2d6kh1 + 2\nd12');
  await button(page, 'Advantage').dblclick();
  await expect(field(page)).toHaveValue('2d20kh1\nd20\n2d20kl1');
  await page.goBack();
  await expect(field(page)).toHaveValue('2d6kh1 + 2\nd12');
});

test('every example, and all the notation in the help, has odds', async ({ page }) => {
  await page.goto('dice/');
  await expect(verdict(page)).toBeVisible();
  const examples = await page.locator('.help button').all();
  expect(examples.length).toBeGreaterThan(5);
  for (const example of examples) {
    await example.click();
    await expect(card(page, 'Which beats which')).toBeVisible();
    await expect(page.getByText('Exact odds.')).toBeVisible();
    await expect(field(page)).toHaveAttribute('aria-invalid', 'false');
  }
  for (const written of await page.locator('dt').allTextContents()) {
    const lines = written.split(/, (?![^{]*\})/);
    await field(page).fill(lines.join('\n'));
    await expect(row(page, 'Mean and spread', /\d\.\d\d/)).toHaveCount(lines.length);
  }
});

test('a mistake is marked in place, and the other lines still show', async ({ page }) => {
  await page.goto('dice/');
  await field(page).fill('2d6\n\n  1+d6r<7\n3d6 <b>x</b>');
  await expect(page.locator('mark').first()).toHaveText('d6r<7');
  await expect(inWords(page)).toContainText(
    'Line 3, character 5: Every face of this die is rerolled',
  );
  await expect(inWords(page)).toContainText('Line 4, character 6:');
  await expect(field(page)).toHaveAttribute('aria-invalid', 'true');
  await expect(verdict(page)).toContainText('2d6 averages 7.00');
  await expect(page.getByText('2 lines with no odds are left out.')).toBeVisible();
  await field(page).fill(Array.from({ length: 14 }, (_, at) => `d${at + 2}`).join('\n'));
  await expect(inWords(page)).toContainText('Line 13 and after');
  await expect(row(page, 'Mean and spread', /^d\d/)).toHaveCount(12);
});

test('large dice leave the page free, and their late answer is not shown for other text', async ({
  page,
}) => {
  test.setTimeout(120_000);
  await Promise.all([page.waitForEvent('worker'), page.goto('dice/#d=d1000000*d1000000')]);
  await field(page).fill('2d6');
  await expect(verdict(page)).toContainText('2d6 averages 7.00');

  await field(page).fill('2d6\nd1000000\n10000d6\nd1000000*d1000000');
  await expect(row(page, 'Mean and spread', /^2d6/)).toContainText('7.00');
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0, { timeout: 90_000 });
  await expect(row(page, 'Mean and spread', /^d1000000 /)).toContainText('500000.50');
  await expect(row(page, 'Mean and spread', /^10000d6/)).toContainText(/3(499|500)\d/);
  await expect(inWords(page)).toContainText(
    'too large to solve exactly, so its odds are simulated',
  );
  expect(await page.getByRole('row').count()).toBeLessThan(220);

  await page.setViewportSize({ width: 360, height: 740 });
  await field(page).fill('10000d6');
  await expect(page.getByText('Totals are gathered').first()).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('what is saved says what it shows', async ({ page }) => {
  await page.goto(`dice/#d=3d6!&d=${encodeURIComponent('-d4 [<b>&]')}`);
  await expect(card(page, 'Which beats which')).toBeVisible();
  const svg = String(await saved(page, 'Save the chart', 'As SVG'));
  const text = await page.evaluate(
    (markup) =>
      [...new DOMParser().parseFromString(markup, 'image/svg+xml').querySelectorAll('text')]
        .map((line) => line.textContent)
        .join(' '),
    svg,
  );
  for (const part of [
    'Chance of each total',
    '-d4 [<b>&]',
    'Explode 6s',
    'Mean 12.60',
    'no highest total',
    'Only totals from',
  ])
    expect(text).toContain(part);
  expect(String((await saved(page, 'Save the chart', 'As PNG')).subarray(1, 4))).toBe('PNG');

  const { data } = Papa.parse(String(await saved(page, 'Export', 'Numbers as CSV')).trim(), {
    header: true,
  });
  expect(data[0]).toMatchObject({ variant: '3d6!', value: '3', at_least: '1' });
  expect(data[0].notes).toContain('no highest total');
  expect(data.at(-1)).toMatchObject({ variant: "'-d4 [<b>&]", value: '-1', fraction: "'1/4" });
});

test("the import form takes notation for a table's dice, and explains a mistake", async ({
  page,
}) => {
  await page.goto('./');
  await page
    .getByRole('textbox', { name: 'Paste a table' })
    .fill('Roll,Result\n1-3,Rout\n4-5,Hold\n6,Rally');
  await page.getByLabel('Dice', { exact: true }).selectOption('other');
  await page.getByLabel('Other dice').fill('2d6u');
  await expect(page.getByText('Unique dice')).toBeVisible();
  await expect(button(page, 'Show its odds')).toBeDisabled();
  await page.getByLabel('Other dice').fill('2d6kh1');
  await expect(page.getByText('Roll two 6-sided dice. Keep the highest.')).toBeVisible();
  await button(page, 'Show its odds').click();
  await expect(page.getByRole('main')).toContainText('11/36');
  await page.reload();
  await showRules(page, 'Tables');
  await expect(page.getByText('Roll 2d6kh1.')).toBeVisible();
});

test('a table that is too wide for a phone says that it scrolls', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto('dice/');
  const hint = card(page, 'The numbers').getByText('Scroll sideways');
  await field(page).fill('10d6>=3\n10d6>=4\n10d6>=5\n10d6>=6\n12d6>=4\n12d6>=5');
  await expect(hint).toBeVisible();
  await field(page).fill('d6');
  await expect(hint).toBeHidden();
});

test('"Other…" is ready for typing, and exploding dice take a log', async ({ page }) => {
  await page.goto('./');
  await page
    .getByRole('textbox', { name: 'Paste a table' })
    .fill('Roll,1:1,2:1\n3-9,Ar,NE\n10-18,Dr,De');
  await page.getByRole('combobox', { name: 'Dice' }).selectOption({ label: 'Other…' });
  await expect(page.getByRole('textbox', { name: 'Other dice' })).toBeFocused();
  await page.keyboard.type('3d6!');
  await button(page, 'Show its odds').click();
  await page
    .getByRole('navigation', { name: 'Views of these rules' })
    .getByRole('button', { name: 'Log', exact: true })
    .click();
  await page
    .getByRole('textbox', { name: 'Paste a log' })
    .fill('odds,roll,result\n1:1,8,Ar\n2:1,23,De');
  await expect(page.getByTestId('audit')).toContainText('explains all 2 rows');
});
