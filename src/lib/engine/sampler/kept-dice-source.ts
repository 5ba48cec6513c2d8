/** Code that gathers a pool's dice as they fall, and reads the numbers from those that are kept. */
import { cardsOf, PICKS, picksDice, type Pool } from '../../dice/pool.ts';
import { LIMITS } from '../../problems/limits.ts';
import type { Expr, PoolStep, Reading, Step } from '../../rules/plan/plan.ts';
import { literal } from './expression-source.ts';
import type { Tools } from './lookup-source.ts';
import { isWithin, MAX_COMPOUNDING_FACE, MAX_IN_A_SUM } from './ranges.ts';

/** So many of the best dice are held in variables. */
const MAX_IN_VARIABLES = 4;
const MAX_VALUES_COUNTED = 128;
const MAX_SORTED_BY_INSERTION = 24;
const PAIR_TESTS = { wins: '>', ties: '===', losses: '<' } as const;

export interface PoolTools extends Tools {
  store(step: Step, slot: number, value: string): string;
  /** Counts one step of the trial, and leaves the trial if that is one too many. */
  countStep: string;
  /** Leaves the trial if it has taken too many steps. */
  tooLong: string;
}

interface Gathering {
  start: string;
  /** Runs once for each die. */
  take: string;
}

/** The kept dice, from one end. */
interface SortedDice extends Gathering {
  finish: string;
  kept: string;
  at(position: string): string;
  /** Where they are held in variables: how many. */
  most?: number;
  from: 'highest' | 'lowest';
}

/** As `keptRange`. */
function rangeSource(pool: Pool<string>, dice: string, from: string, to: string): string {
  const { keepHighest = dice, keepLowest = dice, dropHighest = 0, dropLowest = 0 } = pool;
  return `${from} = Math.max(0, ${dropHighest}, ${dice} - ${keepLowest});
    ${to} = Math.max(${from}, Math.min(${dice}, ${keepHighest}, ${dice} - ${dropLowest}));`;
}

/** Counting the dice one by one is slow, so it is done only where explosions add to them. */
function diceCount({ count, explode }: Pool<string>, dice: string): Gathering {
  return explode && !explode.compounds
    ? { start: `${dice} = 0;`, take: `${dice}++;` }
    : { start: `${dice} = Math.max(0, ${count}) | 0;`, take: '' };
}

function inVariables(
  { ranges, source }: PoolTools,
  pool: Pool<Expr>,
  codes: Pool<string>,
  die: string,
): SortedDice | undefined {
  const picks = PICKS.filter((pick) => pool[pick]);
  const [pick] = picks;
  if (picks.length > 1 || pick?.startsWith('drop') || (!pick && pool.explode)) return undefined;
  const most = ranges.of(pool[pick ?? 'count']!)?.[1] ?? Infinity;
  const isSmall = isWithin(
    ranges.ofRoll(pool),
    pool.explode?.compounds ? MAX_COMPOUNDING_FACE : MAX_IN_A_SUM,
  );
  if (most < 1 || most > MAX_IN_VARIABLES || !isSmall) return undefined;
  const [better, worse] =
    pick === 'keepLowest' ? (['min', 'max'] as const) : (['max', 'min'] as const);
  const best = Array.from({ length: most }, () => source.temporary());
  const [kept, passed] = [source.temporary(), source.temporary()];
  const none = better === 'max' ? -MAX_IN_A_SUM : MAX_IN_A_SUM;
  const insertions = best.map(
    (held) =>
      `${passed} = ${source.extreme(worse, held, die)}; ${held} = (${held} + ${die} - ${passed}) | 0; ${die} = ${passed};`,
  );
  const number = diceCount(codes, kept);
  return {
    start: `${number.start} ${best.map((held) => `${held} = ${none};`).join(' ')}`,
    take: `${number.take} ${insertions.join(' ')}`,
    finish: pick ? `${kept} = Math.min(${kept}, ${codes[pick]});` : '',
    kept,
    at: (position) => best[Number(position)] ?? '0',
    most,
    from: better === 'max' ? 'highest' : 'lowest',
  };
}

function sortFromHighest(values: Float64Array, count: number): void {
  if (count > MAX_SORTED_BY_INSERTION) return void values.subarray(0, count).sort().reverse();
  for (let next = 1; next < count; next++) {
    const value = values[next]!;
    let at = next;
    for (; at > 0 && values[at - 1]! < value; at--) values[at] = values[at - 1]!;
    values[at] = value;
  }
}

function inArray({ source, share }: PoolTools, codes: Pool<string>, die: string): SortedDice {
  const values = share(new Float64Array(LIMITS.stepsPerTrial + 1));
  const [dice, from, to] = [source.temporary(), source.temporary(), source.temporary()];
  return {
    start: `${dice} = 0;`,
    take: `${values}[${dice}++] = ${die};`,
    finish: `${share(sortFromHighest)}(${values}, ${dice}); ${rangeSource(codes, dice, from, to)}`,
    kept: `(${to} - ${from})`,
    at: (position) => `${values}[${from} + ${position}]`,
    from: 'highest',
  };
}

/** `values` are expressions for the step's readings, good once `closing` has run. */
export function keptDiceSource(
  tools: PoolTools,
  step: PoolStep,
  codes: Pool<string>[],
  die: string,
): { sides: Gathering[]; closing: string; values: string[] } {
  const { ranges, source, share, store } = tools;
  const { pool, rival, readings } = step;
  const totals = readings.map(() => source.temporary());
  const zeroing = totals.map((total) => `${total} = 0;`).join(' ');
  const scores = readings.flatMap((one, at) =>
    one.kind === 'sum' ? [{ score: one.score, total: totals[at]! }] : [],
  );
  function scoring(value: string, times: string = ''): string {
    const sums = scores.map(({ score, total }) =>
      source.isSmall(score)
        ? `${total} += ${times}${source.value(score)};`
        : `${total} = add(${total}, ${source.value(score)}, ${literal(step.site)});`,
    );
    return sums.length > 0 ? `${store(step, step.face, value)} ${sums.join(' ')}` : '';
  }
  const plainValue = (reading: Reading, at: number): string =>
    reading.kind === 'left' ? cardsOf(codes[0]!)![reading.card]! : totals[at]!;
  const onlyAdds = !rival && readings.every(({ kind }) => kind === 'sum' || kind === 'left');
  if (onlyAdds && !picksDice(pool))
    return {
      sides: [{ start: zeroing, take: scoring(die) }],
      closing: '',
      values: readings.map(plainValue),
    };

  const sorted = (rival ? [pool, rival] : [pool]).map((one, at) => {
    const few = inVariables(tools, one, codes[at]!, die);
    const fits = readings.every((reading) => reading.kind !== 'rank' || reading.from === few?.from);
    return fits && (!rival || few?.from === 'highest') ? few : undefined;
  });
  const [low = 0, high = Infinity] = pool.explode?.compounds ? [] : (ranges.ofRoll(pool) ?? []);
  const canCount =
    high - low < MAX_VALUES_COUNTED && scores.every(({ score }) => source.isSmall(score));
  if (onlyAdds && !sorted[0] && canCount) {
    const counts = share(new Int32Array(Math.max(0, high - low + 1)));
    const [dice, from, to, value, times] = Array.from({ length: 5 }, () => source.temporary());
    const number = diceCount(codes[0]!, dice!);
    const start = `${number.start} for (${value} = ${high - low}; ${value} >= 0; ${value}--) ${counts}[${value}] = 0;`;
    return {
      sides: [{ start, take: `${number.take} ${counts}[(${die} - ${literal(low)}) | 0]++;` }],
      closing: `${zeroing} ${rangeSource(codes[0]!, dice!, from!, to!)} ${dice} = 0;
        for (${value} = ${literal(high)}; ${dice} < ${to}; ${value}--) {
          ${times} = -Math.max(${dice}, ${from}) | 0; ${dice} += ${counts}[${value} - ${literal(low)}];
          ${times} += Math.min(${dice}, ${to}); if (${times} > 0) { ${scoring(value!, `${times} * `)} }
        }`,
      values: readings.map(plainValue),
    };
  }

  const sides = sorted.map((one, at) =>
    sorted.every(Boolean) ? one! : inArray(tools, codes[at]!, die),
  );
  const [own, other] = sides as [SortedDice, SortedDice?];
  function forEach(count: string, body: (position: string) => string): string {
    if (own.most !== undefined)
      return Array.from(
        { length: own.most },
        (_, at) => `if (${at} < ${count}) { ${body(String(at))} }`,
      ).join(' ');
    const position = source.temporary();
    return `for (${position} = 0; ${position} < ${count}; ${position}++) { ${body(position)} }`;
  }
  const pairing = (position: string): string =>
    readings
      .map(({ kind }, at) =>
        kind in PAIR_TESTS
          ? `${totals[at]} += (${own.at(position)} ${PAIR_TESTS[kind as 'wins']} ${other!.at(position)}) | 0;`
          : '',
      )
      .join(' ');
  return {
    sides,
    closing: `${sides.map(({ finish }) => finish).join(' ')} ${zeroing}
      ${forEach(own.kept, (position) => scoring(own.at(position)))}
      ${other ? forEach(`Math.min(${own.kept}, ${other.kept})`, pairing) : ''}`,
    values: readings.map((reading, at) => {
      if (reading.kind !== 'rank') return plainValue(reading, at);
      const rank = String(Number(reading.rank));
      return `(${rank} < ${own.kept} ? ${own.at(reading.from === own.from ? rank : `${own.kept} - 1 - ${rank}`)} : 0)`;
    }),
  };
}
