/** Finds a log's headings, and matches its columns to the die, the result and the rules' inputs. */
import { inputName } from '../analysis/situation-words.ts';
import { cleanCell } from '../importing/cells.ts';
import { failTooManyRows, readLogSheets, usualWidth } from '../importing/read-log.ts';
import { placeIn, type Line, type Sheet } from '../importing/sheet.ts';
import { LIMITS } from '../problems/limits.ts';
import { fail } from '../problems/problem.ts';
import { counted, offerValid, quote } from '../problems/wording.ts';
import type { Input } from '../rules/rule-file.ts';
import type { LogRules } from './rules.ts';

const LINES_SEARCHED = 50;

/** By field: other names for it in a log. */
const USUAL_NAMES = new Map(
  Object.entries({
    die: 'roll dice dieroll diceroll dr rolled rawroll naturalroll wurf würfel dé jet dado tirada',
    result: 'outcome effect res results ergebnis résultat resultado',
    column: 'odds ratio col oddscolumn',
    drm: 'modifier modifiers mod mods drms dierollmodifier netdrm',
    attack: 'att attacker attackstrength strength firepower',
    defence: 'def defense defender defencestrength defensestrength',
    strength: 'str sp firepower',
    shift: 'shifts columnshift',
  }).map(([field, names]) => [field, names.split(' ')]),
);

/** Something that a column of the log can hold. */
export interface Field {
  id: string;
  label: string;
  input?: Input;
}

export interface Ledger {
  sheet: Sheet;
  headings: string[];
  rows: Line[];
  /** By field: its column. */
  matches: Map<string, number>;
  notes: string[];
}

export function plainName(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

export function fieldsOf({ inputs, players }: LogRules): Field[] {
  const picksColumns = players.some(({ program }) =>
    program.tables.some(({ columns }) => !columns.ofWords && columns.labels.length > 1),
  );
  return [
    { id: 'die', label: 'Natural roll' },
    { id: 'result', label: 'Result' },
    ...[...inputs.values()].map((input) => ({
      id: ['die', 'result'].includes(input.name) ? `in.${input.name}` : input.name,
      label: inputName({ inputs }, input.name),
      input,
    })),
    ...(picksColumns && !inputs.has('column')
      ? [{ id: 'column', label: 'Column of the table' }]
      : []),
  ];
}

/** A field's own name wins over its label, and that over its usual other names. */
function matchByName(rules: LogRules, fields: Field[], headings: string[]): Map<string, number> {
  const logged = rules.measures.get(rules.logged.name)!;
  const ways: ((field: Field, name: string) => boolean)[] = [
    ({ id }, name) => plainName(id) === name,
    ({ id, label, input }, name) =>
      (id === 'result'
        ? [logged.name, logged.label]
        : [label, `${input?.group}${input?.label}`]
      ).some((text) => plainName(text) === name),
    ({ input }, name) =>
      input !== undefined &&
      plainName(input.label) === name &&
      fields.filter((other) => other.input?.label === input.label).length === 1,
    ({ id }, name) =>
      USUAL_NAMES.get(id)?.includes(name) ||
      (id === 'die' && /^(roll|die|dice)?\d*[dw]\d+(roll)?$/.test(name)),
  ];
  const matches = new Map<string, number>();
  // A unit in brackets, as in "Range (hexes)", is tried both ways.
  for (const names of [headings, headings.map((heading) => heading.replace(/\(.*\)/, ''))].map(
    (some) => some.map(plainName),
  )) {
    for (const fits of ways) {
      for (const field of fields.filter(({ id }) => !matches.has(id))) {
        const taken = [...matches.values()];
        const column = names.findIndex(
          (name, at) => name && !taken.includes(at) && fits(field, name),
        );
        if (column >= 0) matches.set(field.id, column);
      }
    }
  }
  return matches;
}

/** A heading, in any letter case, or a column's number. */
export function findColumn(headings: string[], wanted: string): number {
  const column = [
    headings.indexOf(wanted),
    headings.findIndex((heading) => plainName(heading) === plainName(wanted)),
    /^\d+$/.test(wanted) && Number(wanted) <= headings.length ? Number(wanted) - 1 : -1,
  ].find((at) => at >= 0);
  return (
    column ??
    fail(
      undefined,
      `The log has no column called ${quote(wanted)}.`,
      offerValid(wanted, headings, 'columns'),
    )
  );
}

function namedColumns(cells: string[], width: number): string[] {
  return Array.from({ length: width }, (_, at) =>
    cells[at] && cells.indexOf(cells[at]) === at
      ? cells[at]
      : cells[at]
        ? `${cells[at]} (column ${at + 1})`
        : `Column ${at + 1}`,
  );
}

export function openLedger(rules: LogRules, file: string, content: Uint8Array | string): Ledger {
  const { sheets, notes } = readLogSheets(file, content);
  const fields = fieldsOf(rules);
  const candidates = sheets.flatMap((sheet) => {
    const start = sheet.lines.slice(0, LINES_SEARCHED);
    const { width } = usualWidth(start);
    return start.map(({ cells: raw }, at) => {
      const cells = raw.slice(0, LIMITS.logColumns).map((cell) => cleanCell(cell, sheet.isLiteral));
      const filled = cells.filter(Boolean);
      const matches = matchByName(rules, fields, cells);
      const isHeadings = matches.size > 1 || !filled.some((cell) => /^[+-]?[\d.,]+$/.test(cell));
      // A title may name the die or the result too, but does not fill its line.
      const fills = filled.length > 1 && cells.length >= width - 1 && filled.length >= width / 2;
      return {
        sheet,
        at,
        cells,
        width,
        matches,
        isHeadings,
        score: fills ? 1 + (isHeadings ? matches.size : 0) : 0,
      };
    });
  });
  const best = candidates.reduce<(typeof candidates)[number] | undefined>(
    (a, b) => (b.score > (a?.score ?? 0) ? b : a),
    undefined,
  );
  if (!best)
    fail(
      placeIn({ file }, 1),
      'No log was found here.',
      'A log has a line of headings, such as die and result, and under it one line for each roll.',
    );

  const { sheet, at, cells, width, isHeadings } = best;
  const rows = sheet.lines.slice(isHeadings ? at + 1 : at);
  if (rows.length > LIMITS.logRows) failTooManyRows(file);
  const headings = namedColumns(
    isHeadings ? cells : [],
    Math.min(
      LIMITS.logColumns,
      sheet.isSpaced || !isHeadings ? Math.max(width, cells.length) : cells.length,
    ),
  );
  const matches = new Map(isHeadings ? best.matches : []);
  return {
    sheet,
    headings,
    rows,
    matches,
    notes: [
      ...notes,
      ...(sheets.length > 1
        ? [
            `Of ${counted(sheets.length, 'sheet')}, ${sheet.name ? quote(sheet.name) : `number ${sheets.indexOf(sheet) + 1}`} is read.`,
          ]
        : []),
      ...(at > 0
        ? [
            `${counted(at, 'line')} above the ${isHeadings ? 'headings' : 'rows'} ${at === 1 ? 'is' : 'are'} taken as a title.`,
          ]
        : []),
      ...(isHeadings ? [] : ['The log has no headings, so its columns go by number.']),
    ],
  };
}

/** With no heading, the field is left out. */
export function correctMatch(
  rules: LogRules,
  { headings, matches }: Ledger,
  id: string,
  heading: string,
): void {
  const ids = fieldsOf(rules).map((field) => field.id);
  if (!ids.includes(id))
    fail(undefined, `A column cannot be matched to ${quote(id)}.`, offerValid(id, ids, 'names'));
  const column = heading === '' ? undefined : findColumn(headings, heading);
  for (const [other, taken] of matches) if (other === id || taken === column) matches.delete(other);
  if (column !== undefined) matches.set(id, column);
}
