/** The result codes of a new table, against those that some rules already know. */
import { cellResult, holdsNumbers, NO_EFFECT, resultsOf, type Grid } from '../grids/grid.ts';
import type { RuleFile, Table } from '../rules/rule-file.ts';

/** What an unknown code means: one that the rules know, or a result of its own. */
export type CodeAnswer = { means: string } | { label: string };

export function knownCodes(file: RuleFile): string[] {
  const measured = [...file.measures.values()].flatMap(({ results }) => [...results.keys()]);
  // A measure's own words are what the procedure makes of a cell, unless there are no others.
  return [...new Set([...(file.results.size > 0 ? file.results.keys() : measured), NO_EFFECT])];
}

function recoded(grid: Grid, codes: ReadonlyMap<string, string>): Grid {
  return {
    ...grid,
    cells: grid.cells.map((line) => line.map((cell) => codes.get(cellResult(cell)) ?? cell)),
  };
}

/** The grid, with each code that means a known one put as that. */
export function asAnswered(grid: Grid, answers: ReadonlyMap<string, CodeAnswer>): Grid {
  const meanings = [...answers].flatMap(([code, answer]) =>
    'means' in answer ? [[code, answer.means] as const] : [],
  );
  return recoded(grid, new Map(meanings));
}

/** Codes that differ only in letter case are one result, unless one table uses both. */
export function matchLetterCase(grid: Grid, known: string[]): { grid: Grid; notes: string[] } {
  const own = resultsOf(grid);
  const alike = (codes: string[], code: string): string[] =>
    codes.filter((other) => other.toLowerCase() === code.toLowerCase());
  const matches = own.flatMap((code) => {
    const [twin, ...others] = alike(known, code);
    return twin && twin !== code && others.length === 0 && alike(own, code).length === 1
      ? [[code, twin] as const]
      : [];
  });
  return {
    grid: recoded(grid, new Map(matches)),
    notes: matches.map(([code, twin]) => `${code} is read as ${twin}.`),
  };
}

export function unknownCodes(file: RuleFile, table: Table | undefined, grid: Grid): string[] {
  // The cells of a table with typed columns declare their own words.
  if (table?.columnTypes) return [];
  const heldWords =
    table && (table.holdsWords || !('grid' in table.content) || !holdsNumbers(table.content.grid));
  if (holdsNumbers(grid) && !heldWords) return [];
  const known = new Set(knownCodes(file));
  return resultsOf(grid).filter((code) => !known.has(code));
}
