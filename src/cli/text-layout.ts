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

/** A heading, and under it some rows of text in columns. */
export function listing(heading: string, rows: string[][]): string {
  const indented = rows.map(([first, ...rest]) => [`  ${first}`, ...rest]);
  return `${heading}\n${alignColumns(indented, Infinity)}`;
}

/** Parts of a text for people. Those that are empty are left out. */
export type Sections = (string | false)[];

export function toText(sections: Sections): string {
  return printable(sections.filter(Boolean).join('\n\n'));
}

export function toJson(data: unknown): string {
  return JSON.stringify(data, null, 2);
}

/** Only the format that is asked for is worked out. */
export function written(
  format: Format,
  writers: { table(): Sections; json(): unknown; csv(): string },
): string {
  if (format === 'table') return toText(writers.table());
  return format === 'json' ? toJson(writers.json()) : writers.csv();
}
