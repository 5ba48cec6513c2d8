import { printedLines, type Grid } from './grid.ts';

export function padded(lines: string[][]): string[][] {
  const widths: number[] = [];
  for (const line of lines)
    line.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
  return lines.map((line) => line.map((cell, at) => cell.padEnd(Math.min(widths[at]!, 40))));
}

/** The grid as a rule file holds it. */
export function writeGrid(grid: Grid): string {
  const lines = printedLines({ ...grid, corner: grid.corner || 'Roll' }).map((line) =>
    line.map((cell) => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')),
  );
  return padded(lines)
    .map((line) => `${line.join(' | ').trimEnd()}\n`)
    .join('');
}
