/** One short path through the app in Firefox, and in WebKit, which is the engine of every iPhone's browser. */
import { mkdirSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect } from '@playwright/test';
import { findFirefox, findWebKit } from '../../scripts/browsers.js';
import { compareJson } from '../support/command.js';
import { TABLE } from './editing.js';
import { startFirefox, startWebKit } from './other-browsers.js';
import { testWithHost as test } from './site.js';

const BROWSERS = [
  ['Firefox', findFirefox(), startFirefox, 'firefox-esr'],
  ['WebKit', findWebKit(), startWebKit, 'webkit2gtk-driver and xvfb'],
];

async function colourShares(dataUrl, colours) {
  const image = await loadImage(dataUrl);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  return colours.map((colour) => {
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      count += colour.every((part, index) => data[at + index] === part);
    return count / (data.length / 4);
  });
}

async function followThePath(browser, site) {
  const texts = (selector) =>
    browser.evaluate(
      (wanted) => [...document.querySelectorAll(wanted)].map((one) => one.textContent.trim()),
      selector,
    );
  const reads = (selector, text) =>
    expect.poll(async () => (await texts(selector)).join(' ')).toContain(text);
  const click = (path) => expect(() => browser.click(path)).toPass({ timeout: 30_000 });
  const press = (name) => click(`//button[normalize-space()="${name}"]`);

  await test.step('a worker rolls the same dice as Node', async () => {
    await browser.goto(
      `${site}rules/tlnb/charge/?heavy=3&defence=8&seed=Eylau&compare.list=result`,
    );
    await reads('[data-state="done"]', '100,000 trials each');
    const house = compareJson(
      ...'tlnb/charge --set heavy=3 --set defence=8 --seed Eylau --variant house'.split(' '),
    ).variants[0].measures.result.values;
    await reads('[data-variant="house"] [data-column="fraction"]', '1/3');
    expect(await texts('[data-variant="house"] [data-column="count"]')).toEqual(
      // The page also lists a result that only another variant can give.
      [...house.map(({ count }) => count.toLocaleString('en')), '0'],
    );
  });

  await test.step('a table is pasted', async () => {
    await browser.goto(`${site}mine/`);
    await click('//textarea');
    await browser.evaluate((text) => (document.querySelector('textarea').value = text), TABLE);
    for (const key of 'ax') await browser.pressControl(key);
    expect(await browser.evaluate(() => document.querySelector('textarea').value)).toBe('');
    await browser.pressControl('v');
    await reads('[aria-label="How it was read"]', 'so the dice are d6');
    await press('Show its odds');
  });

  await test.step('it is saved, and is there after a reload', async () => {
    await reads('[data-testid="save-state"]', 'Saved in this browser');
    await browser.reload();
    // At 1:1 the table has two rolls each of Ar, Dr and De.
    await reads('[data-testid="verdict"]', '33.3%');
    await reads('main', 'De');
  });

  await test.step('a chart is saved as a PNG', async () => {
    await browser.goto(`${site}rules/tlnb/bombardment/`);
    await reads('[data-state="done"]', 'trials');
    // WebKit's test browser would ask where to save it, so the file is taken as the page hands it over.
    await browser.evaluate(() => {
      const makeAddress = URL.createObjectURL;
      let made;
      URL.createObjectURL = (blob) => makeAddress((made = blob));
      HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => (window.handedOver = [this.download, reader.result]);
        reader.readAsDataURL(made);
      };
    });
    await click('//button[starts-with(@aria-label, "Save the chart")]');
    await press('As PNG');
    await expect.poll(() => browser.evaluate(() => Boolean(window.handedOver))).toBe(true);
    const [name, dataUrl] = await browser.evaluate(() => window.handedOver);
    expect(name).toBe('bombardment-result-of-the-shot.png');
    // Each variant's bars add up to 100%, so each has as much of the picture, in its colour of app.css.
    const [errata, house] = await colourShares(dataUrl, [
      [0x0c, 0x6c, 0xb0],
      [0xbd, 0x4f, 0x0c],
    ]);
    expect(errata).toBeGreaterThan(0.005);
    expect(house / errata).toBeCloseTo(1, 0.7);
  });
}

for (const [name, program, start, packages] of BROWSERS)
  test(`${name} gives odds, takes a paste, keeps it and saves a chart`, async ({ host }) => {
    const missing = `${name} is not installed, so nothing was tested in it. On Debian, install ${packages}.`;
    if (!program && process.env.EVERY_BROWSER) throw new Error(missing);
    if (!program) console.warn(missing);
    test.skip(!program, missing);

    mkdirSync(test.info().outputDir, { recursive: true });
    const browser = await start(program, test.info().outputDir);
    try {
      await followThePath(browser, host.url);
    } finally {
      await browser.close();
    }
  });
