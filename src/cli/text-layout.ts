export type Format = 'table' | 'json' | 'csv';

/** Control characters in a rule file's text must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\ufffd');
}

/** Pads rows into columns. The first `leftAligned` columns are text, and the rest are numbers. */
export function alignColumns(rows: string[][], leftAligned: number): string {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const pad = (cell: string, column: number): string =>
    column < leftAligned ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!);
  return rows
    .map((row) =>
      row
        .map(pad)
        .filter((cell) => cell !== '')
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export function toJson(data: unknown): string {
  return JSON.stringify(data, null, 2);
}
