import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/browsers.js';
import { CLI, ROOT } from '../scripts/setup.js';

/** @typedef {import('./side-by-side.ts').Figure} Figure */

/**
 * @param {import('@playwright/test').Page} page
 * @param {string} site
 * @param {string} bundle
 * @param {import('./ratios.ts').Plans} plans
 * @returns {Promise<Figure[]>}
 */
export async function measureWorkers(page, site, bundle, plans) {
  const context = page.context();
  await context.route('**/bench/', (route) =>
    route.fulfill({ contentType: 'text/html', body: '' }),
  );
  await context.route('**/bench/ratios.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', path: bundle }),
  );
  await context.route('**/bench/worker.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `import { measureRatios } from './ratios.js';
        onmessage = ({ data }) => measureRatios(data).then(postMessage, (error) => postMessage(String(error)));`,
    }),
  );
  await page.goto(`${site}bench/`);
  const engine = readdirSync(join(ROOT, 'build/_app/immutable/workers')).find((name) =>
    name.startsWith('engine.browser'),
  );
  // A Map cannot be passed to the page, and no workload is ever refused.
  const plain = {
    ...plans,
    workloads: plans.workloads.map((workload) => ({
      ...workload,
      plan: { ...workload.plan, reasons: undefined },
    })),
  };
  return page.evaluate(
    async ([given, script]) => {
      const worker = new Worker('worker.js', { type: 'module' });
      worker.postMessage(given);
      const figures = await new Promise(
        (resolve) => (worker.onmessage = ({ data }) => resolve(data)),
      );
      worker.terminate();
      if (typeof figures === 'string') throw new Error(figures);
      const { measureScaling, WorkerPool } = await import(`${location.href}ratios.js`);
      const hire = () => {
        const endpoint = new Worker(script, { type: 'module' });
        return { endpoint, terminate: () => endpoint.terminate() };
      };
      return [
        ...figures,
        await measureScaling((/** @type {number} */ size) => new WorkerPool(hire, size), given),
      ];
    },
    /** @type {[any, string]} */ ([plain, `${site}_app/immutable/workers/${engine}`]),
  );
}

/**
 * @param {(open: () => Promise<import('@playwright/test').Page>, site: string, version: string) => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function withChromium(work) {
  const server = spawn(process.execPath, [CLI, 'serve', '--port', '0']);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const site = /http\S+/.exec(String(await once(server.stdout, 'data')))?.[0] ?? '';
    const open = async () =>
      (
        await browser.newContext({
          serviceWorkers: 'block',
          viewport: { width: 1400, height: 900 },
        })
      ).newPage();
    await work(open, site, browser.version());
  } finally {
    await browser.close();
    server.kill();
  }
}
