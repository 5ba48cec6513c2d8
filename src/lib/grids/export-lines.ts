/** Lines of cells as CSV and Markdown, in which a user's text stays text. */
import Papa from 'papaparse';
import { padded } from './write-grid.ts';

export type Cell = string | number | boolean | null | undefined;

/** A spreadsheet would run text that starts like this. An apostrophe in front stops it. */
export const LIKE_A_FORMULA = /^'*[=+\-@\t\r]/;

export function toCsv(lines: Cell[][]): string {
  return Papa.unparse(lines, { escapeFormulae: LIKE_A_FORMULA, newline: '\n' });
}

export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|&~#]/g, '\\$&');
}

export function toMarkdown(
  lines: string[][],
  isBold: (line: number, position: number) => boolean = () => false,
): string {
  const [header = [], ...body] = padded(
    lines.map((cells, line) =>
      cells.map((cell, at) =>
        isBold(line, at)
          ? `**${escapeMarkdown(cell) || 'blank'}**`
          : escapeMarkdown(cell).padEnd(3),
      ),
    ),
  );
  return [header, header.map((cell) => '-'.repeat(cell.length)), ...body]
    .map((line) => `| ${line.join(' | ')} |`)
    .join('\n');
}
