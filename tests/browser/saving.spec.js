/** Work is not lost: to a slip, a reload, a second tab, a full disk or a move to another browser. */
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { ROOT } from '../support/command.js';
import {
  button,
  cell,
  copiedLink,
  downloaded,
  field,
  link,
  newVariant,
  saved,
  showRules,
  startFrom,
  TABLE,
  typeInto,
} from './editing.js';
import { card, enter, numberCell, test, unfold, verdict } from './site.js';

const LOG = 'attack,defence,die,result\n8,4,1,Dr\n4,4,5,De';
const list = (page) => card(page, 'Saved rules');
const removed = (page) => page.getByRole('group', { name: 'Recently removed' });
const audit = (page) => page.getByTestId('audit');
const logBox = (page) => page.getByRole('textbox', { name: 'Paste a log' });
const loadBox = (page) => page.getByLabel('Load a rule file or backup');

async function addLog(page, text = LOG) {
  await button(page, 'Log').click();
  await logBox(page).fill(text);
  await expect(audit(page)).toBeVisible();
}

/** Whether the page would ask before it closes. */
const isGuarded = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

const fillStorage = (page) =>
  page.evaluate(() => {
    globalThis.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });

test('a double click removes one set of rules, which waits with its log until it is deleted', async ({
  page,
}) => {
  await startFrom(page, TABLE);
  await startFrom(page, TABLE);
  await addLog(page);
  await link(page, 'My rules').click();
  await button(page, 'Remove My table 2').dblclick({ delay: 120 });
  await page.reload();
  await expect(list(page).getByRole('link')).toHaveText(['My table']);
  await expect(removed(page).getByRole('listitem')).toHaveCount(1);

  await button(page, 'Put back My table 2').click();
  await link(page, 'My table 2').click();
  await button(page, 'Log').click();
  await expect(audit(page)).toContainText('all 2 rows');

  await link(page, 'My rules').click();
  await button(page, 'Remove My table 2').click();
  await button(page, 'Delete for good My table 2').dblclick({ delay: 120 });
  await button(page, 'Yes, delete My table 2').click();
  await expect(removed(page)).toHaveCount(0);
  const backup = await downloaded(page, () => button(page, 'Back up everything').click());
  expect(JSON.parse(readFileSync(backup, 'utf8'))).toMatchObject({ removed: [], logs: [] });
});

test('what storage refuses is marked and guarded on every page, until it is saved', async ({
  page,
}) => {
  await startFrom(page, TABLE);
  await link(page, 'My rules').click();
  expect(await isGuarded(page)).toBe(false);
  await fillStorage(page);
  await loadBox(page).setInputFiles(`${ROOT}tests/fixtures/format-1/backup.json`);
  await expect(page.getByRole('alert')).toContainText('is not all saved');
  await expect(list(page)).not.toContainText(/Added 1|Saved in this browser/i);
  await expect(list(page).getByRole('listitem').filter({ hasText: 'not saved' })).toHaveCount(1);

  await link(page, 'Charge').click();
  await expect(page.getByTestId('calculator-answer')).toBeVisible();
  await expect(page.getByTestId('unsaved')).toBeVisible();
  expect(await isGuarded(page)).toBe(true);
  const backup = await downloaded(page, () => button(page, 'Back up now').click());
  expect(JSON.parse(readFileSync(backup, 'utf8')).works).toHaveLength(2);

  await page.evaluate(() => void (IDBObjectStore.prototype.put = globalThis.put));
  await link(page, 'My rules').click();
  await button(page, 'Try to save again').click();
  await expect(page.getByTestId('unsaved')).toHaveCount(0);
  await page.reload();
  await expect(list(page).getByRole('link')).toHaveCount(2);
});

test('a backup holds logs, situations, removed rules, dates and order', async ({
  page,
  browser,
  host,
}) => {
  for (let copy = 0; copy < 3; copy++) await startFrom(page, TABLE);
  await field(page, 'Attack').fill('8');
  await addLog(page);
  await page.goto('rules/tlnb/bombardment/?tab=log');
  await page.locator('input[type="file"]').setInputFiles(`${ROOT}tables/tlnb/bautzen.csv`);
  await expect(audit(page)).toContainText('79 of 80');
  await link(page, 'My rules').click();
  await button(page, 'Remove My table 2').click();
  await expect(removed(page)).toBeVisible();
  const rows = await list(page).getByRole('listitem').allInnerTexts();
  const backup = await downloaded(page, () => button(page, 'Back up everything').click());

  const other = await browser.newPage({ serviceWorkers: 'block' });
  await unfold(other);
  await other.clock.setFixedTime('2040-01-01');
  await other.goto(`${host.url}mine/`);
  for (const news of ['Added 3 of', 'Added 0 of']) {
    await loadBox(other).setInputFiles(backup);
    await expect(list(other).getByRole('status')).toContainText(news);
    await expect.poll(() => list(other).getByRole('listitem').allInnerTexts()).toEqual(rows);
  }
  await link(other, 'My table 3').click();
  await expect(numberCell(other, 'Dr', 'original', 'fraction')).toHaveText('2/3');
  await button(other, 'Log').click();
  await expect(audit(other)).toContainText('all 2 rows');
  await expect(other.getByTestId('earlier-log')).toHaveCount(0);
  await other.goto(`${host.url}rules/tlnb/bombardment/?tab=log`);
  await expect(audit(other)).toContainText('79 of 80');
  await other.close();
});

test('a log goes with a copy of shared rules, and a double click makes one copy', async ({
  page,
}) => {
  await startFrom(page, TABLE);
  await page.goto(await copiedLink(page));
  await addLog(page);
  await button(page, 'Keep a copy').dblclick();
  await saved(page);
  await expect(audit(page)).toContainText('all 2 rows');
  await link(page, 'My rules').click();
  await expect(list(page).getByRole('link')).toHaveText(['My table 2', 'My table']);
});

test('a log that a second tab or a paste replaces is kept', async ({ page, context }) => {
  await startFrom(page, TABLE);
  await button(page, 'Log').click();
  await expect(logBox(page)).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await addLog(other);
  await logBox(page).fill('die,result\n1,Ar');
  await expect(page.getByRole('alert')).toContainText('Another tab had saved a different log');
  await logBox(page).fill('die,result\n3,Dr');
  await expect(page.getByTestId('earlier-log')).toHaveCount(2);
  await expect.poll(() => isGuarded(page)).toBe(false);

  await page.reload();
  await button(
    page.getByTestId('earlier-log').filter({ hasText: '4,4,5,De' }),
    'Bring back the earlier log',
  ).click();
  await expect(audit(page)).toContainText('all 2 rows');
  await expect(page.getByTestId('earlier-log')).toHaveText([/3,Dr/, /1,Ar/]);
});

test('the last working text and earlier versions outlast a reload', async ({ page }) => {
  await startFrom(page, TABLE);
  await typeInto(page, await newVariant(page, 'Original'), '1-2|1:1', 'De');
  await showRules(page, 'Rule text');
  await page.getByRole('textbox', { name: 'Rule text' }).click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('x');
  await expect(page.getByRole('alert')).toContainText('has a mistake');
  await saved(page);
  await page.reload();
  await button(page, 'Go back to the last working text').click();
  await expect(page.getByRole('textbox', { name: 'Rule text' })).toContainText('title: My table');
  await expect(verdict(page)).toContainText('Under My variant');
  await saved(page);

  await page.reload();
  await button(page, 'Undo').click();
  await expect(verdict(page)).toHaveText('Both variants give the same odds.');
  await button(page, 'Earlier versions').click();
  await button(
    page.getByRole('listitem').filter({ hasText: '1 variant: Original' }),
    'Go back to this',
  ).click();
  await expect(verdict(page)).toContainText('Under Original');
});

test('a cell or a name that is typed but not entered is not called saved, and the cell outlasts a reload', async ({
  page,
}) => {
  await startFrom(page, TABLE);
  const sheet = await newVariant(page, 'Original');
  await sheet.getByLabel('Name').fill('Bolder');
  expect(await isGuarded(page)).toBe(true);
  await sheet.getByLabel('Name').fill('My variant');
  await cell(sheet, '1-2|1:1').click();
  await saved(page);
  await page.keyboard.type('De');
  await expect(page.getByTestId('save-state')).toHaveText('Press Enter to save');
  expect(await isGuarded(page)).toBe(true);
  await page.reload();
  await expect(sheet.locator('td.changed')).toContainText('De');
  await saved(page);
});

test('Escape closes the import dialog, and the paste and its corrections wait', async ({
  page,
}) => {
  await page.goto('rules/tlnb/charge/');
  await button(page, 'Import a table').click();
  const [box, text] = [
    page.getByRole('textbox', { name: 'Paste a table' }),
    'Roll\t1:1\t1:2\n1-3\tOR\tOR\n4-6\tAe\tAe',
  ];
  await box.fill(text);
  await typeInto(page, page.getByRole('dialog'), '1-3|1:2', 'B');
  await box.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Import a table').click();
  await expect(box).toHaveValue(text);
  await expect(cell(page.getByRole('dialog'), '1-3|1:2')).toContainText('B');
  await button(page, 'Clear it').click();
  await expect(box).toHaveValue('');
  expect(await isGuarded(page)).toBe(false);
});

test('rules that were removed in another tab come back with a word', async ({ page, context }) => {
  await startFrom(page, TABLE);
  await showRules(page, 'Tables');
  const other = await context.newPage();
  await other.goto('mine/');
  await button(other, 'Remove My table').click();
  await expect(removed(other)).toBeVisible();
  await other.goto(page.url());
  await expect(other.getByRole('alert')).toContainText('These rules were removed');
  await typeInto(page, card(page, 'Original'), '1-2|1:1', 'De');
  await expect(page.getByRole('alert')).toContainText('were removed in another tab');
});

test('a second tab lists and downloads the latest rules, or says that it is out of date', async ({
  page,
  context,
}) => {
  await startFrom(page, TABLE);
  await showRules(page, 'Tables');
  const [listing, twin] = [await context.newPage(), await context.newPage()];
  await listing.goto('mine/');
  await twin.goto(page.url());
  await expect(card(twin, 'Original')).toBeVisible();
  await newVariant(page, 'Original');
  await expect(list(listing)).toContainText('Original and My variant');
  const file = await downloaded(listing, () => button(listing, 'Download My table').click());
  expect(readFileSync(file, 'utf8')).toContain('My variant');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(twin.getByRole('alert')).toContainText('have changed in another tab');
  await button(twin, 'Show the latest').click();
  await expect(card(twin, 'My variant')).toBeVisible();
});

test.describe('with a browser that decides on lasting storage', () => {
  test.use({ isAlone: true });

  for (const isGranted of [true, false]) {
    test(`lasting storage is asked for at the first save, and is ${isGranted ? 'granted' : 'refused'}`, async ({
      page,
    }) => {
      await page.addInitScript((answer) => {
        globalThis.asked = 0;
        StorageManager.prototype.persist = async () => (globalThis.asked++, answer);
      }, isGranted);
      await page.goto('mine/');
      await expect(list(page)).toContainText('Nothing yet');
      expect(await page.evaluate(() => globalThis.asked)).toBe(0);
      await startFrom(page, TABLE);
      await newVariant(page, 'Original');
      expect(await page.evaluate(() => globalThis.asked)).toBe(1);
      await expect(page.getByTestId('storage-warning')).toHaveCount(isGranted ? 0 : 1);
      await link(page, 'My rules').click();
      await expect(list(page)).toContainText(
        isGranted ? 'has agreed' : /seven days.*No backup has been made/s,
      );
      await downloaded(page, () => button(page, 'Back up everything').click());
      await page.reload();
      await expect(list(page)).toContainText('The last backup was made on');
    });
  }
});

test('a file goes to its own reader, whichever box takes it', async ({ page }) => {
  await page.goto('./');
  await page
    .getByLabel('Or drop a file here')
    .setInputFiles(`${ROOT}tests/fixtures/format-1/backup.json`);
  await expect(list(page).getByRole('status')).toContainText('Added 1 of');
  await loadBox(page).setInputFiles(`${ROOT}tests/fixtures/import-cases/charge.csv`);
  await expect(page.getByLabel('How it was read')).toContainText('6 rows and 4 columns');
  await page
    .getByLabel('Or drop a file here')
    .setInputFiles(`${ROOT}tests/fixtures/format-1/rules.yaml`);
  await expect(numberCell(page, 'Overrun (OR)', 'mine', 'fraction')).toHaveText('1/2');
});

test('a variant cannot take the name of another', async ({ page }) => {
  await startFrom(page, TABLE);
  const sheet = await newVariant(page, 'Original');
  await enter(sheet.getByLabel('Name'), 'Original');
  await expect(sheet.getByRole('alert')).toContainText('Another variant is called “Original”');
});
