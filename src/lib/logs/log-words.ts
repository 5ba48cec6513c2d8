/** How a log was read, and whether it was played right, for the page and the terminal alike. */
import { borrowingNotes } from '../wording/borrowed-inputs.ts';
import {
  counted,
  inQuotes,
  isolated,
  joinFirst,
  joinWords,
  quote,
  withCommas,
} from '../problems/phrases.ts';
import { labelsAt } from '../rules/plan/plan.ts';
import type { Value } from '../rules/rule-file.ts';
import { writeValue } from '../rules/situation.ts';
import type { Mismatch } from './audit.ts';
import {
  fieldsOf,
  isRollField,
  isRollsAlone,
  looksLikeRoll,
  loggedInputs,
  matchedFields,
  TABLE_COLUMN,
  TABLE_SHIFT,
} from './columns.ts';
import type { LogFindings, LogReport, LogRequest } from './examine-log.ts';
import type { LogRules } from './rules.ts';
import { TRIALS_FOR_A_COMBAT } from './combat-odds.ts';

const MAX_ROWS_NAMED = 12;
const MAX_REMARKS_QUOTED = 5;
const TYPICAL_AGREEMENT = 0.75;

export function describeRows(rows: number[], namesAll: boolean = false): string {
  if (namesAll && rows.length > MAX_ROWS_NAMED) return `Rows ${rows.join(', ')}`;
  return `Row${rows.length > 1 ? 's' : ''} ${joinFirst(rows, MAX_ROWS_NAMED)}`;
}

export function describeRolls(rolls: Value[]): string {
  if (rolls.length > MAX_ROWS_NAMED) return `these ${withCommas(rolls.length)} rolls`;
  return `${rolls.length > 1 ? 'rolls' : 'a roll'} of ${joinWords(rolls.map(writeValue))}`;
}

/** A table's code is given as it is printed, and any other word by its label. */
export function describeValues({ measures }: LogRules, measure: string, values: Value[]): string {
  const written = values.map((value) => {
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    const label =
      /^[a-z-]+$/.test(String(value)) && measures.get(measure)!.results.get(String(value))?.label;
    return label && label !== value ? inQuotes(label) : isolated(writeValue(value));
  });
  return values.length > MAX_ROWS_NAMED
    ? `one of ${withCommas(values.length)} other results`
    : joinWords(written, 'or');
}

/** Names the measure that some values are of, unless they are plainly the result. */
export function measureNote({ measures }: LogRules, findings: LogFindings, name: string): string {
  const { label, isResult } = measures.get(name)!;
  return isResult && name === findings.measure ? '' : ` for “${label}”`;
}

function remarkNotes({ remarks }: LogReport): string[] {
  if (remarks.length === 0) return [];
  const all = joinFirst(
    remarks,
    MAX_REMARKS_QUOTED,
    ({ line, text }) => `${quote(text)} on line ${line}`,
  );
  return [
    `${counted(remarks.length, 'line')} ${remarks.length > 1 ? 'are taken as remarks, and not counted as rows' : 'is taken as a remark, and not counted as a row'}: ${all}.`,
  ];
}

/** What the rows take from the situation at hand, and what they set aside. */
export function borrowedNotes({ rules, here }: LogRequest, { matches }: LogReport): string[] {
  return borrowingNotes(rules, here, loggedInputs(rules, matches), 'log');
}

/** What the log does not say. */
export function settingNotes(request: LogRequest, report: LogReport): string[] {
  const [{ rules }, { matches }] = [request, report];
  const others = borrowedNotes(request, report).length > 0 ? 'Any other inputs' : 'Inputs';
  const fields = matchedFields(rules, matches);
  const has = (role: string): boolean =>
    fields.some(({ id, input }) => (input ? input.role : id) === role);
  const idle = report.headings.filter(
    (heading, column) => looksLikeRoll(heading) && ![...matches.values()].includes(column),
  );
  const { simulated = 0, isGuessed } = report.findings ?? {};
  return [
    ...remarkNotes(report),
    idle.length > 0 &&
      `The rolls under ${joinWords(idle.map(inQuotes))} are not used, since no roll of the rules is matched to them.`,
    loggedInputs(rules, matches).length < rules.inputs.size &&
      `${others} that the log lacks have their defaults.`,
    isRollsAlone(rules, matches) &&
      'The log has only rolls. They test the dice, and are replayed as if each were made in the situation at hand.',
    has(TABLE_COLUMN) &&
      (has(TABLE_SHIFT)
        ? 'The logged shift is applied to the logged column.'
        : !has('strength') &&
          'The logged column is taken as the one that was read, after any shift.'),
    fields.some(({ measure }) => measure) &&
      !fields.some(isRollField) &&
      'No column is the roll, so a row is wrong only if no roll could give its result, and the dice are not tested.',
    isGuessed &&
      'The log has modified rolls without their modifiers, so each is taken as the nearest natural roll. Its results are checked, but its luck may be misjudged.',
    simulated > 0 &&
      `The odds of ${counted(simulated, 'row')} are too large to solve, and come from ${withCommas(TRIALS_FOR_A_COMBAT)} trials each. The figures that rest on them are estimates, and no result is ruled out there unless the dice settle it.`,
  ].filter((note) => typeof note === 'string');
}

export function auditWords(
  { rules: { variants }, played }: LogRequest,
  { agree, checked: rows }: LogFindings,
): { headline: string; best: string } {
  if (rows === 0) return { headline: 'The log has no results, so none is checked.', best: '' };
  const names = variants.map(({ variant }) => isolated(variant.name));
  const most = Math.max(...agree);
  const leaders = names.filter((_, index) => agree[index] === most);
  const count =
    agree[played] === rows
      ? rows === 1
        ? 'the one row'
        : `all ${withCommas(rows)} rows`
      : `${withCommas(agree[played]!)} of ${counted(rows, 'row')}`;
  const best =
    leaders.length === names.length
      ? 'Every variant explains as many.'
      : `${joinWords(leaders)} explain${leaders.length > 1 ? '' : 's'} the log best${leaders.length > 1 ? ', equally' : ''}${agree[played] === most ? '' : `, with ${withCommas(most)}`}.`;
  return { headline: `${names[played]} explains ${count}.`, best: names.length > 1 ? best : '' };
}

export function cellLabels(
  { rules, played }: LogRequest,
  [table, cell]: NonNullable<Mismatch['cell']>,
): { row: string; column: string } {
  return labelsAt(rules.variants[played]!.program.tables[table]!, cell);
}

export function describeMismatch(
  request: LogRequest,
  findings: LogFindings,
  { rolls, measure, logged, gives, reason, cell }: Mismatch,
): string {
  const said = `The log says ${describeValues(request.rules, measure, [logged])}${measureNote(request.rules, findings, measure)}`;
  if (gives.length === 0) return `${said}, but the rules give no result. ${reason}`;
  const results = describeValues(request.rules, measure, gives);
  if (rolls.length === 0) return `${said}, but this shot can only give ${results}.`;
  const labels = cell && cellLabels(request, cell);
  return `${said}, but ${describeRolls(rolls)} ${rolls.length > 1 ? 'give' : 'gives'} ${results}${labels ? ` (row ${labels.row}, column ${labels.column})` : ''}.`;
}

export function coverageWords({ rules, played }: LogRequest, { exercised }: LogFindings): string[] {
  return rules.variants[played]!.program.tables.flatMap(({ title, cells, columns }, table) => {
    const read = exercised.get(table);
    if (!read) return [];
    const touched = new Set([...read.keys()].map((cell) => cell % columns.labels.length));
    const idle = columns.labels.filter((_, column) => !touched.has(column));
    const rest = cells.length - read.size;
    return [
      `${title}: the playtest read ${read.size} of its ${counted(cells.length, 'cell')}${rest > 0 ? `, and never touched ${withCommas(rest)}` : ''}.${idle.length > 0 ? ` It never used column${idle.length > 1 ? 's' : ''} ${joinWords(idle)}.` : ''}`,
    ];
  });
}

export function agreementLines({ rules }: LogRequest, { agree }: LogFindings): string[][] {
  return [
    ['Variant', 'Rows explained'],
    ...rules.variants.map(({ variant }, at) => [variant.name, withCommas(agree[at]!)]),
  ];
}

export function countUnreadable({ unreadable }: Pick<LogReport, 'unreadable'>): number {
  return unreadable.reduce((sum, { rows }) => sum + rows.length, 0);
}

/** Where many rows disagree, the fault may be a column that was not recognised. */
export function unusedColumnsCaution(
  { rules, played }: LogRequest,
  { headings, matches }: LogReport,
  { agree, checked: rows }: LogFindings,
): string | undefined {
  const used = new Set(matches.values());
  const unused = headings.filter((_, column) => !used.has(column));
  const lacksInputs = fieldsOf(rules).some(({ id, input }) => input && !matches.has(id));
  const isOtherVariant = Math.max(...agree) > agree[played]!;
  if (
    agree[played]! >= TYPICAL_AGREEMENT * rows ||
    isOtherVariant ||
    !lacksInputs ||
    unused.length === 0
  )
    return undefined;
  return `Before you blame the players, check how the columns are matched. Not used: ${joinWords(unused.map(quote))}. If one holds a strength or a modifier, every row was read without it.`;
}
