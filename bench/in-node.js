import { CLI } from '../scripts/setup.js';
import { built } from './plans.js';
import { runAfresh } from './run-afresh.js';

const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS));`;

/**
 * The whole command's peak resident memory, in MB.
 * @param {number} trials
 * @returns {number}
 */
function peakMemory(trials) {
  const command = [
    CLI,
    'compare',
    'tlnb/leader-loss',
    '--variant',
    'house',
    '--trials',
    String(trials),
  ];
  const output = runAfresh(['--import', REPORT_MEMORY, ...command]);
  return Number(/^peak (\d+)$/m.exec(output)?.[1]) / 1024;
}

/**
 * @param {typeof import('./ratios.ts')} ratios
 * @param {import('./ratios.ts').Plans} plans
 * @returns {Promise<import('./side-by-side.ts').Figure[]>}
 */
export async function measureInNode(ratios, plans) {
  const figures = await ratios.measureRatios(plans);
  const [{ nodeWorkers }, { WORKER_SCRIPT }] = await Promise.all(
    ['lib/workers/node-workers.js', 'node/locations.js'].map(built),
  );
  figures.push(await ratios.measureScaling((size) => nodeWorkers(WORKER_SCRIPT, size), plans));

  const runs = [0, 1, 2].map(() => [peakMemory(1e9), peakMemory(1e7)]);
  const [long = 0, short = 0] = [0, 1].map((side) =>
    ratios.median(runs.map((run) => run[side] ?? 0)),
  );
  const detail = `${long.toFixed(0)} MB against ${short.toFixed(0)} MB`;
  return [
    ...figures,
    {
      what: 'Memory: 1,000,000,000 trials against 10,000,000',
      value: long / short,
      unit: '×',
      target: { most: 1.2 },
      detail,
    },
  ];
}
