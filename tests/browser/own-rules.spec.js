import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { violationsOn } from './axe.js';
import { addModifier, addStep, mean } from './building.js';
import { compareJson, ROOT } from '../support/command.js';
import { workbook } from '../support/table-forms.js';
import {
  button,
  cell,
  copiedLink,
  downloaded,
  field,
  fromMenu,
  link,
  newVariant,
  saved,
  showRules,
  startFrom,
  TABLE,
  typeInto,
} from './editing.js';
import { card, countsOnPage, enter, finished, numberCell, test, unfold, verdict } from './site.js';

const gridOf = (scope) =>
  scope
    .locator('table.editing tr')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.cells]
          .map((one) => one.querySelector('input')?.value ?? one.firstChild?.textContent.trim())
          .join(' '),
      ),
    );

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

/** The house charge, with its row 3 overrunning too at the default odds: one time in two. */
async function bolderCharge(page) {
  await page.goto('rules/tlnb/charge/');
  const sheet = await newVariant(page, 'House rules');
  await typeInto(page, sheet, '3|1:2', 'or');
  await expect(verdict(page)).toContainText('Under My variant, the charge overruns 50.0%');
  await saved(page);
  return sheet;
}

test('a user pastes a table, edits a cell, compares, reloads, and shares a link', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await page.getByRole('textbox', { name: 'Paste a table' }).click();
  await paste(page, TABLE);
  await expect(page.getByLabel('How it was read')).toContainText(
    'The rolls run from 1 to 6, so the dice are d6.',
  );
  await expect(page.getByRole('combobox', { name: 'Columns' })).toHaveValue('odds');
  await button(page, 'Show its odds').click();
  await expect(numberCell(page, 'Dr', 'original', 'fraction')).toHaveText('1/3');

  const sheet = await newVariant(page, 'Original');
  await typeInto(page, sheet, '1-2|1:1', 'De');
  await expect(sheet.locator('td.changed')).toHaveCount(1);
  await expect(
    sheet.getByRole('button', { name: /^De: Original 33.3%, My variant 66.7%/ }),
  ).toBeVisible();

  await button(page, 'Compare').click();
  await page.getByRole('spinbutton', { name: 'Attack' }).fill('7');
  await enter(page.getByLabel('Seed'), 'Wagram');
  await saved(page);
  await page.reload();
  await expect(numberCell(page, 'De', 'my-variant', 'fraction')).toHaveText('2/3');
  await finished(page);
  const counts = await countsOnPage(page, 'my-variant');
  const link = await copiedLink(page);
  expect(link).toMatch(/\/grapeshot\/open\/#1\.[\w.-]+$/);

  const fresh = await browser.newContext();
  await unfold(fresh);
  for (const visitor of [await fresh.newPage(), page]) {
    await visitor.goto(link);
    await finished(visitor);
    expect(await countsOnPage(visitor, 'my-variant')).toEqual(counts);
    await expect(visitor.getByRole('spinbutton', { name: 'Attack' })).toHaveValue('7');
  }
  await fresh.close();

  await page.getByRole('spinbutton', { name: 'Attack' }).fill('8');
  await expect(verdict(page)).toHaveText('Both variants give the same odds.');
  await page.reload();
  await expect(verdict(page)).toHaveText('Both variants give the same odds.');
  await page.goBack();
  await expect(page.getByRole('spinbutton', { name: 'Attack' })).toHaveValue('7');

  await page.getByRole('link', { name: 'My rules' }).click();
  await expect(card(page, 'Saved rules').getByRole('link')).toHaveCount(1);
  await page.goto(link.slice(0, -15));
  await expect(page.getByRole('alert')).toContainText('This link is cut off or damaged.');
});

test('the grid works like a spreadsheet', async ({ page }) => {
  await startFrom(page, TABLE);
  const sheet = await newVariant(page, 'Original');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await cell(sheet, '1-2|1:2').click();
  await press('ArrowRight', 'ArrowDown', 'X', 'Tab', 'Delete');
  await expect
    .poll(() => gridOf(sheet))
    .toEqual(['Roll 1:2 1:1 2:1', '1-2 Ar Ar Dr', '3-4 Ar X ', '5-6 Dr De De']);

  await press('ArrowDown');
  await paste(page, 'P\tQ\nR\tS\n');
  const pasted = [
    'Roll 1:2 1:1 2:1 3:1',
    '1-2 Ar Ar Dr Dr',
    '3-4 Ar X  ',
    '5-6 Dr De P Q',
    '7 Dr De R S',
  ];
  await expect.poll(() => gridOf(sheet)).toEqual(pasted);

  await button(sheet, 'Remove the column').click();
  await button(sheet, 'Remove the row').click();
  await expect
    .poll(() => gridOf(sheet))
    .toEqual(['Roll 1:2 1:1 3:1', '1-2 Ar Ar Dr', '3-4 Ar X ', '7 Dr De S']);
  await expect(page.getByRole('alert').first()).toContainText('has a gap: no row covers roll 5');
  await press('ControlOrMeta+Z', 'ControlOrMeta+Z');
  await expect.poll(() => gridOf(sheet)).toEqual(pasted);
  await press('ControlOrMeta+Shift+Z');
  await expect.poll(async () => (await gridOf(sheet))[0]).toBe('Roll 1:2 1:1 3:1');

  await sheet.getByRole('rowheader', { name: '7' }).click();
  await page.keyboard.type('seven');
  await press('Enter');
  await expect(sheet.getByRole('alert')).toContainText('"seven" is not a number');
  await expect(sheet.getByRole('textbox', { name: 'Row label' })).toHaveValue('seven');
  await press('Escape');
  await expect(sheet.getByRole('textbox', { name: 'Row label' })).toHaveValue('7');
});

test('forms rename a variant, modify it, fix an input, and name the results', async ({ page }) => {
  const sheet = await bolderCharge(page);
  await typeInto(page, sheet, '4|1:2', 'Rout');
  await sheet.getByLabel('Rout means').selectOption({ label: 'Ae: Eliminated' });
  await button(sheet, 'Make the change').click();
  await expect(cell(sheet, '4|1:2')).toContainText('Ae');

  await sheet.getByRole('spinbutton', { name: 'Modifier to the roll' }).fill('-1');
  await expect(verdict(page)).toContainText('overruns 66.7%');
  await sheet.getByLabel('Hold an input at one value').selectOption('heavy');
  await sheet.getByRole('spinbutton', { name: 'Always: Heavy cavalry' }).fill('1');
  await sheet.getByLabel('Kind').selectOption('errata');
  await enter(sheet.getByLabel('Name'), 'Second thoughts');

  await button(page, 'Title and results').click();
  await enter(page.getByLabel('Name of OR'), 'Ridden down');
  // Past Pr, which this table lacks, and then past Sq.
  for (let move = 0; move < 2; move++) await button(page, 'Move OR down').press('Enter');
  await button(page, 'Close').click();
  await button(page, 'Compare').click();
  await expect(numberCell(page, 'Ridden down (OR)', 'my-variant', 'fraction')).toHaveText('1/3');
  await expect(page.locator('[data-variant="my-variant"]').nth(1)).toHaveAttribute(
    'data-outcome',
    'Ridden down (OR)',
  );
  await expect(page.getByText('Second thoughts always uses 1.')).toBeVisible();
});

test('a pasted table grows into a fight', async ({ page }) => {
  await startFrom(page, TABLE);
  await button(page, 'Add terrain, modifiers, rounds and what the results mean').click();
  const roll = page.locator('#step-result');
  await button(roll, 'Treat De as one symbol').click();
  await mean(roll, 'De', 'eliminated');
  await addStep(page, 'What each side can lose');
  await addModifier(await addStep(page, 'Modifiers'), 'Flank', 'changes the roll:', '+1');
  await addStep(page, 'Repeat');
  await button(page, 'Compare').click();
  // De comes up in at least one of three rolls: at 1/3 each, and at 1/2 with the modifier.
  await expect(numberCell(page, 'Attacker', 'original', 'fraction')).toHaveText('19/27');
  await page.getByRole('switch', { name: 'Flank' }).check();
  await expect(numberCell(page, 'Attacker', 'original', 'fraction')).toHaveText('7/8');
  await finished(page);
});

test("an owner's charge table is picked from a workbook, and flows into the assault", async ({
  page,
}) => {
  await page.goto('rules/tlnb/charge/?tab=tables');
  await button(page, 'Paste it from your copy of the game').click();
  const buffer = Buffer.from(
    workbook({
      Weather: [
        ['Roll', 'Sky'],
        ['1-6', 'Fair'],
      ],
      Charge: [
        ['Roll', '1:1', '1:4'],
        ['1-4', 'Through', 'Through'],
        ['5-6', 'Ae', 'Ae'],
      ],
    }),
  );
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name: 'charts.xlsx', mimeType: 'application/zip', buffer });
  await page.getByLabel('There are 2 tables').selectOption({ label: 'Charge (line 1)' });
  await expect(button(page, 'Use this table')).toBeDisabled();
  await page.getByLabel('Through means').selectOption({ label: 'OR: Overrun' });
  await button(page, 'Use this table').click();
  await expect(numberCell(page, 'Overrun (OR)', 'original', 'fraction')).toHaveText('2/3');

  await button(page, 'Use in “Assault on a stack”').click();
  await page.getByRole('spinbutton', { name: 'Attacker: Guns' }).fill('0');
  // Two waves, each overrunning two times in three.
  await expect(numberCell(page, 'Overrun', 'errata', 'fraction')).toHaveText('8/9');
  await expect(page.getByText('stand-in table')).toHaveCount(0);
});

test('the assault opens on the variant that it was given, and follows its later changes', async ({
  page,
}) => {
  await bolderCharge(page);
  const charge = page.url();
  const overrunsIn = async (fraction) => {
    await field(page, 'Attacker: Guns').fill('0');
    await field(page, 'Length: Turns').fill('1');
    await expect(numberCell(page, 'Overrun', 'my-variant', 'fraction')).toHaveText(fraction);
  };
  await button(page, 'Use in “Assault on a stack”').click();
  await expect(verdict(page)).toContainText(/^Under My variant.*under House rules/);
  await overrunsIn('1/2');
  await page.goto(charge);
  await typeInto(page, card(page, 'My variant'), '4|1:2', 'OR');
  await saved(page);
  await button(page, 'Use in “Assault on a stack”').click();
  await expect(page.getByTestId('follows')).toContainText('follow Cavalry charge (mine)');
  await overrunsIn('2/3');
  await link(page, 'My rules').click();
  await expect(card(page, 'Saved rules').getByRole('link')).toHaveCount(2);
});

test('a dropped file is read, asks for its dice, and can be corrected', async ({ page }) => {
  await page.goto('mine/');
  const bytes = [...readFileSync(`${ROOT}tests/fixtures/import-cases/bombardment-dates.csv`)];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], 'guns.csv'));
    return transfer;
  }, bytes);
  await page
    .getByRole('group', { name: 'Paste or drop a table' })
    .dispatchEvent('drop', { dataTransfer });
  await expect(page.getByLabel('How it was read')).toContainText('03-Feb as 2-3');
  await expect(button(page, 'Show its odds')).toBeDisabled();
  await typeInto(page, page, '6|4-5', 'S');
  await page.getByRole('combobox', { name: 'Dice' }).selectOption('d6');
  await button(page, 'Show its odds').click();
  await expect(page.getByRole('heading', { name: 'guns' })).toBeVisible();
  await expect(numberCell(page, 'S', 'original', 'fraction')).toHaveText('1/3');
});

test('broken rule text is shown in place and saved, and the old results stay', async ({ page }) => {
  await bolderCharge(page);
  await showRules(page, 'Rule text');
  const editor = page.getByRole('textbox', { name: 'Rule text' });
  await editor.click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('    rules:\n      modifier: if d6 > 3 then bonsu else 0');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('bonsu');
  await expect(page.locator('.cm-rule-word').first()).toHaveText('if');
  await saved(page);

  await page.reload();
  await expect(page.getByRole('alert')).toContainText(
    /the results shown are old.*Nothing is called "bonsu"/,
  );
  await expect(verdict(page)).toContainText('overruns 50.0%');
  await editor.click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.insertText('modifier: -2');
  await expect(verdict(page)).toContainText('overruns 83.3%');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('after a new release', () => {
  test.use({ isAlone: true });

  test('a saved variant keeps its numbers when the built-in changes, until the update is taken', async ({
    page,
    host,
  }) => {
    await bolderCharge(page);
    host.rewrite = (text) => text.replace('4    | Sq  | B ', '4    | Sq  | OR');
    await page.reload();
    await expect(page.getByText('The built-in Cavalry charge has changed')).toBeVisible();
    await expect(verdict(page)).toContainText('overruns 50.0%');
    await button(page, 'Take the update').click();
    await expect(verdict(page)).toContainText('overruns 66.7%');
    await button(page, 'Undo').click();
    await expect(verdict(page)).toContainText('overruns 50.0%');
  });
});

test('two tabs do not overwrite each other', async ({ page, context }) => {
  const sheet = await bolderCharge(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await typeInto(other, card(other, 'My variant'), '4|1:2', 'OR');
  await saved(other);
  await typeInto(page, sheet, '1|1:2', 'B');
  await expect(page.getByRole('alert')).toContainText('also changed in another tab');
  await expect.poll(() => page.url()).not.toBe(other.url());

  await Promise.all([page.reload(), other.reload()]);
  await expect(cell(sheet, '1|1:2')).toContainText('B');
  await expect(verdict(other)).toContainText('overruns 66.7%');
});

test.describe('with faulty storage', () => {
  test.use({ isAlone: true });

  for (const [why, sabotage] of [
    [
      'blocked',
      () =>
        (IDBFactory.prototype.open = () => {
          throw new DOMException('No', 'SecurityError');
        }),
    ],
    [
      'full',
      () =>
        (IDBObjectStore.prototype.put = () => {
          throw new DOMException('No', 'QuotaExceededError');
        }),
    ],
  ]) {
    test(`when storage is ${why}, the page says so and offers a file that the command line runs`, async ({
      page,
    }) => {
      await page.addInitScript(sabotage);
      await page.goto('rules/tlnb/charge/');
      await page.getByRole('button', { name: 'New variant' }).click();
      await button(page, 'From House rules').click();
      await typeInto(page, card(page, 'My variant'), '3|1:2', 'OR');
      await expect(page.getByRole('alert')).toContainText(`storage is ${why}`);
      const path = await downloaded(page, () => button(page, 'Download these rules').click());
      expect(
        compareJson(path, '--variant', 'my-variant').variants[0].measures.result.values[0],
      ).toMatchObject({ value: 'OR', fraction: '1/2' });
    });
  }
});

test('a backup restores beside what is there, and keeps what it cannot read', async ({ page }) => {
  await startFrom(page, TABLE);
  await page.getByRole('link', { name: 'My rules' }).click();
  const old = JSON.parse(readFileSync(`${ROOT}tests/fixtures/format-1/backup.json`, 'utf8'));
  const strangers = [
    { format: 7, id: 'later', marvels: [1, 2] },
    { format: 1, id: 'torn' },
  ];
  const path = test.info().outputPath('backup.json');
  writeFileSync(path, JSON.stringify({ ...old, works: [...old.works, ...strangers] }));
  const list = card(page, 'Saved rules');
  for (const added of [3, 0]) {
    await page.getByLabel('Load a rule file or backup').setInputFiles(path);
    await expect(list.getByRole('status')).toContainText(`Added ${added} of`);
  }
  await expect(list).toContainText('saved by a newer version of Grapeshot, in format 7');
  await expect(list).toContainText('It is damaged.');

  await button(page, 'Remove My table').click();
  await button(page, 'Undo').click();
  await expect(list.getByRole('listitem')).toHaveCount(4);
  const { works } = JSON.parse(
    readFileSync(await downloaded(page, () => button(page, 'Back up everything').click()), 'utf8'),
  );
  expect(works).toHaveLength(4);
  expect(works).toEqual(expect.arrayContaining(strangers));

  await page
    .getByLabel('Load a rule file or backup')
    .setInputFiles(`${ROOT}tests/fixtures/format-1/rules.yaml`);
  await expect(numberCell(page, 'Overrun (OR)', 'mine', 'fraction')).toHaveText('1/2');
});

test("a user's markup and formulas stay text in the page, a link and every export", async ({
  page,
}) => {
  const markup = '<img src=x onerror=alert(1)>';
  await startFrom(
    page,
    `</text><script>alert(2)</script>\nRoll\tResult\n1-2\t${markup}\n3-4\t=1+1\n5-6\t-1/2`,
  );
  await finished(page);

  const svg = readFileSync(await fromMenu(page, 'Save the chart: Result', 'As SVG'), 'utf8');
  const parsed = await page.evaluate((text) => {
    const { documentElement: root } = new DOMParser().parseFromString(text, 'image/svg+xml');
    return {
      text: root.textContent,
      tags: [...new Set([...root.querySelectorAll('*')].map(({ tagName }) => tagName))],
    };
  }, svg);
  expect(parsed.text).toContain('</text><script>alert(2)</script>');
  expect(['title', 'rect', 'text', 'tspan', 'g', 'line', 'path']).toEqual(
    expect.arrayContaining(parsed.tags),
  );
  expect(svg).not.toContain('var(');

  const results = readFileSync(await fromMenu(page, 'Export', 'Results as CSV'), 'utf8');
  expect(results).toMatch(/,"'=1\+1",[^]*,"'-1\/2",/);
  expect(readFileSync(await fromMenu(page, 'Export', 'Results as Markdown'), 'utf8')).not.toMatch(
    /(?<!\\)<(img|script)/,
  );

  await showRules(page, 'Tables');
  const table = await fromMenu(page, 'Save the table', 'As CSV');
  expect(compareJson(table).variants[0].measures.result.values.map(({ value }) => value)).toEqual([
    markup,
    '=1+1',
    '-1/2',
  ]);

  await page.goto(await copiedLink(page));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    '</text><script>alert(2)</script>',
  );
  await expect(page.locator('main img, main script')).toHaveCount(0);
});

test('every chart saves as SVG and PNG', async ({ page }) => {
  await page.goto('rules/tlnb/assault/');
  await finished(page);
  const menus = await page.getByRole('button', { name: /^Save the chart/ }).all();
  expect(menus).toHaveLength(await page.locator('.chart svg').count());
  for (const menu of menus) {
    const save = async (format) => {
      await menu.click();
      return readFileSync(await downloaded(page, () => button(page, `As ${format}`).click()));
    };
    const [svg, png] = [String(await save('SVG')), await save('PNG')];
    expect(svg).toContain('Assault on a stack');
    expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual([
      'PNG',
      2 * Number(/<svg[^>]* width="(\d+)"/.exec(svg)[1]),
    ]);
  }
});

test('the editing pages fit a phone, and axe finds no fault in them', async ({ page }) => {
  const check = async () => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    expect(await violationsOn(page)).toEqual([]);
  };
  await bolderCharge(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await check();
  await showRules(page, 'Rule text');
  await expect(page.getByRole('textbox', { name: 'Rule text' })).toBeVisible();
  await check();
  await page.goto('mine/');
  await page.getByRole('textbox', { name: 'Paste a table' }).fill(TABLE);
  await expect(page.getByLabel('How it was read')).toBeVisible();
  await check();
});
