/** What a variant changes in a combat, in words. */
import { compareGrids, NO_SUCH_CELL } from '../grids/compare-grids.ts';
import { NO_EFFECT } from '../grids/grid.ts';
import {
  capitalised,
  counted,
  inQuotes,
  isolated,
  joinWords,
  uncapitalised,
} from '../problems/phrases.ts';
import {
  entriesOf,
  isEmpty,
  linesOf,
  place,
  type Blank,
  type Line,
} from '../rules/combat/blanks.ts';
import {
  kindOf,
  own,
  stepNumber,
  stepTitle,
  type Combat,
  type Condition,
} from '../rules/combat/combat.ts';
import { inSameOrder } from '../rules/combat/difference.ts';
import { combatOf } from '../rules/combat/quantities.ts';
import type { Meaning } from '../rules/combat/result-codes.ts';
import type { Placed } from '../rules/combat/step-kind.ts';
import { gridIn, type RuleFile, type Table, type Variant } from '../rules/rule-file.ts';
import { describeValue } from '../rules/situation.ts';
import {
  describeBlank,
  describeLines,
  describeMeanings,
  describeStep,
  describeSymbol,
} from './combat-words.ts';
import { withMinus } from './format.ts';
import { procedureChange, ruleChange } from './rule-words.ts';

const MAX_CELLS_LISTED = 6;

/** One step, before and after. */
type Pair = [Placed, Placed];

const blanksIn = (lines: Line[]): Blank[] =>
  lines.flatMap(({ parts }) => parts.filter((part) => typeof part !== 'string'));

/** A phrase is set apart from the sentence round it, unless it is a number or is quoted already. */
function shown(blank: Blank, placed: Placed): string {
  const words = describeBlank(blank, placed);
  const standsApart = /^[^a-z]*$|^\d*d\d+$|^\(|“/.test(words) || blank.field.type === 'flag';
  return standsApart ? words : inQuotes(words);
}

function meaningChanges(where: string, was: Blank, is: Blank, [old, now]: Pair): string[] {
  const [before, after] = [was, is].map(({ value }) => (value ?? {}) as Record<string, Meaning[]>);
  return [...new Set([...Object.keys(after!), ...Object.keys(before!)])].flatMap((symbol) => {
    const from = describeMeanings(symbol, own(before, symbol) ?? [], old);
    const to = describeMeanings(symbol, own(after, symbol) ?? [], now);
    if (from === to) return [];
    const start = `${where}: ${describeSymbol(symbol)}`;
    if (!own(after, symbol)?.length) return `${start} no longer has a meaning.`;
    return `${start} now means: ${to}.${own(before, symbol)?.length ? ` It meant: ${from}.` : ''}`;
  });
}

function entryChanges(where: string, was: Blank, is: Blank, pair: Pair): string[] {
  const [old, now] = pair;
  const [before, after] = [entriesOf(was, old), entriesOf(is, now)].map(
    (entries) => new Map(entries.map(({ key, lines }) => [key, lines])),
  ) as [Map<string, Line[]>, Map<string, Line[]>];
  const isItems = is.field.type === 'items';
  const changes = [...after].flatMap(([key, lines]) => {
    const former = before.get(key);
    if (!former) return `${where} gains: ${describeLines(lines, now).join(' ')}`;
    if (!isItems) return lineChanges(where, former, lines, pair);
    // An item goes by its name, or else by the first thing that it says.
    const blanks = blanksIn(former);
    const name = blanks.find(({ path }) => path.at(-1) === 'label') ?? blanks[0]!;
    return lineChanges(`${where}, ${shown(name, old)}`, former, lines, pair);
  });
  for (const [key, lines] of before)
    if (!after.has(key)) changes.push(`${where} drops: ${describeLines(lines, old).join(' ')}`);
  const kept = [...after.keys()].filter((key) => before.has(key));
  if (isItems && inSameOrder([...before.keys()], kept).size < kept.length)
    changes.push(`${where}, ${uncapitalised(is.field.label)}: the order is changed.`);
  return changes;
}

/** Undefined unless each is one condition, and only the options that it names differ. */
function optionChanges(where: string, was: Blank, is: Blank, now: Placed): string[] | undefined {
  const [before, after] = [was, is].map(({ value }) => {
    const [only, ...others] = (value ?? []) as Condition[];
    return others.length === 0 && (only?.test ?? 'is') === 'is' && Array.isArray(only?.to)
      ? { ...only, to: only.to }
      : undefined;
  });
  if (!before || !after || before.value !== after.value) return undefined;
  const changes = [
    ['now also', after.to.filter((one) => !before.to.includes(one))],
    ['no longer', before.to.filter((one) => !after.to.includes(one))],
  ] as const;
  return changes.flatMap(([how, to]) =>
    to.length > 0
      ? `${where}: ${how} where ${shown({ ...is, value: [{ ...after, to }] }, now)}.`
      : [],
  );
}

/** A blank that has gone from the form is not listed, since another's change took it away. */
function lineChanges(where: string, before: Line[], after: Line[], pair: Pair): string[] {
  const [old, now] = pair;
  const former = new Map(blanksIn(before).map((blank) => [blank.path.at(-1), blank]));
  return blanksIn(after).flatMap((is) => {
    const was = former.get(is.path.at(-1));
    const { type, label } = is.field;
    const blank = was ?? { ...is, value: undefined };
    if (type === 'meanings') return meaningChanges(where, blank, is, pair);
    if ((type === 'items' || type === 'each') && was) return entryChanges(where, was, is, pair);
    if (type === 'items' || type === 'each')
      return describeLines([{ parts: [is], isSpare: false }], now).map(
        (sentence) => `${where} gains: ${sentence}`,
      );
    const start = `${where}, ${uncapitalised(label)}: ${shown(is, now)}`;
    if (!was) return isEmpty(is.value) ? [] : `${start}.`;
    const isSame =
      JSON.stringify(was.value) === JSON.stringify(is.value) || shown(was, old) === shown(is, now);
    if (isSame) return [];
    return type === 'conditions'
      ? (optionChanges(where, was, is, now) ?? `${start}. Before: ${shown(was, old)}.`)
      : `${start}, not ${shown(was, old)}.`;
  });
}

function changesToStep(before: Combat, after: Combat, id: string): string[] {
  const [old, now] = [place(before, id), place(after, id)];
  const title = capitalised(stepTitle(after, id));
  const oldName = inQuotes(old.step.label ?? kindOf(before, id).title);
  if (old.step.step !== now.step.step)
    return [`${title} takes the place of ${oldName}: ${describeStep(now).join(' ')}`];
  const lines = linesOf(now);
  const isRenamed =
    old.step.label !== now.step.label && !blanksIn(lines).some(({ path }) => path[0] === 'label');
  return [
    ...(isRenamed ? [`${title} was called ${oldName}.`] : []),
    ...lineChanges(title, linesOf(old), lines, [old, now]),
  ];
}

/** The steps that were added, moved, changed or removed. */
export function stepChanges(file: RuleFile, before: Variant, after: Variant): string[] {
  if (!after.combat) return before.combat ? ['The steps are replaced by rule text.'] : [];
  if (!before.combat) return ['The rule text is replaced by steps.'];
  const [old, now] = [combatOf(file, before), combatOf(file, after)];
  const staying = inSameOrder(Object.keys(old.steps), Object.keys(now.steps));
  const changes = Object.keys(now.steps).flatMap((id) => {
    const title = capitalised(stepTitle(now, id));
    if (!own(old.steps, id)) return `${title} is added: ${describeStep(place(now, id)).join(' ')}`;
    return [
      ...(staying.has(id) ? [] : [`${title} is moved: it was step ${stepNumber(old, id)}.`]),
      ...changesToStep(old, now, id),
    ];
  });
  const removed = Object.keys(old.steps).filter((id) => !own(now.steps, id));
  return [...changes, ...removed.map((id) => `The former ${stepTitle(old, id)} is removed.`)];
}

function cellChanges(old: Table, table: Table): string[] {
  const [before, grid, title] = [gridIn(old), gridIn(table), isolated(table.title)];
  if (!grid) return before ? [`${title} is missing.`] : [];
  if (!before) return [`${title} is filled in.`];
  const change = compareGrids(before, grid);
  if (change.kind !== 'changed')
    return change.kind === 'same' ? [] : [`${title} has the same cells, upside down.`];
  const printed = (cell: string): string =>
    cell.trim() === '' || cell === NO_EFFECT ? 'blank' : isolated(cell);
  const cells = [...change.cells]
    .filter(([, was]) => was !== NO_SUCH_CELL)
    .map(([cell, was]) => {
      const [row, column] = [Math.floor(cell / grid.columns.length), cell % grid.columns.length];
      const [label, heading] = [grid.rows[row]!, grid.columns[column]!];
      const former = before.cells[before.rows.indexOf(label)]?.[before.columns.indexOf(heading)];
      const where = `${/^\p{L}/u.test(label) ? '' : 'row '}${isolated(label)}`;
      const under = grid.columns.length > 1 ? `, under ${isolated(heading)},` : '';
      const is = printed(grid.cells[row]![column]!);
      return { heading, text: `${where}${under} is ${is}, not ${printed(former ?? was)}` };
    });
  const headings = [...new Set(cells.map(({ heading }) => heading))];
  const spread = headings.length > MAX_CELLS_LISTED ? '' : `, under ${joinWords(headings)}`;
  const lines = [
    ...(['added', 'removed'] as const).flatMap((how) =>
      change[how].length === 0
        ? []
        : `${joinWords(change[how])} ${change[how].length > 1 ? 'are' : 'is'} ${how}`,
    ),
    ...(cells.length > MAX_CELLS_LISTED
      ? [`${counted(cells.length, 'cell')} are changed${spread}`]
      : cells.map(({ text }) => text)),
  ];
  return (lines.length > 0 ? lines : ['only its labels differ']).map(
    (line) => `${title}: ${line}.`,
  );
}

function tableChanges(before: Variant, after: Variant): string[] {
  const changes = [...after.tables.values()].flatMap((table) => {
    const old = before.tables.get(table.name);
    if (!old) return `The table ${inQuotes(table.title)} is new.`;
    const [was, is] = [old, table].map(({ modifier }) =>
      modifier > 0 ? `+${modifier}` : withMinus(modifier),
    );
    return [
      ...(old === table ? [] : cellChanges(old, table)),
      ...(was === is ? [] : [`${isolated(table.title)}: every roll is at ${is}, not ${was}.`]),
    ];
  });
  const gone = [...before.tables.values()].filter(({ name }) => !after.tables.has(name));
  return [...changes, ...gone.map(({ title }) => `${isolated(title)} is removed.`)];
}

function otherChanges({ inputs }: RuleFile, before: Variant, after: Variant): string[] {
  // Where the procedure is another, it is no news that the old one's rules have gone.
  const procedure = procedureChange(before.procedure, after.procedure);
  const names = new Set([
    ...after.rules.keys(),
    ...(procedure.length > 0 ? [] : before.rules.keys()),
  ]);
  const rules = [...names].flatMap((name) =>
    ruleChange(before.rules.get(name), after.rules.get(name)),
  );
  const fixed = [...inputs.values()].flatMap((input) => {
    const value = after.fixed.get(input.name);
    if (value === before.fixed.get(input.name)) return [];
    const setting = value === undefined ? 'as in play' : `always ${describeValue(input, value)}`;
    return `${inQuotes(input.label)} is ${setting}.`;
  });
  return [...procedure, ...rules, ...fixed];
}

/** The cells that a variant changes in the file's sheet of units. */
export function unitChanges({ sheet: old }: Variant, { sheet }: Variant): string[] {
  const { rows = [], columns = [], cells = [] } = sheet?.grid ?? {};
  return rows.flatMap((unit, row) =>
    columns.flatMap((heading, column) => {
      const [was, is] = [old?.grid.cells[row]![column], cells[row]![column]].map((cell) =>
        isolated(cell || 'blank'),
      );
      return was === is
        ? []
        : `Units: ${isolated(unit)}, under ${isolated(heading)}, is ${is}, not ${was}.`;
    }),
  );
}

/** One sentence for each change, such as "Terrain chart: city, under Roll, is −1, not −2." */
export function combatChanges(file: RuleFile, before: Variant, after: Variant): string[] {
  return [
    ...stepChanges(file, before, after),
    ...otherChanges(file, before, after),
    ...tableChanges(before, after),
    ...unitChanges(before, after),
  ];
}
