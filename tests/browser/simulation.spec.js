import { expect } from '@playwright/test';
import { compareJson } from '../support/command.js';
import { countsOnPage, enter, finished, numberCell, runStatus, test, verdict } from './site.js';

const isWorker = (path) => path.includes('/workers/');

async function expectSameCountsAsNode(page, rules, measure, trials) {
  await page.goto(`rules/${rules}/?seed=Borodinó&trials=${trials}`);
  await finished(page);
  for (const { id, measures } of compareJson(
    rules,
    '--seed',
    'Borodinó',
    '--trials',
    String(trials),
    '--workers',
    '3',
  ).variants) {
    expect((await countsOnPage(page, id)).filter(Boolean)).toEqual(
      measures[measure].values.map(({ count }) => count),
    );
  }
}

test('one seed gives the same counts in Chromium and in Node', async ({ page }) => {
  await expectSameCountsAsNode(page, 'tlnb/assault', 'outcome', 345_678);
  await expectSameCountsAsNode(page, 'tlnb/leader-loss', 'fate', 1_000_001);
  expect(page.workers().length).toBeGreaterThan(0);
});

test.describe('under a policy on scripts', () => {
  test.use({ isAlone: true });

  test('the page itself can evaluate no code', async ({ page, host, complaints }) => {
    const probe =
      'try { new Function(""); globalThis.evaluates = true } catch { globalThis.evaluates = false }';
    host.rewrite = (text, path) =>
      path.includes('/entry/app.') || isWorker(path) ? `${text}\n${probe}` : text;
    await page.goto('rules/tlnb/charge/');
    await finished(page);
    const policy = await page
      .locator('meta[http-equiv="content-security-policy"]')
      .getAttribute('content');
    expect(policy).toMatch(/script-src 'self'( 'sha256-[^']+')*(;|$)/);
    expect(await page.evaluate(() => globalThis.evaluates)).toBe(false);
    expect(await page.workers()[0].evaluate(() => globalThis.evaluates)).toBe(true);
    expect(complaints.splice(0).filter((complaint) => !complaint.includes('unsafe-eval'))).toEqual(
      [],
    );
  });

  test('where the host forbids generated code in workers too, the counts are still the same', async ({
    page,
    host,
    complaints,
  }) => {
    host.headers = { 'content-security-policy': "script-src 'self' 'unsafe-inline'" };
    await expectSameCountsAsNode(page, 'tlnb/assault', 'outcome', 20_000);
    expect(complaints.splice(0).filter((complaint) => !complaint.includes('unsafe-eval'))).toEqual(
      [],
    );
  });
});

test.describe('with the workers watched', () => {
  test.use({ isAlone: true });

  test('a long run shows progress, can be cancelled, and the next run works', async ({ page }) => {
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      globalThis.requests = 0;
      Worker.prototype.postMessage = function (...args) {
        globalThis.requests++;
        post.apply(this, args);
      };
    });
    await page.goto('rules/tlnb/bombardment/?trials=10000000000');
    const total = async () => (await countsOnPage(page, 'house')).reduce((a, b) => a + b, 0);
    await expect.poll(total).toBeGreaterThan(1_000_000);
    await expect(page.getByRole('progressbar')).toBeVisible();

    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(runStatus(page)).toContainText('Cancelled after at least');
    const state = async () => [await total(), await page.evaluate(() => globalThis.requests)];
    const atCancel = await state();
    await page.waitForTimeout(500);
    expect(await state()).toEqual(atCancel);
    await expect(numberCell(page, 'Loses a step (R)', 'house', 'fraction')).toHaveText('1/3');

    await enter(page.getByLabel('Trials', { exact: true }), '1,234');
    await finished(page);
    expect(await total()).toBe(1234);
    await page.getByRole('button', { name: 'Run 10× more' }).click();
    await expect.poll(total).toBe(12_340);
  });
});

test('changing inputs quickly never shows a stale result', async ({ page }) => {
  await page.goto('rules/tlnb/bombardment/?strength=0.5&trials=3000000');
  await finished(page);
  const sightings = await page.evaluate(async () => {
    const field = document.querySelector('[aria-label="Guns: Strength"]');
    const seen = [];
    const look = () => {
      const cells = (column) => [
        ...document.querySelectorAll(`[data-variant="house"] [data-column="${column}"]`),
      ];
      const row = cells('fraction').findIndex((cell) =>
        cell.parentElement.dataset.outcome.includes('(Dr)'),
      );
      const counts = cells('count').map((cell) => Number(cell.textContent.replaceAll(',', '')));
      seen.push({
        strength: field.value,
        fraction: cells('fraction')[row]?.textContent ?? '0',
        count: counts[row] ?? 0,
        trials: counts.reduce((a, b) => a + b, 0),
        lit: [...document.querySelectorAll('[data-testid="cells-house"] .in-play')].map(
          (cell) => cell.dataset.cell.split('|')[1],
        ),
      });
    };
    new MutationObserver(look).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    // The pauses fall before, during and after the workers' answers.
    const pauses = [0, 5, 30, 45, 60, 110, 170, 260, 500];
    for (let change = 0; change < 36; change++) {
      field.value = ['10', '2', '0.5', '2'][change % 4];
      field.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve, pauses[change % pauses.length]));
      look();
    }
    return seen;
  });

  const RETREATS = { 0.5: ['0', 0, '<1'], 2: ['1/3', 1 / 3, '2-3'], 10: ['1/2', 1 / 2, '10+'] };
  expect(sightings.filter(({ trials }) => trials > 0).length).toBeGreaterThan(0);
  for (const { strength, fraction, count, trials, lit } of sightings) {
    const [exact, chance, column] = RETREATS[strength];
    expect(fraction).toBe(exact);
    expect(Math.abs(count - chance * trials)).toBeLessThanOrEqual(
      6 * Math.sqrt(trials * chance * (1 - chance)),
    );
    expect(lit.filter((used) => used !== column)).toEqual([]);
  }
});

test('a crashed worker gives a message, and the next run works', async ({ page }) => {
  await page.goto('rules/tlnb/charge/?trials=10000000000');
  await expect.poll(async () => (await countsOnPage(page, 'house'))[0]).toBeGreaterThan(0);
  await page
    .workers()[0]
    .evaluate(() => {
      setTimeout(() => {
        throw new Error('out of powder');
      });
    })
    .catch(() => {});
  await expect(page.getByRole('alert')).toContainText(
    /A worker stopped unexpectedly.*out of powder/,
  );
  await expect(verdict(page)).toContainText('33.3%');

  await page.getByRole('button', { name: 'Run again' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await enter(page.getByLabel('Trials', { exact: true }), '5000');
  await finished(page);
  expect((await countsOnPage(page, 'house')).reduce((a, b) => a + b)).toBe(5000);
});

test('so does a worker that ends in silence', async ({ page }) => {
  await page.goto('rules/tlnb/charge/?trials=10000000000');
  await expect.poll(async () => (await countsOnPage(page, 'house'))[0]).toBeGreaterThan(1e6);
  await page
    .workers()[0]
    .evaluate(() => void setTimeout(() => self.close()))
    .catch(() => {});
  await expect(page.getByRole('alert')).toContainText('it no longer answers');
  await enter(page.getByLabel('Trials', { exact: true }), '5000');
  await finished(page);
});

test.describe('on a host with a broken worker', () => {
  test.use({ isAlone: true });

  test('a worker that cannot start gives a message, and the exact odds stand', async ({
    page,
    host,
    complaints,
  }) => {
    host.rewrite = (text, path) => (isWorker(path) ? 'not a script' : text);
    await page.goto('rules/tlnb/charge/');
    await expect(page.getByRole('alert')).toContainText('A worker stopped unexpectedly');
    await expect(numberCell(page, 'Overrun (OR)', 'house', 'fraction')).toHaveText('1/3');
    complaints.length = 0;
    host.rewrite = (text) => text;
    await page.getByRole('button', { name: 'Run again' }).click();
    await finished(page);
  });
});

test.describe('with a built-in combat swapped for a harder procedure', () => {
  test.use({ isAlone: true });

  const swapIn = (host, line) =>
    (host.rewrite = (text) =>
      text.replace(
        /combat:(\n|\\n) {2}lost: \{ step: bucket, label: Units lost[^}]*\}/,
        (_, newline) =>
          ['procedure: |', 'lost = 0', 'repeat units {', 'roll die = d6', line, '}'].join(
            `${newline}  `,
          ),
      ));

  test('a fight too large for the solver falls back to simulation, and says so', async ({
    page,
    host,
  }) => {
    // Two products of like dice: each is the larger half the time, but for a rare tie.
    swapIn(host, 'if d100000 * d100000 > d100000 * d100000 { lost += 1 }');
    await page.goto('rules/tlnb/baggage/');
    await expect(page.getByTestId('verdict-details')).toContainText(
      'too large to solve exactly. Those odds are simulated only.',
    );
    await expect(verdict(page)).toContainText(/is about 1\.(49|50|51)/);
    await expect(numberCell(page, '0', 'errata', 'exact')).toHaveText('');
  });

  test('a fight that never ends is reported as unfinished, and the page stays usable', async ({
    page,
    host,
  }) => {
    swapIn(host, 'while die >= 5 { lost += d2 }');
    await page.goto('rules/tlnb/baggage/');
    await expect(page.getByRole('alert')).toContainText(
      '100 trials went past the limit of 1,000,000 steps',
    );
    await expect(page.getByTestId('verdict-details')).toContainText('of trials are unfinished');
    await expect(numberCell(page, 'Unfinished', 'errata', 'count')).toHaveText('100');
    await page.getByRole('spinbutton').fill('0');
    await expect(numberCell(page, '0', 'errata', 'exact')).toHaveText('100%');
    await finished(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test('a fault that the dice run into is shown with its place', async ({ page, host }) => {
    swapIn(host, 'lost += 6 / (die - 1)');
    await page.goto('rules/tlnb/baggage/');
    await expect(page.getByRole('alert')).toContainText(
      /tlnb\/baggage\.yaml:\d+:\d+: This divides by zero\./,
    );
  });
});
