/** Solves the procedure that it is given, in a process of its own, and prints what that took. */
import { built, planOfProcedure } from './plans.js';

const [procedure = '', ...measures] = process.argv.slice(2);
const plan = await planOfProcedure(procedure, measures);
const { oddsOf } = await built('lib/engine/odds.js');
const start = performance.now();
const isSolved = oddsOf(plan).solution !== undefined;
console.log(
  JSON.stringify({
    isSolved,
    time: performance.now() - start,
    megabytes: process.resourceUsage().maxRSS / 1024,
  }),
);
