/** The long jobs that a worker can do. It loads them only when it is first asked for one. */
export { check } from '../balance/check.ts';
export { differ } from '../balance/differ.ts';
export { oddsOver } from '../balance/sweep.ts';
export { tune } from '../balance/tune/tune.ts';
