/** What a log shows, in sentences and rows of text, for the page and the terminal alike. */
import { exactMean, percent } from '../analysis/format.ts';
import { outcomeCode, outcomeLabel } from '../analysis/number-rows.ts';
import type { Subject } from '../analysis/results.ts';
import { describeChanges } from '../analysis/situation-words.ts';
import { writeNumber } from '../probability/exact-number.ts';
import { counted, joinWords, withCommas } from '../problems/wording.ts';
import type { RuleFile } from '../rules/rule-file.ts';
import { situationFrom, writeValue } from '../rules/situation.ts';
import type { Mismatch } from './audit.ts';
import { fieldsOf } from './columns.ts';
import type { DiceTest } from './dice-test.ts';
import type { LogFindings, LogReport, LogRequest, LuckGroup, Replayed } from './examine-log.ts';
import type { RollsNeeded } from './rolls-needed.ts';
import type { Placing } from './totals.ts';

export const HELD_FIXED =
  'The shots are held fixed. Real players would have reacted to other results, and taken other shots.';

export const COLUMNS_KEY =
  'Nine games in ten with these shots fall in the usual range. The last column is the share of them that come out at least as high, or as low, as the real one.';

const MOST_ROWS_NAMED = 12;

export function describeRows(rows: number[]): string {
  const more =
    rows.length > MOST_ROWS_NAMED ? [`${withCommas(rows.length - MOST_ROWS_NAMED)} more`] : [];
  return `Row${rows.length > 1 ? 's' : ''} ${joinWords([...rows.slice(0, MOST_ROWS_NAMED).map(String), ...more])}`;
}

export function totalLabel(file: RuleFile, { measure: name, value }: Subject): string {
  const measure = file.measures.get(name)!;
  if (value === undefined) return `${measure.label}, in all`;
  const code = outcomeCode(file, measure, value);
  return typeof value === 'number'
    ? `Rolls that give ${writeNumber(value)}`
    : outcomeLabel(file, measure, value) + (code ? ` (${code})` : '');
}

/** What the log does not say, where it is not simply the default. */
export function settingNotes(
  file: RuleFile,
  { rules, here }: LogRequest,
  { matches }: LogReport,
): string[] {
  const defaults = situationFrom(file.inputs);
  const logged = fieldsOf(rules).filter(({ id, input }) => input && matches.has(id));
  const held = describeChanges(
    file,
    new Map([...here, ...logged.map(({ input }) => [input!.name, input!.default] as const)]),
    defaults,
  );
  return [
    ...(logged.length < file.inputs.size
      ? [
          `Inputs that the log lacks ${held ? `are as in the situation (${held})` : 'have their defaults'}.`,
        ]
      : []),
    ...(matches.has('result') && !matches.has('die')
      ? [
          'No column is the roll, so a row is wrong only if no roll could give its result, and the dice are not tested.',
        ]
      : []),
  ];
}

export function auditWords(
  { rules: { players }, played }: LogRequest,
  { agree, rows }: LogFindings,
): { headline: string; best: string } {
  const names = players.map(({ variant }) => variant.name);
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
  const { rows, columns } = rules.players[played]!.program.tables[table]!;
  return {
    row: rows.labels[Math.floor(cell / columns.labels.length)]!,
    column: columns.labels[cell % columns.labels.length]!,
  };
}

export function describeMismatch(
  request: LogRequest,
  { roll, logged, gives, reason, cell }: Mismatch,
): string {
  const said = `The log says ${writeValue(logged)}`;
  if (gives.length === 0) return `${said}, but the rules give no result. ${reason}`;
  const results = joinWords(gives.map(writeValue), 'or');
  if (roll === undefined) return `${said}, but this shot can only give ${results}.`;
  const labels = cell && cellLabels(request, cell);
  return `${said}, but a roll of ${roll} gives ${results}${labels ? ` (row ${labels.row}, column ${labels.column})` : ''}.`;
}

export function coverageWords({ rules, played }: LogRequest, { exercised }: LogFindings): string[] {
  return rules.players[played]!.program.tables.flatMap(({ title, cells, columns }, table) => {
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

const tailOf = ({ atLeast = 1, atMost = 1 }: Placing): number => Math.min(atLeast, atMost);
const writeCount = (count: number): string =>
  Number.isInteger(count) ? withCommas(count) : String(count);
const writeMean = (mean: number): string =>
  mean === 0
    ? '0'
    : Math.abs(mean) < 10
      ? exactMean(mean)
      : mean.toLocaleString('en-US', { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const writeUsual = ({ usual }: Placing): string =>
  usual
    ? [...new Set(usual)]
        .map((end) => writeCount(Number(end.toFixed(2))))
        .join(usual[0] < 0 ? ' to ' : '–')
    : '';

function writeTail(placing: Placing): string {
  const { atLeast, atMost } = placing;
  if (atLeast === undefined || atMost === undefined) return '';
  if (tailOf(placing) === 0) return 'impossible';
  return tailOf(placing) >= 0.5
    ? 'typical'
    : `${percent(tailOf(placing), tailOf(placing) < 0.1 ? 1 : 0)} as ${atLeast < atMost ? 'high' : 'low'}`;
}

export function luckLines(
  file: RuleFile,
  totals: Subject[],
  { name, rows, placings }: LuckGroup,
): string[][] {
  return [
    [`${name ?? 'All'}: ${counted(rows, 'row')}`, 'Seen', 'Expected', 'Usual', 'Games'],
    ...placings.map((placing, at) => [
      totalLabel(file, totals[at]!),
      placing.seen === undefined ? '' : writeCount(placing.seen),
      writeMean(placing.mean),
      writeUsual(placing),
      writeTail(placing),
    ]),
  ];
}

/** Many figures are looked at, so the oddest must be odd even for the oddest of that many. */
export function luckWords(
  file: RuleFile,
  { luck, totals }: LogFindings,
): { headline: string; detail: string } {
  const figures = luck.flatMap(({ name, placings }) =>
    placings.flatMap((placing, at) =>
      placing.atMost === undefined ? [] : [{ name, placing, total: totals[at]! }],
    ),
  );
  if (luck[0]!.rows === 0 || figures.length === 0)
    return {
      headline: 'There is no shot to judge.',
      detail: 'The variant played allows none of them.',
    };
  const { name, placing, total } = figures.reduce((a, b) =>
    tailOf(b.placing) < tailOf(a.placing) ? b : a,
  );
  const oddest = `${totalLabel(file, total)}${name === undefined ? '' : `, for ${name}`}: ${writeCount(placing.seen!)} seen, and ${writeMean(placing.mean)} expected`;
  if (tailOf(placing) === 0)
    return {
      headline: 'Luck cannot explain these results.',
      detail: `${oddest}. These shots cannot give that, so look for rows that were misread.`,
    };
  if (2 * tailOf(placing) * figures.length < 0.05) {
    return {
      headline: 'This is more than ordinary luck.',
      detail: `${oddest}. That is rare even as the oddest of ${figures.length} figures. Misread rows would cause it as well as odd dice.`,
    };
  }
  return {
    headline: 'This is ordinary luck.',
    detail: `The oddest figure is ${oddest}. Among ${figures.length} figures, one this odd is no surprise.`,
  };
}

export function diceWords({
  rolls,
  chiSquare,
  degrees,
  p,
  simulatedP,
  catchable: { face, fair, loaded },
}: DiceTest): string[] {
  const chance = Math.max(simulatedP ?? p, Number.MIN_VALUE);
  const figures = `χ² = ${chiSquare.toFixed(2)} on ${counted(degrees, 'degree')} of freedom, p ${chance < 0.001 ? '< 0.001' : `= ${chance.toFixed(simulatedP ? 2 + Number(chance < 0.01) : 3)}`}${simulatedP ? ' by simulation, since the log is short' : ''}`;
  const often = percent(Math.min(chance, 1 - Number.EPSILON), chance < 0.01 ? 1 : 0);
  return [
    chance < 0.05
      ? `These rolls are more uneven than fair dice usually are: fair dice do this in ${often} of logs (${figures}). One fair set in twenty fails such a test, so roll them some more before you blame them.`
      : `Nothing suggests unfair dice: fair ones are at least this uneven in ${often} of logs (${figures}).`,
    loaded === undefined
      ? `So few rolls can show next to nothing about the dice.`
      : `${counted(rolls, 'roll')} can show only ${loaded > 1.25 * fair ? 'a gross fault' : 'so much'}: to be caught four times in five, the dice would have to give ${face} in ${percent(loaded, loaded > 1.25 * fair ? 0 : 1)} of rolls, and not ${percent(fair, loaded > 1.25 * fair ? 0 : 1)}. Passing does not prove them fair.`,
  ];
}

export function replayLines({ rules }: LogRequest, { placings }: Replayed): string[][] {
  const isSimulated = placings[0]!.simulatedMean !== undefined;
  const seen = placings[0]!.seen;
  return [
    [
      'Variant',
      'Expected',
      ...(isSimulated ? ['Simulated'] : []),
      'Usual',
      seen === undefined ? '' : `Against the real ${writeCount(seen)}`,
    ],
    ...placings.map((placing, at) => [
      rules.players[at]!.variant.name,
      writeMean(placing.mean),
      ...(isSimulated ? [writeMean(placing.simulatedMean!)] : []),
      writeUsual(placing),
      writeTail(placing),
    ]),
  ].map((line) => (seen === undefined ? line.slice(0, -1) : line));
}

/** The total that a variant would move most, against that total's usual range. */
export function largestMove(
  replays: Replayed[],
  played: number,
  variant: number,
): { at: number; old: Placing; changed: Placing; weight: number } {
  return replays
    .map(({ placings }, at) => {
      const [old, changed] = [placings[played]!, placings[variant]!];
      const gap = Math.abs(changed.mean - old.mean);
      return {
        at,
        old,
        changed,
        weight:
          gap < 1e-9 * (1 + Math.abs(old.mean))
            ? 0
            : gap / (1 + (old.usual ? old.usual[1] - old.usual[0] : 0)),
      };
    })
    .reduce((a, b) => (b.weight > a.weight ? b : a));
}

export function replayWords(
  file: RuleFile,
  { rules, played }: LogRequest,
  { replays, totals, refused }: LogFindings,
): string[] {
  return rules.players.flatMap(({ variant: { name } }, index) => {
    const barred =
      refused[index]! > 0
        ? [
            `${name} does not allow ${withCommas(refused[index]!)} of the shots, which count as nothing.`,
          ]
        : [];
    if (index === played || replays.length === 0) return barred;
    const { at, old, changed, weight } = largestMove(replays, played, index);
    if (weight === 0) return [`${name} would expect the same totals from these shots.`, ...barred];
    const isWithin = old.usual && changed.mean >= old.usual[0] && changed.mean <= old.usual[1];
    return [
      `Under ${name}, “${totalLabel(file, totals[at]!)}” would average ${writeMean(changed.mean)}, and not ${writeMean(old.mean)}${old.usual ? `, which is ${isWithin ? 'within' : 'beyond'} the usual run of luck` : ''}.`,
      ...barred,
    ];
  });
}

/** `rows` is the length of the log, where the shots are a log's. */
export function describeNeeded(
  file: RuleFile,
  measure: string,
  names: [string, string],
  needed?: RollsNeeded,
  rows?: number,
): string {
  const pair = joinWords(names);
  if (!needed)
    return `${pair} give each result equally often ${rows ? 'on these shots' : 'in this situation'}, so no number of such rolls would show a difference.`;
  const { result, chances, rolls } = needed;
  const games = rows && Math.ceil(rolls / rows);
  const label = outcomeLabel(file, file.measures.get(measure)!, result);
  return `${pair}: about ${counted(rolls, 'roll')} under each${games ? `, or ${counted(games, 'game')} like this one under each` : ''}. “${label}” comes up ${percent(chances[0])} against ${percent(chances[1])} of the time.`;
}
