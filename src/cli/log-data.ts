/** A log's findings for programs. These names are a promise: add to them, and never change them. */
import type { LogFindings, LogReport, LogRequest } from '../lib/logs/examine-log.ts';
import { cellLabels } from '../lib/logs/log-words.ts';
import type { LuckGroup } from '../lib/logs/luck.ts';
import type { Placing } from '../lib/logs/totals.ts';
import type { Setting } from './setting.ts';
import { toJson } from './text-layout.ts';

const byRow = (a: { row: number }, b: { row: number }): number => a.row - b.row;

function placingData({ mean, usual, seen, atMost, atLeast }: Placing): object {
  return {
    expected: mean,
    observed: seen ?? null,
    usual: usual ?? null,
    atMost: atMost ?? null,
    atLeast: atLeast ?? null,
  };
}

export function logJson(
  { rules }: Setting,
  request: LogRequest,
  report: LogReport,
  findings: LogFindings,
  notes: string[],
): string {
  const { variants } = request.rules;
  const { totals, luck, dice, replays } = findings;
  const [whole, ...groups] = luck;
  const luckData = ({ placings, rolled }: LuckGroup): object => {
    const counts = (pick: (placing: Placing) => unknown): object =>
      Object.fromEntries(
        totals.flatMap(({ value }, at) =>
          value === undefined ? [] : [[String(value), pick(placings[at]!)]],
        ),
      );
    return {
      expected: counts(({ mean }) => mean),
      observed: counts(({ seen }) => seen),
      totals: totals.map((total, at) => ({ ...total, ...placingData(placings[at]!) })),
      rolled: rolled ? placingData(rolled) : null,
    };
  };
  return toJson({
    rules: rules.name,
    variant: variants[request.played]!.variant.id,
    columns: Object.fromEntries(
      [...report.matches].map(([field, column]) => [field, report.headings[column]]),
    ),
    rows: findings.rows,
    agree: findings.agree[request.played],
    mismatches: findings.mismatches
      .flatMap(({ rows, roll = null, logged, gives, reason, cell }) =>
        rows.map((row) => ({
          row,
          die: roll,
          logged,
          gives,
          reason,
          cell: cell && cellLabels(request, cell),
        })),
      )
      .sort(byRow),
    unreadable: report.unreadable
      .flatMap(({ rows, lines, reason }) =>
        rows.map((row, at) => ({ row, line: lines[at], reason })),
      )
      .sort(byRow),
    cells: [...findings.exercised].flatMap(([table, counts]) =>
      [...counts]
        .sort(([a], [b]) => a - b)
        .map(([cell, count]) => ({ ...cellLabels(request, [table, cell]), count })),
    ),
    dice: dice
      ? {
          chiSquare: dice.chiSquare,
          p: dice.p,
          degrees: dice.degrees,
          simulatedP: dice.simulatedP,
          faces: dice.faces,
        }
      : null,
    ...luckData(whole!),
    by: findings.by ?? null,
    groups: groups.map((group) => ({ name: group.name, rows: group.rows, ...luckData(group) })),
    seed: request.seed,
    trials: findings.games,
    variants: variants.map(({ variant }, index) => ({
      id: variant.id,
      agree: findings.agree[index],
      refused: findings.refused[index],
      rollsNeeded: findings.needed[index]?.rolls ?? null,
      totals: replays.map(({ placings, bins }, at) => ({
        ...totals[at],
        ...placingData(placings[index]!),
        simulated: placings[index]!.simulatedMean ?? null,
        bins: bins.map(({ label, estimates }) => ({
          label,
          exact: estimates[index]!.exact,
          count: estimates[index]!.count,
        })),
      })),
    })),
    notes,
  });
}
