/** `npm run bench`: measures every figure of docs/performance.md, and prints them as Markdown. */
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installChromiumIfMissing } from '../scripts/browsers.js';
import { buildIfStale, installIfMissing, ROOT } from '../scripts/setup.js';

installIfMissing();
buildIfStale();
installChromiumIfMissing();

const [
  { build },
  { compilePlans },
  { measureInNode },
  { measureWorkers, withChromium },
  { measurePage },
  { measureReading },
  { measureRefusals },
  { measureSolver },
  { measureWholeGame },
] = await Promise.all([
  import('vite'),
  import('./plans.js'),
  import('./in-node.js'),
  import('./in-chromium.js'),
  import('./on-page.js'),
  import('./sheets/reading.js'),
  import('./refusals.js'),
  import('./solver.js'),
  import('./whole-game.js'),
]);

/**
 * @param {string} heading
 * @param {import('./side-by-side.ts').Figure[]} figures
 * @returns {void}
 */
function print(heading, figures) {
  const rows = figures.map(({ what, value, unit, target, detail }) => {
    const [bound, isMet] = !target
      ? ['None', true]
      : 'least' in target
        ? [`≥ ${target.least}${unit}`, value >= target.least]
        : [`≤ ${target.most}${unit}`, value <= target.most];
    return `| ${what} | ${value.toFixed((value < 10 && unit) || unit === '%' ? 2 : 0)}${unit} | ${bound}${isMet ? '' : ', **missed**'} | ${detail} |`;
  });
  console.log(
    `\n### ${heading}\n\n| What | Measured | Target | Detail |\n| - | - | - | - |\n${rows.join('\n')}`,
  );
}

const folder = mkdtempSync(join(tmpdir(), 'grapeshot-bench-'));
try {
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'error',
    build: {
      outDir: folder,
      minify: false,
      lib: { entry: 'bench/ratios.ts', formats: ['es'], fileName: () => 'ratios.mjs' },
    },
  });
  const bundle = join(folder, 'ratios.mjs');
  const ratios = await import(pathToFileURL(bundle).href);
  const plans = await compilePlans();
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}`);
  const parts =
    process.argv.length > 2
      ? process.argv.slice(2)
      : ['node', 'solver', 'game', 'limits', 'workers', 'page', 'reading'];
  if (parts.includes('node'))
    print(`Node ${process.versions.node}`, await measureInNode(ratios, plans));
  if (parts.includes('solver')) print('The solver', await measureSolver(ratios));
  if (parts.includes('game'))
    print('The whole game', await measureWholeGame(ratios.median, folder));
  if (parts.includes('limits')) print('Limits', [await measureRefusals(ratios.median, folder)]);
  await withChromium(async (open, site, version) => {
    if (parts.includes('workers'))
      print(
        `Chromium ${version}, in workers`,
        await measureWorkers(await open(), site, bundle, plans),
      );
    if (parts.includes('page')) print('The page', await measurePage(open, site, ratios.median));
    if (parts.includes('reading'))
      print('PDFs and pictures', await measureReading(await open(), site, folder, ratios.median));
  });
} finally {
  rmSync(folder, { recursive: true });
}
