/** Holds a log against some rules, for the command line and the library. */
import type { Study } from '../figures/study.ts';
import { placeIn, type Content } from '../importing/sheet.ts';
import { isRollField, matchedFields } from '../logs/columns.ts';
import type { LogFindings, LogReport, LogRequest } from '../logs/examine-log.ts';
import { borrowedNotes, describeRows, settingNotes } from '../logs/log-words.ts';
import { untestedWords } from '../logs/luck-words.ts';
import { logRules } from '../logs/rules.ts';
import { joinWords, offerValid, quote } from '../problems/phrases.ts';
import { fail } from '../problems/problem.ts';
import { isUnfinished } from '../rules/rule-file.ts';
import { withoutList } from '../rules/situation-list.ts';
import { cautionsFor } from '../wording/assumptions.ts';
import { runJob, type Watch } from '../workers/run-job.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';

const MAX_REASONS_NOTED = 20;

export type LogQuestion = Omit<LogRequest, 'rules' | 'here' | 'played'> & { content: Content };

export interface ExaminedLog {
  request: LogRequest;
  report: LogReport;
  findings: LogFindings;
  /** How it was read. */
  notes: string[];
  /** Of single rows, and tests that were not run, for an answer that has no other place for them. */
  rowNotes: string[];
}

function requestFor(study: Study, question: LogQuestion): LogRequest & LogQuestion {
  const { library, file, situation, variantPlans } = study;
  const rules = logRules(library, file, [...file.variants.values()]);
  if ('obstacle' in rules) fail(undefined, rules.obstacle);
  if (variantPlans.length > 1)
    fail(
      undefined,
      'Name the one variant that was played, as --variant ID.',
      offerValid('', file.variants.keys(), 'variants'),
    );
  const { variant, missingTable } = variantPlans[0]!;
  if (missingTable !== undefined && isUnfinished(variant))
    fail(undefined, `${variant.name} has no odds. ${missingTable}`);
  if (missingTable !== undefined)
    fail(
      undefined,
      `${variant.name} has no table. ${missingTable}`,
      `Give it with --table ${variant.id}=FILE.`,
    );
  const played = rules.variants.findIndex((one) => one.variant === variant);
  return { ...question, rules, here: withoutList(situation), played };
}

/** The study has only the variant that was played. */
export async function examineLogFile(
  workerPool: WorkerPool,
  study: Study,
  question: LogQuestion,
  watch: Watch<unknown>,
): Promise<ExaminedLog> {
  const request = requestFor(study, question);
  const report = (await runJob(workerPool, 'examineLog', request, watch))!;
  const { headings, matches, unreadable, cautions, unknown, likelyResult, findings } = report;
  const file = question.name;
  const fields = matchedFields(request.rules, matches);
  const remedy =
    unknown.size > 0
      ? [
          `Say what a result means with --means ${[...unknown.keys()].find(Boolean) ?? '""'}=RESULT.`,
        ]
      : [];
  if (likelyResult !== undefined && !question.corrections.some(([field]) => field === 'result'))
    fail(
      placeIn({ file }, 1),
      `No column is the result, though ${quote(likelyResult)} seems to hold results.`,
      'Name it with --match result=HEADING, or use only the rolls with --match result=.',
    );
  if (!fields.some((field) => field.measure || isRollField(field)))
    fail(
      placeIn({ file }, 1),
      'No column is the roll or the result.',
      `Name them with --match die=HEADING and --match result=HEADING. The headings are ${joinWords(headings.map(quote))}.`,
    );
  if (!findings) {
    const [first] = unreadable;
    fail(
      placeIn({ file }, first?.lines[0] ?? 1),
      first
        ? `No row can be read. Row ${first.rows[0]}: ${first.reason}`
        : 'The log has headings, but no rows.',
      remedy[0],
    );
  }
  const matched = fields.map(({ id }) => `${quote(headings[matches.get(id)!]!)} is ${id}`);
  const unused = headings.filter((_, column) => ![...matches.values()].includes(column));
  const notes = [
    ...report.notes,
    `${joinWords(matched)}.${unused.length > 0 ? ` Not matched: ${unused.join(', ')}.` : ''} Correct this with --match NAME=HEADING.`,
    ...borrowedNotes(request, report),
    ...settingNotes(request, report),
    ...remedy,
    ...cautionsFor(study),
  ];
  const rowNotes = [
    ...unreadable
      .slice(0, MAX_REASONS_NOTED)
      .map(({ rows, reason }) => `${describeRows(rows)} cannot be read. ${reason}`),
    ...cautions
      .slice(0, MAX_REASONS_NOTED)
      .map(({ rows, reason }) => `${describeRows(rows)}: ${reason}`),
    ...(findings.checked === 0 ? ['The log has no results, so none is checked.'] : []),
    ...(findings.hasDice ? untestedWords(findings) : []),
  ];
  return { request, report, findings, notes, rowNotes };
}
