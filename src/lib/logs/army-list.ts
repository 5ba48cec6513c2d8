/** Reads a list of units and how many there are of each, as a spreadsheet or as lines such as "4 pikes". */
import { cleanCell } from '../importing/cells.ts';
import { readLogSheets } from '../importing/read-log.ts';
import { placeIn, type Content } from '../importing/sheet.ts';
import { counted, joinWords, offerValid, quote } from '../problems/phrases.ts';
import { fail } from '../problems/problem.ts';
import { columnsByHeading } from '../rules/unit-sheet.ts';

const COUNT_FIRST = /^(\S*\d\S*?)\s*[x×]?\s+(.+)$/i;
const COUNT_LAST = /^(.+?)[\s:,;=]+[x×]?\s*(\S*\d\S*)$/i;

function findUnit(units: string[], text: string): string | undefined {
  const loosely = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, ' ');
  return units.includes(text) ? text : units.find((unit) => loosely(unit) === loosely(text));
}

/** A unit that is listed with no count is one, and one that is listed again adds to the first. */
export function readArmyList(
  units: string[],
  name: string,
  content: Content,
): { army: Map<string, number>; notes: string[] } {
  const { sheets, notes } = readLogSheets(name, content);
  const [sheet] = sheets;
  const lines = (sheet?.lines ?? []).map(({ cells, number }) => ({
    cells: cells.map((cell) => cleanCell(cell, sheet!.isLiteral)),
    number,
  }));
  const headings = lines[0]?.cells ?? [];
  const countHeading = columnsByHeading(headings).count;
  const isHeaded =
    countHeading !== undefined || /^(units?|names?|types?)$/i.test(headings.find(Boolean) ?? '');
  const hasHeader = isHeaded && !headings.some((cell) => findUnit(units, cell));
  const countColumn = hasHeader && countHeading !== undefined ? headings.indexOf(countHeading) : -1;

  function partsOf(cells: string[]): [unit: string, count: string] {
    const named = cells.find((cell, at) => at !== countColumn && findUnit(units, cell));
    if (countColumn >= 0 && cells.length <= headings.length)
      return [
        named ?? cells.find((cell, at) => at !== countColumn && cell) ?? '',
        cells[countColumn] || '0',
      ];
    const text = cells.filter(Boolean).join(' ');
    if (findUnit(units, text)) return [text, '1'];
    const [first, last] = [COUNT_FIRST.exec(text), COUNT_LAST.exec(text)];
    const readings = [last && [last[1]!, last[2]!], first && [first[2]!, first[1]!]].filter(
      (one) => one !== null,
    );
    const others = cells.filter((cell) => cell && cell !== named).join(' ');
    return (readings.find(([unit]) => findUnit(units, unit!)) ??
      (named ? [named, others] : (readings[0] ?? [text, '1']))) as [string, string];
  }

  const army = new Map<string, number>();
  const uncounted: string[] = [];
  lines.slice(hasHeader ? 1 : 0).forEach(({ cells, number }, at) => {
    const [written, count] = partsOf(cells);
    const place = placeIn(sheet!, number);
    const unit =
      findUnit(units, written) ??
      fail(
        place,
        `In row ${at + 1}, there is no unit called ${quote(written)}.`,
        offerValid(written, units, 'units'),
      );
    if (!/^\d+([.,]0+)?$/.test(count))
      fail(
        place,
        `In row ${at + 1}, the count of ${quote(unit)} cannot be ${quote(count)}.`,
        'Write one whole number, or head its column Count.',
      );
    if (countColumn >= 0 && count === '0' && !cells[countColumn]) uncounted.push(quote(unit));
    army.set(unit, (army.get(unit) ?? 0) + parseInt(count));
  });
  if (army.size === 0)
    fail(
      placeIn({ file: name }, 1),
      'This lists no units.',
      `Write a line for each kind, such as: ${units[0]}, 4.`,
    );
  return {
    army,
    notes: [
      ...notes,
      ...(uncounted.length > 0
        ? [`A blank count is taken as none, for ${joinWords(uncounted)}.`]
        : []),
      ...(sheets.length > 1 ? [`Of ${counted(sheets.length, 'sheet')}, the first is read.`] : []),
    ],
  };
}
