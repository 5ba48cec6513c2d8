/** Finds the grids on a sheet, and gives each the lines that are printed with it. */
import { isLabel } from './cells.ts';
import { adjoins, cleanLines, filled, findRuns, type Run } from './find-runs.ts';
import { withoutRemark } from './repairs.ts';
import type { Line, Sheet } from './sheet.ts';

/** A table's lines, not yet squared up or understood. */
export interface FoundTable {
  sheet: Sheet;
  title?: string;
  /** Its heading and rows, where their labels show which those are. */
  run?: Run;
  /** All of the grid that it stands in, or its run where it shares that with other tables. */
  lines: Line[];
  /** The lines near it that are in no run. */
  around: Line[];
  /** It is the later rows of the table before it. */
  isFragment?: boolean;
}

const LONGEST_TITLE = 80;
const KEY_HEADING = /\b(key|legend|results?|explanations?|notes?)\b/i;

const isOneText = (line: Line): boolean => new Set(filled(line)).size < 2;
const linesOf = ({ header, body }: Run): Line[] => (header ? [header, ...body] : body);

/** Lines with no blank line between them, less any title above and remarks below. */
function gridsIn(lines: Line[]): Line[][] {
  const blocks: Line[][] = [];
  lines.forEach((line, at) => {
    if (adjoins(line, lines[at - 1]) && !line.isHeading) blocks.at(-1)!.push(line);
    else blocks.push([line]);
  });
  const isRow = (line: Line): boolean => !isOneText(line);
  return blocks
    .map((block) => block.slice(block.findIndex(isRow), block.findLastIndex(isRow) + 1))
    .filter((grid) => grid.filter(isRow).length > 1);
}

const firstNumber = (label: string = ''): number => Number(/\d+/.exec(label)?.[0]);

/** A run stops at a roll with a remark, or at a caption between its rows. This takes it past them. */
function continued(run: Run, after: (line: Line) => Line | undefined): Run {
  const body = [...run.body];
  const goesOn = (line?: Line): boolean =>
    line !== undefined &&
    filled(line).length > 1 &&
    isLabel(withoutRemark(line.cells[0]!)) &&
    firstNumber(line.cells[0]) > firstNumber(body.at(-1)!.cells[0]);
  for (let next = after(body.at(-1)!); next; next = after(body.at(-1)!)) {
    const isCaption = isOneText(next) && !next.isHeading && goesOn(after(next));
    if (!isCaption && !goesOn(next)) break;
    body.push(isCaption ? after(next)! : next);
  }
  return { ...run, body };
}

function titleOf(above?: Line): string | undefined {
  const [text] = above?.cells ?? [];
  return text && isOneText(above!) && !text.includes('=') ? text : undefined;
}

/** Where one table's keys and notes end and the next one's begin: the first line that is the next one's. */
function boundary(between: Line[], end: number, next: number): number {
  const heading = between.find(({ isHeading, cells }) => isHeading && !KEY_HEADING.test(cells[0]!));
  const last = between.at(-1);
  if (heading) return heading.number;
  return titleOf(last) && !/: |\.$/.test(last!.cells[0]!) ? last!.number : (end + next + 1) / 2;
}

/** In a list that is in order, the position of the first item at or after the line `number`. */
function positionIn<Item>(items: Item[], number: number, lineOf: (item: Item) => Line): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (lineOf(items[middle]!).number < number) low = middle + 1;
    else high = middle;
  }
  return low;
}

const positionOf = (lines: Line[], number: number): number =>
  positionIn(lines, number, (line) => line);

function linesAround(own: Line[], others: Line[][], loose: Line[]): Line[] {
  const [start, end] = [own[0]!.number, own.at(-1)!.number];
  const before = others[positionIn(others, start, (lines) => lines.at(-1)!) - 1]?.at(-1)!.number;
  const after = others[positionIn(others, end + 1, (lines) => lines[0]!)]?.[0]!.number;
  const between = (from: number, to: number): Line[] =>
    loose.slice(positionOf(loose, from), positionOf(loose, to));
  const above = between(before ?? 0, start);
  const from =
    before === undefined
      ? 0
      : (above.findLast(({ isHeading }) => isHeading)?.number ?? boundary(above, before, start));
  return between(from, after === undefined ? Infinity : boundary(between(end, after), end, after));
}

/** The runs come first, in their order, since users name tables by number. Other grids follow. */
export function findTables(sheet: Sheet): FoundTable[] {
  const lines = cleanLines(sheet);
  const positions = new Map(lines.map((line, at) => [line.number, at]));
  const after = (line: Line): Line | undefined => {
    const at = positions.get(line.number)!;
    const next = lines[at + 1];
    return line === lines[at] && next && adjoins(next, line) ? next : undefined;
  };
  const runs = findRuns(lines).map((run) => continued(run, after));
  const runLines = runs.map(linesOf);
  const uses = new Map<number, number>();
  for (const { number } of runLines.flat()) uses.set(number, (uses.get(number) ?? 0) + 1);
  const loose = lines.filter(({ number }) => !uses.has(number));

  const headings = lines.filter(({ isHeading }) => isHeading);
  /** A sentence that leads up to a table is no name for it. */
  const titleFor = (above?: Line): string | undefined => {
    const title = titleOf(above);
    const heading = above && headings[positionOf(headings, above.number + 1) - 1]?.cells[0];
    const isName =
      title !== undefined && title.length <= LONGEST_TITLE && !(heading && /[.:]$/.test(title));
    return isName ? title : (heading ?? sheet.name);
  };

  const grids = gridsIn(lines);
  const gridAt = new Map(grids.flatMap((grid) => grid.map(({ number }) => [number, grid])));
  const fromRuns = runs.map((run, at): FoundTable => {
    const [own, previous] = [runLines[at]!, runs[at - 1]];
    const grid = gridAt.get(run.body[0]!.number) ?? [];
    const numbers = new Set(own.map(({ number }) => number));
    const isAlone =
      grid.length > 0 &&
      grid.every(({ number }) => (uses.get(number) ?? 0) === Number(numbers.has(number)));
    const whole = isAlone ? [...grid.filter(({ number }) => !numbers.has(number)), ...own] : own;
    const isFragment =
      previous?.body[0] !== run.body[0] && previous?.body.includes(run.body[0]!) === true;
    return {
      sheet,
      title: titleFor(run.above),
      run,
      lines: whole.toSorted((a, b) => a.number - b.number),
      around: linesAround(own, runLines, loose),
      isFragment,
    };
  });
  const rest = grids.filter((grid) => !grid.some(({ number }) => uses.has(number)));
  const neighbours = [...runLines, ...rest].sort((a, b) => a[0]!.number - b[0]!.number);
  const others = rest.map((grid) => ({
    sheet,
    title: titleFor(lines[positions.get(grid[0]!.number)! - 1]),
    lines: grid,
    around: linesAround(grid, neighbours, loose),
  }));
  return [...fromRuns, ...others];
}

/** Its cells as a rectangle, without columns that are empty. */
export function printedCells({ lines }: FoundTable): string[][] {
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const used = Array.from({ length: width }, (_, at) => at).filter((at) =>
    lines.some(({ cells }) => cells[at]),
  );
  return lines.map(({ cells }) => used.map((at) => cells[at] ?? ''));
}
