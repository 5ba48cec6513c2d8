/** One page for many tests. Chromium then keeps the site's scripts compiled, and loads it in half the time. */

/** The host answers it with an empty page. */
export const BLANK = 'blank.html';

/** It runs in the page. */
async function clearStorage() {
  localStorage.clear();
  sessionStorage.clear();
  for (const { name } of await indexedDB.databases())
    await new Promise((onsuccess, onerror) =>
      Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }),
    );
}

export async function openWarmPage(browser) {
  const page = await (await browser.newContext()).newPage();
  // It would stay for the tests that follow.
  page.addInitScript = () => {
    throw new Error('A test that adds a script needs test.use({ isAlone: true }).');
  };
  return page;
}

/** Playwright's own `reuseContext` would empty the cache as well. */
export async function resetWarmPage(page) {
  await page.removeAllListeners(undefined, { behavior: 'ignoreErrors' });
  for (const other of page.context().pages()) if (other !== page) await other.close();
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference', media: null });
  await page.mouse.move(0, 0);
  await page.goto(BLANK);
  await page.evaluate(clearStorage);
}
