/** A log's findings for people. */
import type { LogFindings, LogReport, LogRequest } from '../lib/logs/examine-log.ts';
import { totalLabel } from '../lib/logs/figure-words.ts';
import {
  agreementLines,
  auditWords,
  countUnreadable,
  coverageWords,
  describeMismatch,
  describeRows,
  unusedColumnsCaution,
} from '../lib/logs/log-words.ts';
import {
  COLUMNS_KEY,
  diceWords,
  luckLines,
  luckWords,
  untestedWords,
} from '../lib/logs/luck-words.ts';
import { HELD_FIXED, neededOnLog, replayLines, replayWords } from '../lib/logs/replay-words.ts';
import { METHOD } from '../lib/logs/rolls-needed.ts';
import { describeChange, NO_DICE, sameDiceWords } from '../lib/logs/same-dice-words.ts';
import { counted } from '../lib/problems/phrases.ts';
import type { Setting } from './setting.ts';
import { alignColumns, type Sections } from './text-layout.ts';

const MAX_LISTED = 40;

function capped(lines: string[], option: string = '--format csv'): string[] {
  return lines.length > MAX_LISTED
    ? [...lines.slice(0, MAX_LISTED), `… and more. Use ${option} to see every such row.`]
    : lines;
}

export function logText(
  { rules, study: { file } }: Setting,
  request: LogRequest,
  report: LogReport,
  findings: LogFindings,
  listsEveryChange: boolean = false,
): Sections {
  const isCompared = request.rules.variants.length > 1;
  const { totals, luck, diceTests, replays, games, hasDice } = findings;
  const { headline, best } = auditWords(request, findings);
  const skipped = countUnreadable(report);
  const changeLines = (variant: number): string[] => {
    const lines = findings.sameDice[variant]!.changes.map(
      (change) =>
        `  ${describeRows(change.rows, listsEveryChange)}: ${describeChange(request, findings, change)}`,
    );
    return [
      sameDiceWords(request, findings, variant),
      ...(listsEveryChange ? lines : capped(lines, '--changes')),
    ];
  };
  const others = [...request.rules.variants.keys()].filter((at) => at !== request.played);
  const sections = [
    [`${file.title} (${rules.name})`, request.name],
    skipped > 0 && [
      `${counted(skipped, 'row')} cannot be read`,
      ...capped(report.unreadable.map(({ rows, reason }) => `${describeRows(rows)}: ${reason}`)),
    ],
    report.cautions.length > 0 && [
      'How some rows were read',
      ...capped(
        report.cautions.map(({ rows, reason }) => `${describeRows(rows)}: ${reason}`),
        '--format json',
      ),
    ],
    [
      'Did we play it right?',
      `${headline} ${best} ${unusedColumnsCaution(request, report, findings) ?? ''}`,
      ...capped(
        findings.mismatches.map(
          (mismatch) =>
            `${describeRows(mismatch.rows)}: ${describeMismatch(request, findings, mismatch)}`,
        ),
      ),
      ...coverageWords(request, findings),
    ],
    isCompared && findings.checked > 0 && [alignColumns(agreementLines(request, findings), 1)],
    [
      'Was it luck?',
      Object.values(luckWords(file, findings)).join(' '),
      ...diceTests.map(
        (test) => `${diceTests.length > 1 ? `${test.dice}: ` : ''}${diceWords(test).join('\n')}`,
      ),
      ...untestedWords(findings),
      COLUMNS_KEY,
    ],
    ...luck.map((group) => [alignColumns(luckLines(file, totals, group), 1)]),
    [
      'Would the change have mattered?',
      ...(hasDice ? others.flatMap(changeLines) : isCompared ? [NO_DICE] : []),
      ...replayWords(file, request, findings),
      `${HELD_FIXED}${games > 0 ? ` The log is replayed ${counted(games, 'time')} under each variant, with seed ${request.seed}.` : ''}`,
    ],
    ...replays.map((replayed, at) => {
      const [[, ...header] = [], ...lines] = replayLines(request, replayed);
      return [alignColumns([[totalLabel(file, totals[at]!), ...header], ...lines], 1)];
    }),
    isCompared && [
      'How much playtesting would show it?',
      ...neededOnLog(file, request, findings),
      METHOD,
    ],
  ];
  return sections.map((lines) => lines && lines.map((line) => line.trimEnd()).join('\n'));
}
