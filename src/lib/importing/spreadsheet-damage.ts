/** A spreadsheet reads the odds 1:2 as a time, and the range 2-3 as a date. This reads them back. */

/** The first letters of each month in English, German, French, Spanish, Italian and Dutch. */
const MONTHS = [
  /^(jan|jän|ene|gen)/,
  /^f[eé][bv]/,
  /^(mar|mär|mrz|mrt)/,
  /^(a[pbv]r)/,
  /^(ma[yig]|mei)/,
  /^(jun|juin|giu)/,
  /^(jul|juil|lug)/,
  /^(aug|ao[uû]|ago)/,
  /^se[pt]/,
  /^o[ckt]t/,
  /^nov/,
  /^d[eéi][cz]/,
];
const MIDNIGHT = String.raw`(?:[ t]0?0:00(?::00(?:\.0+)?)?z?| 12:00(?::00)? am)?`;
const NAMED_MONTH = new RegExp(
  String.raw`^(?:(\d{1,2})\.?[-/ ]? ?(\p{L}{3,9})\.?|(\p{L}{3,9})\.?[-/ ](\d{1,2}))(?:,?[-/ ]\d{2,4})?${MIDNIGHT}$`,
  'u',
);
const YEAR_FIRST = new RegExp(String.raw`^\d{4}[-/.](\d\d?)[-/.](\d\d?)${MIDNIGHT}$`);
const YEAR_LAST = new RegExp(
  String.raw`^(\d\d?)([-/.])(\d\d?)\2(?:\d{4}|(?<=[/.])\d\d)${MIDNIGHT}$`,
);

/** The day and month, lower first. */
export function readDate(cell: string): [number, number] | undefined {
  const text = cell.toLowerCase();
  if (text.length > 40) return undefined;
  const named = NAMED_MONTH.exec(text);
  const month = named ? MONTHS.findIndex((name) => name.test(named[2] ?? named[3]!)) + 1 : 0;
  const [, first, , second] = YEAR_LAST.exec(text) ?? [];
  const pair =
    month > 0
      ? [named![1] ?? named![4], month]
      : (YEAR_FIRST.exec(text)?.slice(1) ?? (first && [first, second]));
  return pair ? (pair.map(Number).sort((a, b) => a - b) as [number, number]) : undefined;
}

/** The odds that a time was typed as. */
export function readTime(cell: string): string | undefined {
  const clock = /^(?:1899-12-3[01][ t])?(\d{1,3}):(\d\d)(:00(?:\.0+)?)?(?: ?([ap])\.?m\.?)?$/i.exec(
    cell,
  );
  if (clock) {
    const [, hours = '', minutes = '', seconds, half] = clock;
    if (!seconds && !half && !hours.startsWith('0') && !minutes.startsWith('0')) return undefined;
    return `${half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours)}:${Number(minutes)}`;
  }
  // With its format lost, a time is a share of a day.
  const share = /^0[.,]\d{5,}$/.test(cell) ? Number(cell.replace(',', '.')) * 1440 : NaN;
  const minutes = Math.round(share);
  return Math.abs(share - minutes) < 0.01 && minutes > 60 && minutes % 60 > 0 && minutes % 60 <= 12
    ? `${Math.floor(minutes / 60)}:${minutes % 60}`
    : undefined;
}

/** A date that has lost its format too, and shows as a count of days. */
export function isDayCount(cell: string): boolean {
  return /^[345]\d{4}$/.test(cell) && Number(cell) % 100 !== 0;
}

export function isSpreadsheetError(cell: string): boolean {
  return /^(?:#[A-Z/0]+[!?]|#N\/A|#{3,}|Err:\d{3})$/.test(cell);
}
