/** `node scripts/manual-pictures.js`: takes the pictures of docs/images again, from the built app. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from './browsers.js';
import { CLI, ROOT } from './setup.js';

const PICTURES = [
  { name: 'compare', path: 'rules/tlnb/bombardment/', height: 690 },
  {
    name: 'steps',
    path: 'rules/examples/odds-table/?tab=steps&terrain=city&attack=40&defender_steps=2',
    height: 830,
  },
  { name: 'sweep', path: 'rules/tlnb/bombardment/?tab=sweep', height: 690 },
  { name: 'units', path: 'rules/examples/opposed/?tab=units', card: 'Every matchup' },
  { name: 'dice', path: 'dice/', height: 690 },
];

const server = spawn(process.execPath, [CLI, 'serve', '--port', '0']);
const [site] = /http:\S+/.exec(String(await once(server.stdout, 'data'))) ?? [];
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  for (const { name, path, height = 900, card } of PICTURES) {
    const page = await browser.newPage({ viewport: { width: 1280, height } });
    await page.goto(site + path, { waitUntil: 'networkidle' });
    await page.waitForFunction(
      () => !document.querySelector('[data-state="running"], [aria-busy="true"]'),
    );
    const shown = card ? page.getByRole('region', { name: card }) : page;
    await shown.screenshot({ path: join(ROOT, `docs/images/${name}.png`) });
    await page.close();
  }
} finally {
  await browser.close();
  server.kill();
}
