/** Every kind of page and tab, in both themes and at both sizes. EVERY_PAGE=1 takes all the built-in rules. */
import { expect } from '@playwright/test';
import { violationsOn } from './axe.js';
import { button, newVariant, saved, startFrom } from './editing.js';
import { finished, ids, test, verdict } from './site.js';

const LOOKS = [
  ['light', 1400],
  ['dark', 360],
  ...(process.env.EVERY_PAGE
    ? [
        ['dark', 1400],
        ['light', 360],
      ]
    : []),
];

test.setTimeout(400_000);

async function expectSound(page) {
  await expect(page.locator('[data-testid="task"][data-state="running"]')).toHaveCount(0, {
    timeout: 90_000,
  });
  await expect(page.getByText('Checking which assumptions')).toHaveCount(0);
  for (const [colorScheme, width] of LOOKS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth))
      .toBeLessThanOrEqual(0);
    expect(await violationsOn(page), `${page.url()} ${colorScheme}`).toEqual([]);
  }
  await expect(page.locator('main')).not.toContainText(/NaN|undefined|\[object/);
  await page.setViewportSize({ width: 1400, height: 900 });
}

const SIGNS_OF_A_TAB = {
  Compare: (page) => page.getByTestId('verdict-details'),
  Steps: (page) => button(page, 'Add a step'),
  Sweep: (page) => page.locator('.cards > *').first(),
  Units: (page) => page.locator('.cards > section').first(),
  Tables: (page) => page.locator('.content h3').first(),
  Check: (page) => page.getByTestId('check-verdict'),
  Log: (page) => page.locator('.cards > *').first(),
  'Rule text': (page) => page.locator('.cm-editor'),
};

async function expectEveryTab(page) {
  const tabs = page.getByRole('navigation', { name: 'Views of these rules' });
  const ways = page.getByRole('navigation', { name: 'Ways to see the rules' });
  for (const tab of await tabs.getByRole('button').allInnerTexts()) {
    await button(tabs, tab).click();
    if (tab === 'Rules') await expect(ways).toBeVisible();
    for (const way of tab === 'Rules' ? await ways.getByRole('button').allInnerTexts() : [tab]) {
      if (way !== tab) await button(ways, way).click();
      await expect(SIGNS_OF_A_TAB[way](page)).toBeVisible();
      await expectSound(page);
    }
  }
  await button(page, 'Calculator').click();
  await expect(page.getByTestId('calculator-tip')).not.toContainText('Looking');
  await expectSound(page);
  await button(page, 'Compare the variants in full').click();
}

test('one pale cell among hundreds, a nameless button and an unmarked link are found', async ({
  page,
}) => {
  await page.goto('rules/tlnb/bombardment/?trials=0');
  await page
    .locator('td[data-column="exact"]')
    .nth(3)
    .evaluate((cell) => {
      cell.style.color = '#ccc';
      document.querySelector('main').append(document.createElement('button'));
      document
        .querySelector('main')
        .insertAdjacentHTML(
          'beforeend',
          '<p style="color: #000">A sentence with <a href="./" style="color: #333; text-decoration: none">a link</a> in the middle.</p>',
        );
    });
  expect(await violationsOn(page)).toEqual([
    expect.stringMatching(/^button-name/),
    expect.stringMatching(/^color-contrast: <td/),
    expect.stringMatching(/^link-in-text-block/),
  ]);
});

test('the steps of every kind of combat, with all their options', async ({ page }) => {
  for (const id of ids.filter((one) => one.startsWith('examples/') && one !== 'examples/battle')) {
    await page.goto(`rules/${id}/?tab=steps&trials=0`);
    await expect(button(page, 'Add a step')).toBeVisible();
    const more = page.getByRole('button', { name: 'More options' });
    while ((await more.count()) > 0) await more.first().click();
    await expect(page.locator('option:checked', { hasText: 'still to be added' })).toHaveCount(0);
    await expectSound(page);
  }
  await button(page, 'Add a step').click();
  await expectSound(page);
});

for (const id of process.env.EVERY_PAGE ? ids : ['tlnb/bombardment', 'tlnb/assault']) {
  test(`every tab of ${id}`, async ({ page }) => {
    await page.goto(`rules/${id}/?trials=2000`);
    await finished(page);
    await expectEveryTab(page);
  });
}

test("every tab of the user's own table, and the list of rules", async ({ page }) => {
  await startFrom(page, 'Roll,1:1,2:1\n1-3,Ae,Dr\n4,Dr,Ae\n5-6,De,De');
  await newVariant(page, 'Original');
  await expectEveryTab(page);
  await page.goto('mine/');
  await expect(page.getByRole('link', { name: /table/i }).first()).toBeVisible();
  await expectSound(page);
});

test('heat maps, a log, proposals and the report', async ({ page }) => {
  await page.goto(
    'rules/tlnb/bombardment/?tab=sweep&sweep.over=strength%3D1..6&sweep.over=terrain',
  );
  await expect(page.getByTestId('differ-verdict')).toBeVisible();
  await expectSound(page);
  await button(page, 'Log').click();
  await page.getByRole('button', { name: 'Try the example' }).click();
  await expect(page.getByTestId('replay')).toBeVisible();
  await expectSound(page);

  await page.goto('rules/tlnb/bombardment/?tab=check&variants=original,errata');
  await page.getByLabel('From', { exact: true }).fill('0.3');
  await page.getByLabel('To', { exact: true }).fill('0.4');
  await button(page, 'Add the target').click();
  await saved(page);
  await button(page, 'Find the smallest change').click();
  await expect(page.getByTestId('tune-verdict')).toBeVisible();
  await expectSound(page);
  await page.getByRole('button', { name: 'Export' }).click();
  await button(page, 'Errata report…').click();
  // axe cannot run inside the preview, which allows no script, so the report is checked by itself.
  const report = await page.locator('iframe').getAttribute('srcdoc');
  await page.locator('iframe').evaluate((frame) => frame.remove());
  await expectSound(page);
  await page.goto('about:blank');
  await page.setContent(report);
  await expectSound(page);
});

test('the home page, the calculator, and the empty and error states', async ({ page }) => {
  for (const [path, text] of [
    ['./', 'Open the full comparison'],
    ['help/', 'Using the app'],
    ['help/combat-builder/', 'Which step to use'],
    ['help/?q=shift', 'best places'],
    ['mine/', 'My rules'],
    ['mine/?id=gone', 'not saved in this browser'],
    ['open/#1.cut', 'cut off or damaged'],
    ['rules/tlnb/charge/?heavy=0&tab=nowhere', 'could not be used'],
    ['charge/', 'What the charge buys'],
  ]) {
    await page.goto(path);
    await expect(page.getByRole('main').getByText(text).first()).toBeVisible();
    await expectSound(page);
  }
  await page.getByLabel('Obstacle').selectOption('woods');
  await expectSound(page);
  await button(page, 'Paste its charge table').click();
  await page
    .getByRole('textbox', { name: 'Paste a table' })
    .fill('Roll,1:1,1:2\n1-5,OR,X\n6,OR,Ae');
  await expect(button(page, 'Use this table')).toBeVisible();
  await expectSound(page);
});

test('the dice page: as it opens, with mistakes and long lines, and empty', async ({ page }) => {
  await page.goto('dice/');
  await expect(verdict(page)).toContainText('4d6kh3');
  await page.getByText('How to write dice').click();
  await expectSound(page);
  const long = `d6${'+d4'.repeat(30)}`;
  await page.getByRole('textbox').fill(['3d6!', 'd6r<7', '2d6>=7', 'd6/d6', long].join('\n'));
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0, { timeout: 90_000 });
  await expect(page.getByText('Line 2, character 1')).toBeVisible();
  await expectSound(page);
  await page.getByRole('textbox').fill('');
  await expect(verdict(page)).toContainText('Type some dice');
  await expectSound(page);
});

test('the keyboard alone skips the header, and sets a situation', async ({ page }) => {
  await page.goto('rules/tlnb/charge/');
  await expect(verdict(page)).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Skip to the content')).toBeFocused();
  await page.keyboard.press('Enter');
  const heavy = page.getByRole('spinbutton', { name: 'Heavy cavalry' });
  for (
    let stops = 0;
    stops < 12 && !(await heavy.evaluate((field) => field === document.activeElement));
    stops++
  )
    await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await expect(page).toHaveURL(/heavy=4/);
});

test('every chart says its numbers in words, and nothing moves under reduced motion', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('rules/tlnb/assault/?trials=2000');
  await finished(page);
  const spoken = await page
    .locator('.chart svg')
    .evaluateAll((charts) =>
      charts.map((chart) =>
        [chart, ...chart.querySelectorAll('[aria-label]')].map((part) => part.ariaLabel).join(' '),
      ),
    );
  expect(spoken.length).toBeGreaterThan(7);
  expect(spoken.filter((text) => !/\d(%| pts)/.test(text))).toEqual([]);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
