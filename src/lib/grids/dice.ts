import { LIMITS } from '../problems/limits.ts';
import type { Range } from './labels.ts';

/** Dice as a table names them: d6, 2d6, d10-0 (0 to 9), d66, d100. */
export interface TableDice extends Range {
  name: string;
  /** In the procedure language. */
  formula: string;
}

export const COMMON_DICE = ['d6', '2d6', 'd10', 'd10-0', 'd20', 'd66', 'd100'];
const MAX_DICE = 100;

export function readDice(text: string): TableDice | undefined {
  const match = /^(\d*)d(\d+)(-0)?$/.exec(text.trim().toLowerCase().replace('d%', 'd100'));
  if (!match) return undefined;
  const [count, sides, fromZero] = [
    Number(match[1] || 1),
    Number(match[2]),
    match[3] !== undefined,
  ];
  if (count < 1 || count > MAX_DICE || sides < 2 || sides > LIMITS.dieSides) return undefined;
  if (sides === 66)
    return count === 1 && !fromZero
      ? { name: 'd66', formula: 'd66', low: 11, high: 66 }
      : undefined;
  const dice = `${count > 1 ? count : ''}d${sides}`;
  return fromZero
    ? { name: `${dice}-0`, formula: `${dice} - ${count}`, low: 0, high: count * (sides - 1) }
    : { name: dice, formula: dice, low: count, high: count * sides };
}

export function isD66Code(roll: number): boolean {
  return /^[1-6][1-6]$/.test(String(roll));
}

export function spanOf(labels: Range[][]): Range {
  return labels
    .flat()
    .reduce(
      (span, { low, high }) => ({ low: Math.min(span.low, low), high: Math.max(span.high, high) }),
      { low: Infinity, high: -Infinity },
    );
}

/** Only where the labels run over exactly the range of one of the usual sets. */
export function inferDice(labels: Range[][]): string | undefined {
  const span = spanOf(labels);
  return COMMON_DICE.find(
    (name) => readDice(name)!.low === span.low && readDice(name)!.high === span.high,
  );
}
