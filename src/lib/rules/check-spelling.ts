/** Typed columns declare their own words, so a slip of the shift key would make a second result. */
import { cellResult } from '../grids/grid.ts';
import { quote } from '../problems/phrases.ts';
import { fail } from '../problems/problem.ts';
import { columnTypesOf, partName, type RuleFile } from './rule-file.ts';

/** Columns of one name, in every table and variant, must spell a word alike, and as the results do. */
export function checkSpelling({ results, measures, pieces, variants }: RuleFile): void {
  const declared = new Set(
    [results, ...[...measures.values()].map((one) => one.results)].flatMap((one) => [
      ...one.keys(),
    ]),
  );
  const asDeclared = new Map([...declared].map((word) => [word.toLowerCase(), word]));
  const spellings = new Map<string, string>();
  const owners = [pieces, ...variants.values()];
  for (const table of new Set(owners.flatMap(({ tables }) => [...tables.values()]))) {
    if (!('grid' in table.content)) continue;
    const { grid, places } = table.content;
    columnTypesOf(table, grid)?.forEach((type, column) => {
      if (type !== 'word') return;
      const part = partName(grid.columns[column]!);
      grid.cells.forEach((cells, row) => {
        const word = cellResult(cells[column]!);
        const key = `${part} ${word.toLowerCase()}`;
        const first = asDeclared.get(word.toLowerCase()) ?? spellings.get(key) ?? word;
        spellings.set(key, first);
        if (first === word || declared.has(word)) return;
        fail(
          places.cells[row]![column],
          `${quote(word)} differs from ${quote(first)} only in letter case.`,
          `Write ${quote(first)}. If they are two results, list both under "results".`,
        );
      });
    });
  }
}
