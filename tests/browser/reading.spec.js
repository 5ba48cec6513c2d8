import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { violationsOn } from './axe.js';
import { ROOT } from '../support/command.js';
import { pdf, scrambled, text } from '../support/write-pdf.js';
import { button, saved } from './editing.js';
import { test } from './site.js';

const bytesOf = (name) => readFileSync(`${ROOT}tests/fixtures/documents/${name}`);
const PRINTED = JSON.parse(bytesOf('printed.json'));
const FIRE = [
  ['Die', '1:2', '1:1', '2:1'],
  ['1-2', 'AE', 'AR', 'AR'],
  ['3-4', 'AR', 'DR', 'DR'],
  ['5-6', 'DR', 'DR', 'DE'],
];
const GROUND = [
  ['Terrain', 'Cost', 'Shift'],
  ['Clear', '1', '-'],
  ['Woods', '2', '1L'],
  ['Town', '1', '2L'],
];
const BOOK = pdf(scrambled(GROUND, 40, 100), [
  text(40, 80, 'Fire Table'),
  ...scrambled(FIRE, 40, 100),
]);
const SLOW = { timeout: 60_000 };

const box = (page) => page.getByRole('textbox', { name: 'Paste a table' });
const verdict = (page) => page.getByTestId('verdict');
const tabbed = (rows) => rows.map((cells) => cells.join('\t')).join('\n');
const confirm = (page) => button(page, 'The cells match the picture');
const isDone = (page) =>
  expect(page.getByTestId('reading')).toHaveAttribute('data-state', 'done', SLOW);

async function give(page, name, buffer) {
  await page
    .locator('input[type="file"]')
    .first()
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
}

async function start(page) {
  await page.goto('', { waitUntil: 'networkidle' });
}

async function paste(page, kinds) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((kinds) => {
    const blobs = Object.entries(kinds).map(([type, data]) => [
      type,
      new Blob([Array.isArray(data) ? new Uint8Array(data) : data], { type }),
    ]);
    return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  }, kinds);
  await box(page).press('ControlOrMeta+v');
}

test('a rulebook opens at its dice table, which a click takes to its odds', async ({ page }) => {
  const fetched = [];
  page.on(
    'request',
    (request) =>
      request.url().includes('/readers/') && fetched.push(request.url().split('/').at(-1)),
  );
  await start(page);
  expect(fetched).toEqual([]);
  await give(page, 'book.pdf', BOOK);
  await isDone(page);
  await expect(page.getByRole('img', { name: 'Page 2' })).toBeVisible();
  await expect(page.getByLabel('Tables that were found').locator('option')).toHaveText([
    'Choose a table…',
    'Fire Table, page 2: 4 rows and 4 columns',
    'Chart, page 1: 4 rows and 3 columns',
  ]);
  expect(await violationsOn(page)).toEqual([]);
  expect(fetched.filter((name) => /tesseract|traineddata/.test(name))).toEqual([]);

  await page.getByRole('button', { name: 'Use Fire Table' }).dblclick();
  await expect(box(page)).toHaveValue(`Fire Table\n${tabbed(FIRE)}`);
  await button(page, 'Show its odds').click();
  await saved(page);
  await expect(verdict(page)).toContainText('“DR” 66.7%');
});

test('a box that is dragged, or given in numbers, takes what is in it', async ({ page }) => {
  await start(page);
  await give(page, 'book.pdf', BOOK);
  await isDone(page);
  await page.getByTestId('page-view').evaluate((view) => view.scrollIntoView());
  const { x, y, width, height } = await page.getByTestId('page-view').boundingBox();
  await page.mouse.move(x + 0.03 * width, y + 0.11 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.29 * width, y + 0.2 * height, { steps: 4 });
  await page.mouse.up();
  await expect(box(page)).toHaveValue(tabbed(FIRE.map((cells) => cells.slice(0, 3))));

  await page.getByRole('button', { name: 'Choose another table' }).click();
  await expect(button(page, 'Show its odds')).toBeHidden();
  await page.getByText('Give a box in numbers').click();
  await page.getByRole('spinbutton', { name: 'top' }).fill('50');
  await button(page, 'Read this box').click();
  await expect(page.getByText('No table was found in that box')).toBeVisible(SLOW);
});

test('a pasted screenshot gives odds only once it is confirmed, with its corrections', async ({
  page,
}) => {
  test.slow();
  const [cells] = PRINTED['stripes.png'];
  await start(page);
  await paste(page, { 'image/png': [...bytesOf('stripes.png')] });
  await expect(confirm(page)).toBeVisible(SLOW);
  await expect(page.getByRole('img', { name: 'The table as it is printed' })).toBeVisible();
  await expect(button(page, 'Show its odds')).toBeHidden();
  expect(await violationsOn(page)).toEqual([]);

  await page.getByLabel('Row 2, column 3').fill('E');
  await confirm(page).dblclick();
  await expect(box(page)).toHaveValue(tabbed(cells.with(1, cells[1].with(2, 'E'))));
  await button(page, 'Show its odds').click();
  await saved(page);
});

test('reading can be cancelled and taken up again, and a bad file is refused', async ({ page }) => {
  test.slow();
  await start(page);
  await give(page, 'scan.jpg', bytesOf('scan.jpg'));
  await expect(page.getByTestId('reading')).toContainText('Reading the picture');
  await button(page, 'Cancel').click();
  await expect
    .poll(() => page.workers().filter((one) => one.url().includes('reader')).length)
    .toBe(0);
  await button(page, 'Go on').click();
  await expect(confirm(page)).toBeVisible(SLOW);

  await give(page, 'locked.pdf', bytesOf('encrypted.pdf'));
  await expect(page.getByText('locked.pdf: This PDF is encrypted')).toBeVisible();
  await give(page, 'half.png', bytesOf('stripes.png').subarray(0, 4000));
  await expect(page.getByText('half.png: This picture is damaged or cut short')).toBeVisible();
});

test('merged cells that were pasted outlast a keystroke', async ({ page }) => {
  await start(page);
  await paste(page, {
    'text/plain': 'd6\t1:1\t2:1\n1-3\tAR\t\n4-6\tDR\tDE',
    'text/html':
      '<table><tr><td>d6<td>1:1<td>2:1<tr><td>1-3<td colspan=2>AR<tr><td>4-6<td>DR<td>DE</table>',
  });
  await expect(box(page)).toHaveValue('d6\t1:1\t2:1\n1-3\tAR\tAR\n4-6\tDR\tDE');
  await box(page).press('2');
  await expect(page.getByRole('cell', { name: 'DE2' })).toBeVisible();
  await expect(page.getByRole('cell', { name: 'AR' })).toHaveCount(2);
});

test('a row that was left out is said beside the odds, also after a reload', async ({ page }) => {
  await start(page);
  await box(page).fill('Roll,A,B\n1-3,a,b\n4-6,c,d\nSeven or so,e,f');
  await button(page, 'Show its odds').click();
  await saved(page);
  await page.reload();
  await expect(page.getByText('read without a line that looks like a row').first()).toBeVisible();
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow', isAlone: true });

  test('the readers are kept once they are used, and not before', async ({ page, host }) => {
    const kept = () =>
      page.evaluate(async () => {
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        return requests.filter(({ url }) => url.includes('/readers/')).length;
      });
    await page.goto('');
    await expect(page.getByTestId('offline')).toBeVisible();
    await start(page);
    expect(await kept()).toBe(0);
    await give(page, 'book.pdf', BOOK);
    await isDone(page);

    host.isDown = true;
    await page.reload({ waitUntil: 'networkidle' });
    await give(page, 'book.pdf', BOOK);
    await expect(page.getByRole('button', { name: 'Use Fire Table' })).toBeVisible(SLOW);
  });
});
