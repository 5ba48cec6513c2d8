/** A log's findings for people. */
import type { LogFindings, LogReport, LogRequest } from '../lib/logs/examine-log.ts';
import * as words from '../lib/logs/log-words.ts';
import { METHOD } from '../lib/logs/rolls-needed.ts';
import { counted, withCommas } from '../lib/problems/wording.ts';
import type { Setting } from './setting.ts';
import { alignColumns, printable } from './text-layout.ts';

const MOST_LISTED = 40;

function capped(lines: string[]): string[] {
  return lines.length > MOST_LISTED
    ? [...lines.slice(0, MOST_LISTED), '… and more. Use --format csv to see every such row.']
    : lines;
}

export function logText(
  { rules, study: { file } }: Setting,
  request: LogRequest,
  { unreadable }: LogReport,
  findings: LogFindings,
): string {
  const { players, logged } = request.rules;
  const names = players.map(({ variant }) => variant.name);
  const { totals, luck, dice, replays, games } = findings;
  const { headline, best } = words.auditWords(request, findings);
  const skipped = unreadable.reduce((sum, { rows }) => sum + rows.length, 0);
  const sections = [
    [`${file.title} (${rules.name})`, request.name],
    skipped > 0 && [
      `${counted(skipped, 'row')} cannot be read`,
      ...capped(unreadable.map(({ rows, reason }) => `${words.describeRows(rows)}: ${reason}`)),
    ],
    [
      'Did we play it right?',
      `${headline} ${best}`,
      ...capped(
        findings.mismatches.map(
          (mismatch) =>
            `${words.describeRows(mismatch.rows)}: ${words.describeMismatch(request, mismatch)}`,
        ),
      ),
      ...words.coverageWords(request, findings),
    ],
    names.length > 1 && [
      alignColumns(
        [
          ['Variant', 'Rows explained'],
          ...names.map((name, at) => [name, withCommas(findings.agree[at]!)]),
        ],
        1,
      ),
    ],
    [
      'Was it luck?',
      Object.values(words.luckWords(file, findings)).join(' '),
      ...(dice ? words.diceWords(dice) : []),
      words.COLUMNS_KEY,
    ],
    ...luck.map((group) => [alignColumns(words.luckLines(file, totals, group), 1)]),
    [
      'Would the change have mattered?',
      ...words.replayWords(file, request, findings),
      `${words.HELD_FIXED}${games > 0 ? ` The log is replayed ${counted(games, 'time')} under each variant, with seed ${request.seed}.` : ''}`,
    ],
    ...replays.map((replayed, at) => {
      const [[, ...header] = [], ...lines] = words.replayLines(request, replayed);
      return [alignColumns([[words.totalLabel(file, totals[at]!), ...header], ...lines], 1)];
    }),
    names.length > 1 && [
      'How much playtesting would show it?',
      ...names.flatMap((name, at) =>
        at === request.played
          ? []
          : [
              words.describeNeeded(
                file,
                logged.name,
                [names[request.played]!, name],
                findings.needed[at],
                findings.rows,
              ),
            ],
      ),
      METHOD,
    ],
  ];
  return printable(
    sections
      .flatMap((lines) => (lines ? [lines.map((line) => line.trimEnd()).join('\n')] : []))
      .join('\n\n'),
  );
}
