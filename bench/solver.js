/** The solver against icepool and a dynamic program, and what it costs to give up. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../scripts/setup.js';
import { built, planOfProcedure, planOfRules } from './plans.js';
import { battleProcedure, LARGE_ARMIES, LARGE_BATTLE, QUESTIONS, TOO_LARGE } from './questions.js';
import { runAfresh } from './run-afresh.js';

/** @typedef {import('./side-by-side.ts').Figure} Figure */
/** @typedef {typeof import('./ratios.ts')} Ratios */

const WARM_UP = 500;
const ICEPOOL_PATIENCE = 60_000;
/** A quicker answer from icepool sets no target. */
const ICEPOOL_FLOOR = 10;

/** @type {(time: number) => string} */
const inWords = (time) =>
  time < 1000 ? `${time.toPrecision(3)} ms` : `${(time / 1000).toPrecision(3)} s`;

/** @type {(procedure: string, measures?: string[]) => { isSolved: boolean, time: number, megabytes: number }} */
const solveAfresh = (procedure, measures = ['x']) =>
  JSON.parse(runAfresh([join(ROOT, 'bench/solve-one.js'), procedure, ...measures]));

/**
 * In a new process each time, since icepool remembers its answers. Undefined where it has not finished.
 * @param {string} expression
 * @returns {{ time: number, mean: number, version: string } | undefined}
 */
function askIcepool(expression) {
  const { status, signal, stdout, stderr } = spawnSync(
    'python3',
    [join(ROOT, 'bench/time_icepool.py'), expression],
    {
      encoding: 'utf8',
      timeout: ICEPOOL_PATIENCE,
    },
  );
  if (signal) return undefined;
  if (status !== 0) throw new Error(`icepool failed on ${expression}:\n${stderr}`);
  const [time, mean, version = ''] = stdout.trim().split(' ');
  return { time: Number(time), mean: Number(mean), version };
}

/**
 * @param {Ratios} ratios
 * @returns {Promise<Figure[]>}
 */
async function againstIcepool({ median }) {
  const { oddsOf } = await built('lib/engine/odds.js');
  const hasIcepool = spawnSync('python3', ['-c', 'import icepool']).status === 0;
  /** @type {Figure[]} */
  const figures = [];
  /** @type {number[]} */
  const counted = [];
  let version = '';
  for (const { name, procedure, measures, icepool } of QUESTIONS) {
    const plan = await planOfProcedure(procedure, measures);
    const mean = oddsOf(plan).solution?.measures[0].mean.exact;
    if (mean === undefined) throw new Error(`The solver gave up on ${name}.`);
    // Nothing is remembered between calls, but the first ones also compile the solver.
    for (const until = performance.now() + WARM_UP; performance.now() < until;) oddsOf(plan);
    const ours = median(
      Array.from({ length: 11 }, () => {
        const start = performance.now();
        oddsOf(plan);
        return performance.now() - start;
      }),
    );
    const first = `${inWords(median([0, 1, 2].map(() => solveAfresh(procedure, measures).time)))} in a new process`;
    if (!hasIcepool) {
      figures.push({
        what: `Solver: ${name}`,
        value: ours,
        unit: ' ms',
        detail: `${first}; not compared, since Python cannot import icepool`,
      });
      continue;
    }
    const answer = askIcepool(icepool);
    if (answer && Math.abs(answer.mean - mean) > 1e-9 * mean)
      throw new Error(`${name}: the mean is ${mean}, and ${answer.mean} in icepool.`);
    version = answer?.version ?? version;
    const again =
      answer && answer.time < 2000
        ? [0, 1, 2, 3].map(() => askIcepool(icepool)?.time ?? ICEPOOL_PATIENCE)
        : [];
    const theirs = median([answer?.time ?? ICEPOOL_PATIENCE, ...again]);
    if (answer && theirs > ICEPOOL_FLOOR) counted.push(theirs / ours);
    figures.push({
      what: `Solver against icepool: ${name}`,
      value: theirs / ours,
      unit: '×',
      target: theirs > ICEPOOL_FLOOR ? { least: 2 } : undefined,
      detail: `${inWords(ours)} (${first}) against ${answer ? '' : 'no answer in '}${inWords(theirs)}`,
    });
  }
  if (!hasIcepool) return figures;
  const logs = counted.reduce((sum, ratio) => sum + Math.log(ratio), 0);
  return [
    ...figures,
    {
      what: 'Solver against icepool: the geometric mean',
      value: Math.exp(logs / counted.length),
      unit: '×',
      target: { least: 10 },
      detail: `the ${counted.length} questions that icepool ${version} answers, and in over ${ICEPOOL_FLOOR} ms`,
    },
  ];
}

/**
 * @param {Ratios} ratios
 * @returns {Promise<Figure[]>}
 */
async function againstProgram({ battleByDynamicProgram, sideBySide }) {
  const { oddsOf } = await built('lib/engine/odds.js');
  const byProgram = () => battleByDynamicProgram(...LARGE_BATTLE);
  const forms = [
    {
      name: 'armies of 50 and 45',
      plan: await planOfProcedure(battleProcedure(LARGE_BATTLE)),
      most: 100,
    },
    {
      name: 'the same in examples/armies',
      plan: await planOfRules('examples/armies', 'revised', LARGE_ARMIES),
      most: 10,
    },
  ];
  /** @type {Figure[]} */
  const figures = [];
  for (const { name, plan, most } of forms) {
    const { chances, mean } = oddsOf(plan).solution.measures[0];
    const wins = mean ?? chances.get(plan.words.indexOf('attacker'));
    if (Math.abs(wins.exact - byProgram()) > 1e-12)
      throw new Error('The two solutions of the battle differ.');
    const { times, ratio } = await sideBySide(() => oddsOf(plan), byProgram);
    figures.push({
      what: `Solver against a dynamic program: ${name}`,
      value: ratio,
      unit: '×',
      target: { most },
      detail: times.map(inWords).join(' against '),
    });
  }
  return figures;
}

/** @returns {Figure[]} */
function costsOfGivingUp() {
  const runs = Object.entries(TOO_LARGE).map(([name, procedure]) => ({
    name,
    ...solveAfresh(procedure),
  }));
  const solved = runs.find(({ isSolved }) => isSolved);
  if (solved) throw new Error(`${solved.name} is meant to be too large for the solver.`);
  const slowest = runs.reduce((a, b) => (b.time > a.time ? b : a));
  const largest = runs.reduce((a, b) => (b.megabytes > a.megabytes ? b : a));
  const million = solveAfresh('x = d1000000');
  if (!million.isSolved) throw new Error('The solver gave up on d1000000.');
  return [
    {
      what: `Giving up: the slowest of ${runs.length} procedures`,
      value: slowest.time,
      unit: ' ms',
      target: { most: 3000 },
      detail: slowest.name,
    },
    {
      what: 'Giving up: the most memory',
      value: largest.megabytes,
      unit: ' MB',
      target: { most: 300 },
      detail: largest.name,
    },
    {
      what: 'Memory to solve d1000000',
      value: million.megabytes,
      unit: ' MB',
      target: { most: 300 },
      detail: `in ${inWords(million.time)}`,
    },
  ];
}

/**
 * @param {Ratios} ratios
 * @returns {Promise<Figure[]>}
 */
export async function measureSolver(ratios) {
  return [
    ...(await againstIcepool(ratios)),
    ...(await againstProgram(ratios)),
    ...costsOfGivingUp(),
  ];
}
