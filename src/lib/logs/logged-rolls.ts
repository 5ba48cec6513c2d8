/** Turns each row of a log into a shot, a roll and a result, or into the reason that it cannot be. */
import { givesRole, situationUnder } from '../wording/borrowed-inputs.ts';
import type { Steps } from '../figures/job.ts';
import { cleanCell } from '../importing/cells.ts';
import type { Line } from '../importing/sheet.ts';
import { attempt, describeProblem, fail, unwrap, type Attempt } from '../problems/problem.ts';
import { counted, quote } from '../problems/phrases.ts';
import type { Situation, Value } from '../rules/rule-file.ts';
import type { CellReader } from './cell-values.ts';
import { fieldsOf, loggedInputs, TABLE_COLUMN } from './columns.ts';
import type { LogSheet } from './log-sheet.ts';
import type { LogRules } from './rules.ts';
import { rollOddsFinder, type RollOdds } from '../figures/odds-by-roll.ts';

const ROWS_TO_A_PAUSE = 50;

export interface LoggedRoll {
  /** Counted from 1, over the rows under the headings. */
  row: number;
  /** Under each variant. */
  oddsByVariant: RollOdds[];
  roll?: number;
  result: Value;
}

/** The rows that have one fault, each with its line in the file. */
export interface Unreadable {
  reason: string;
  rows: number[];
  lines: number[];
}

export interface Reading {
  loggedRolls: LoggedRoll[];
  unreadable: Unreadable[];
  /** By spelling: the rows with a result that is not known. */
  unknown: Map<string, number>;
}

function remembered<Result>(work: (key: string) => Result): (key: string) => Attempt<Result> {
  const known = new Map<string, Attempt<Result>>();
  return (key) =>
    known.get(key) ??
    known
      .set(
        key,
        attempt(() => work(key)),
      )
      .get(key)!;
}

/** A d10 or d100 that runs from 1 shows its highest face as 0 or 00. */
function rollAmong(oddsByVariant: RollOdds[], written: number): number | undefined {
  const rolled = oddsByVariant.filter(({ faces }) => faces.size > 0);
  if (rolled.length === 0 || rolled.some(({ faces }) => faces.has(written))) return written;
  const { faces } = rolled[0]!;
  return written === 0 && [10, 100].includes(faces.size) && faces.has(faces.size)
    ? faces.size
    : undefined;
}

export function* readLoggedRolls(
  rules: LogRules,
  logSheet: LogSheet,
  reader: CellReader,
  here: Situation,
  onRow: (share: number) => void,
): Steps<Reading> {
  const { sheet, headings, rows, matches } = logSheet;
  const clean = (raw: string): string => cleanCell(raw, sheet.isLiteral);
  const inputs = fieldsOf(rules).filter(
    ({ id, input }) => matches.has(id) && (input !== undefined || id === TABLE_COLUMN),
  );
  const logged = loggedInputs(rules, matches);
  const base = situationUnder(rules, here, logged);
  const finders = rules.variants.map((oneRoll) => rollOddsFinder(oneRoll, rules.logged.name));
  const valueIn = inputs.map(({ input, label }) =>
    remembered((raw) =>
      input
        ? reader.input(input, `“${label}”`, clean(raw), givesRole(rules, logged, 'strength'))
        : reader.column(clean(raw)),
    ),
  );
  const rollIn = remembered((raw) => reader.roll(clean(raw)));
  const resultIn = remembered((raw) => [clean(raw), reader.result(clean(raw))] as const);
  const oddsFor = new Map<string, RollOdds[]>();
  const unknown = new Map<string, number>();

  function oddsIn(cell: (field: string) => string): RollOdds[] {
    const values = inputs.map(({ id }, at) => unwrap(valueIn[at]!(cell(id))));
    const key = JSON.stringify(values);
    if (!oddsFor.has(key)) {
      const situation = new Map(base);
      inputs.forEach(
        ({ input }, at) =>
          input && values[at] !== undefined && situation.set(input.name, values[at]),
      );
      const column = values[inputs.findIndex(({ input }) => !input)] as number | undefined;
      oddsFor.set(
        key,
        finders.map((find) => find(situation, column)),
      );
    }
    return oddsFor.get(key)!;
  }

  function loggedRollOf({ cells }: Line, row: number): LoggedRoll {
    const cell = (field: string): string => cells[matches.get(field)!] ?? '';
    const isLong =
      cells.length > headings.length && cells.slice(headings.length).some((text) => text.trim());
    if (isLong || (sheet.isSpaced && cells.length < headings.length))
      fail(
        undefined,
        `It has ${counted(cells.length, 'cell')}, and there are ${counted(headings.length, 'heading')}.`,
      );
    if (cell('result').trim() === headings[matches.get('result')!])
      fail(undefined, 'It repeats the headings.');
    const oddsByVariant = oddsIn(cell);
    const written = matches.has('die') ? unwrap(rollIn(cell('die'))) : undefined;
    const roll =
      written === undefined
        ? undefined
        : (rollAmong(oddsByVariant, written) ??
          fail(
            undefined,
            `The dice cannot give ${written}.`,
            written === 10 && rollAmong(oddsByVariant, 0) === 0
              ? 'On this die the 10 counts as 0, so write 0.'
              : 'Write the roll before modifiers.',
          ));
    const [spelling, result] = unwrap(resultIn(cell('result')));
    if (result !== undefined) return { row, oddsByVariant, roll, result };
    unknown.set(spelling, (unknown.get(spelling) ?? 0) + 1);
    return fail(
      undefined,
      spelling ? `The result ${quote(spelling)} is not known.` : 'The result is blank.',
      'Say what it means.',
    );
  }

  const loggedRolls: LoggedRoll[] = [];
  const unreadable = new Map<string, Unreadable>();
  for (const [index, line] of rows.entries()) {
    if (index % ROWS_TO_A_PAUSE === 0) yield onRow(index / rows.length);
    const loggedRoll = attempt(() => loggedRollOf(line, index + 1));
    if (loggedRoll.ok) {
      loggedRolls.push(loggedRoll.value);
      continue;
    }
    const reason = describeProblem(loggedRoll.problem);
    const group =
      unreadable.get(reason) ??
      unreadable.set(reason, { reason, rows: [], lines: [] }).get(reason)!;
    group.rows.push(index + 1);
    group.lines.push(line.number);
  }
  return { loggedRolls, unreadable: [...unreadable.values()], unknown };
}
