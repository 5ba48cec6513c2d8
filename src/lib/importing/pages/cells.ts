/** Rebuilds a table's rows and cells from the places of its phrases. */
import { boxAround, centreOf, median, middleOf, overlapAcross, widthOf, type Box } from './box.ts';
import { columnsOf } from './columns.ts';
import { isLong, levelOf, linesOf, textOf, type Phrase } from './phrases.ts';
import { sizeOf, type Span } from './gutters.ts';
import { hasRuleBetween, isUpright, type Rule } from './rules.ts';

export interface PlacedCell {
  /** In reading order. Merged cells share theirs. */
  phrases: Phrase[];
  box: Box;
  /** It has the text of a neighbour, since no rule parts them. */
  isMerged?: boolean;
}

export interface PlacedRow {
  cells: PlacedCell[];
  /** A rule runs between it and the row above. */
  isRuledOff: boolean;
}

/** The columns that a phrase stands in. */
function columnsUnder(phrase: Phrase, columns: Span[]): number[] {
  const overlaps = columns.map((column) => overlapAcross(column, phrase));
  const under = overlaps.flatMap((overlap, at) =>
    overlap > 0.3 * Math.min(widthOf(phrase), columns[at]!.right - columns[at]!.left) ? at : [],
  );
  return under.length > 0 ? under : [overlaps.indexOf(Math.max(...overlaps))];
}

function rulesBetween(rules: Rule[], top: number, bottom: number): Rule[] {
  return rules.filter(
    (rule) => !isUpright(rule) && middleOf(rule) > top && middleOf(rule) < bottom,
  );
}

/** The lines between two rules, as rows. A cell that wraps has lines with nothing in the first column. */
function rowsInBand(band: Phrase[][], columns: Span[], pitch: number): Phrase[][][] {
  const size = band[0]![0]!.size;
  const levels = band.map(levelOf);
  const step = (at: number): number => levels[at]! - levels[at - 1]!;
  const isTight = (at: number): boolean =>
    step(at) < Math.max(1.15 * size, Math.min(2 * size, 0.8 * pitch));
  const starts: number[] = [];
  band.forEach((line, at) => {
    const under = line.map((phrase) => columnsUnder(phrase, columns));
    const isLabelled = under[0]![0] === 0;
    const isFull = line.length > Math.max(1, 0.6 * columns.length);
    const last = starts.at(-1);
    const wraps =
      last !== undefined && levels.every((_, one) => one <= last || one > at || isTight(one));
    const isBetween = !isLabelled && at + 1 < band.length && isTight(at + 1);
    if ((isLabelled || (isFull && !isBetween)) && !wraps) starts.push(at);
  });
  const breaks = starts.slice(1).map((start, at) => {
    let widest = start;
    for (let one = start - 1; one > starts[at]!; one--)
      if (step(one) > step(widest) + 0.2 * size) widest = one;
    return widest;
  });
  const [first = 0, last = band.length] = [starts[0], starts.at(-1)];
  const loose = band.flatMap((_, at) =>
    (at > 0 && at <= first && !isTight(at)) || (at > last && step(at) > 2.2 * size) ? at : [],
  );
  const cuts = [0, ...breaks, ...loose].sort((a, b) => a - b);
  return cuts.map((cut, at) => band.slice(cut, cuts[at + 1]));
}

function rowsOf(
  lines: Phrase[][],
  columns: Span[],
  rules: Rule[],
): { lines: Phrase[][]; isRuledOff: boolean }[] {
  const whole = boxAround(lines.flat());
  const bands: Phrase[][][] = [];
  lines.forEach((line, at) => {
    const between = at > 0 ? rulesBetween(rules, levelOf(lines[at - 1]!), levelOf(line)) : [];
    const length = between.reduce((sum, rule) => sum + Math.max(0, overlapAcross(rule, whole)), 0);
    const isUnderLabel = between.some(
      (rule) =>
        rule.left < columns[0]!.left - 0.1 * line[0]!.size && rule.right > columns[0]!.right,
    );
    if (at === 0 || length > 0.5 * widthOf(whole) || isUnderLabel) bands.push([]);
    bands.at(-1)!.push(line);
  });
  const labelled = lines.filter((line) => columnsUnder(line[0]!, columns)[0] === 0).map(levelOf);
  const pitch = median(labelled.slice(1).map((level, at) => level - labelled[at]!));
  const inBands = bands.map((band) => rowsInBand(band, columns, pitch));
  const isEachRuled =
    inBands.length > 3 && inBands.filter(({ length }) => length > 1).length < inBands.length / 3;
  return inBands.flatMap((rows, band) => {
    const labels = rows.filter((row) =>
      row.some((line) => columnsUnder(line[0]!, columns)[0] === 0),
    );
    const parts = isEachRuled && labels.length < 2 ? [bands[band]!] : rows;
    return parts.map((lines, at) => ({ lines, isRuledOff: at === 0 && band > 0 }));
  });
}

/** In a table that rules every cell, cells with no rule between them are one. */
function mergeUnruled(rows: PlacedRow[], rules: Rule[]): void {
  const drawn = rules.filter(({ isEdge }) => !isEdge);
  const cells = rows.map((row) => row.cells);
  const across = cells.map((line) =>
    line
      .slice(1)
      .map(({ box }, at) =>
        hasRuleBetween(drawn, centreOf(line[at]!.box), centreOf(box), middleOf(box)),
      ),
  );
  const down = cells.slice(1).map((line, row) => {
    const between = rulesBetween(drawn, middleOf(cells[row]![0]!.box), middleOf(line[0]!.box));
    return line.map(({ box }) =>
      between.some(({ left, right }) => left < centreOf(box) && right > centreOf(box)),
    );
  });
  const isMostly = (all: boolean[]): boolean => all.filter(Boolean).length >= 0.65 * all.length;
  if (!isMostly(across.flat()) || !isMostly(down.flat())) return;

  const seen = new Set<PlacedCell>();
  cells.forEach((line, top) =>
    line.forEach((first, left) => {
      if (seen.has(first)) return;
      let [bottom, right] = [top, left];
      while (across[top]![right] === false && across.some((one) => one[right])) right++;
      while (
        down[bottom]?.slice(left, right + 1).every((one) => !one) &&
        down[bottom]!.some(Boolean)
      )
        bottom++;
      const group = cells.slice(top, bottom + 1).flatMap((one) => one.slice(left, right + 1));
      const [only, ...others] = new Set(group.flatMap(({ phrases }) => phrases[0] ?? []));
      const { phrases } = group.find((cell) => cell.phrases[0] === only) ?? first;
      for (const cell of group) {
        seen.add(cell);
        if (only && others.length === 0 && cell.phrases.length === 0)
          Object.assign(cell, { phrases, isMerged: true });
      }
    }),
  );
}

/** A row's only text, centred across several columns, is for all of them. */
function withWideTextSpread([label, ...cells]: PlacedCell[]): PlacedCell[] {
  const filled = cells.filter(({ phrases }) => phrases.length > 0);
  const { phrases = [] } = filled[0] ?? {};
  const [text, all] = [boxAround(phrases), boxAround(cells.map(({ box }) => box))];
  const isForAll =
    label!.phrases.length > 0 &&
    filled.length > 1 &&
    filled.every((cell) => cell.phrases[0] === phrases[0]) &&
    Math.abs(centreOf(text) - centreOf(all)) < 0.1 * widthOf(all);
  return [label!, ...cells.map((cell) => (isForAll ? { ...cell, phrases } : cell))];
}

export function cellsOf(phrases: Phrase[], allRules: Rule[]): PlacedRow[] {
  const whole = boxAround(phrases);
  const rules = allRules.filter(
    (rule) =>
      overlapAcross(rule, whole) >= 0 && rule.bottom >= whole.top && rule.top <= whole.bottom,
  );
  const all = linesOf(phrases);
  const size = sizeOf(phrases);
  const isTitle = ([first, ...others]: Phrase[]): boolean =>
    others.length === 0 &&
    (isLong(first!) || first!.size > 1.15 * size || /table|chart|matrix/i.test(textOf(first!)));
  const titles = all.splice(
    0,
    all.findIndex((line) => !isTitle(line)),
  );
  const { columns, lines } = columnsOf(all, rules);
  if (columns.length === 0) return [];
  const rows = rowsOf(lines, columns, rules).map(({ lines: own, isRuledOff }): PlacedRow => {
    const { top, bottom } = boxAround(own.flat());
    const cells = columns.map((column): PlacedCell => ({
      phrases: [],
      box: { ...column, top, bottom },
    }));
    for (const phrase of own.flat())
      for (const at of columnsUnder(phrase, columns)) cells[at]!.phrases.push(phrase);
    return { cells: withWideTextSpread(cells), isRuledOff };
  });
  mergeUnruled(rows, rules);
  const above = titles.map((line) => ({
    cells: columns.map(() => ({ phrases: line, box: boxAround(line) })),
    isRuledOff: false,
  }));
  return [...above, ...rows];
}
