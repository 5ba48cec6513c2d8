/** The production build on a plain static host: under a sub-path, with no fallback page. */
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { ROOT } from '../support/command.js';
import { BLANK, openWarmPage, resetWarmPage } from './warm-page.js';

const SUB_PATH = '/club/tools/grapeshot/';
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
};

export const ids = readdirSync(`${ROOT}tables`, { recursive: true })
  .filter((path) => path.endsWith('.yaml'))
  .map((path) => path.replace('.yaml', '').replaceAll('\\', '/'));

/** Takes a page or a context. */
export const unfold = (scope) =>
  scope.addInitScript(() => {
    try {
      for (const name of ['measures', 'causes', 'cells', 'simulation', 'roll', 'numbers'])
        localStorage.setItem(`grapeshot-fold ${name}`, 'open');
    } catch {
      // A sandboxed frame has no storage.
    }
  });

async function serve(use, { isShared }) {
  const host = { headers: {}, rewrite: (text) => text };
  const server = createServer(async (request, response) => {
    if (host.isDown) return request.socket.destroy();
    const path = new URL(request.url, 'http://host').pathname.replace(/\/$/, '/index.html');
    if (path === SUB_PATH + BLANK)
      return response.writeHead(200, { 'content-type': TYPES['.html'] }).end();
    const file = join(ROOT, 'build', normalize(path.slice(SUB_PATH.length - 1)));
    const content = path.startsWith(SUB_PATH) && (await readFile(file).catch(() => false));
    if (!content) return response.writeHead(404).end();
    response.writeHead(200, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'cache-control':
        isShared && path.includes('/immutable/') ? 'max-age=86400, immutable' : 'no-store',
      ...host.headers,
    });
    response.end(extname(path) === '.js' ? host.rewrite(String(content), path) : content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  await use(isShared ? Object.freeze(host) : host);
  server.closeAllConnections();
  server.close();
}

/** It starts no browser. */
export const testWithHost = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  sharedHost: [({}, use) => serve(use, { isShared: true }), { scope: 'worker' }],

  /** Such a test has a host and a page of its own. It may set `host.isDown`, `host.headers`, and `host.rewrite` to change a script as it is served. */
  isAlone: [false, { option: true }],

  host: ({ isAlone, sharedHost }, use) =>
    isAlone ? serve(use, { isShared: false }) : use(sharedHost),
});

export const test = testWithHost.extend({
  /** Most tests read the cards that Compare folds away, so they start as for a user who has opened them all. */
  isUnfolded: [true, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- as above
  warm: [({}, use) => use({}), { scope: 'worker' }],

  context: async ({ browser, warm, isAlone, hasTouch, isUnfolded }, use) => {
    const isWarm = !isAlone && !hasTouch;
    if (isWarm) warm.page ??= await openWarmPage(browser);
    const context = isWarm ? warm.page.context() : await browser.newContext();
    const unfolding = isUnfolded && (await unfold(context));
    await use(context);
    if (!isWarm) return context.close();
    if (unfolding) await unfolding.dispose();
    await resetWarmPage(warm.page);
  },

  page: async ({ context, viewport }, use) => {
    const page = context.pages()[0] ?? (await context.newPage());
    await page.setViewportSize(viewport);
    await use(page);
  },

  baseURL: ({ host }, use) => use(host.url),

  /** Every test fails on a script error, a broken policy, a missing file or another host. */
  complaints: [
    async ({ page, host }, use) => {
      const complaints = [];
      page.on('pageerror', (error) => complaints.push(error.message));
      page.on(
        'console',
        (message) =>
          ['error', 'warning'].includes(message.type()) &&
          !message.text().includes('blocked by Playwright') &&
          complaints.push(message.text()),
      );
      page.on(
        'request',
        (request) =>
          [host.url, 'blob:', 'data:'].some((start) => request.url().startsWith(start)) ||
          complaints.push(request.url()),
      );
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export const verdict = (page) => page.getByTestId('verdict');
export const card = (page, name) => page.getByRole('region', { name });
export const runStatus = (page) => page.getByTestId('run-status');
export const finished = (page) => expect(runStatus(page)).toHaveAttribute('data-state', 'done');

export function numberCell(page, outcome, variant, column) {
  return page.locator(
    `[data-outcome="${outcome}"][data-variant="${variant}"] [data-column="${column}"]`,
  );
}

export async function countsOnPage(page, variant) {
  const texts = await page
    .locator(`[data-variant="${variant}"] [data-column="count"]`)
    .allTextContents();
  return texts.map((text) => Number(text.replaceAll(',', '')));
}

export async function enter(field, text) {
  await field.fill(text);
  await field.press('Enter');
}
