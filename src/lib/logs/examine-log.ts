/** Holds a playtest log against some rules, from its text to the replays. */
import type { Job, Steps } from '../figures/job.ts';
import type { Figure } from '../figures/results.ts';
import { cleanCell } from '../importing/cells.ts';
import type { Content } from '../importing/sheet.ts';
import { openStream } from '../probability/random-stream.ts';
import { attempt } from '../problems/problem.ts';
import type { Situation, Value } from '../rules/rule-file.ts';
import { audit, type Audit } from './audit.ts';
import { isRollField, isRollsAlone, mainMeasure, matchedFields } from './columns.ts';
import { testDice, type DiceTest } from './dice-test.ts';
import { readLoggedRolls, type LoggedRoll, type Reading } from './logged-rolls.ts';
import { correctMatch, openLogSheet, type LogSheet } from './log-sheet.ts';
import { weighLuck, type Luck } from './luck.ts';
import { mostly, sampleOf } from './match-content.ts';
import { replayBins, type ReplayBin } from './replay-bins.ts';
import { groupsOf, replay, workForAGame } from './replay.ts';
import { rollsNeeded, type RollsNeeded } from './rolls-needed.ts';
import { ResultReader } from './result-values.ts';
import { measuresOf, type LoggedMeasure, type LogRules } from './rules.ts';
import { replayDice, type SameDice } from './same-dice.ts';
import {
  placingOf,
  seenTotal,
  spreadOf,
  totalOnRealDice,
  totalsOf,
  rollCountsOf,
  type Placing,
  type Total,
  type RollCounts,
} from './totals.ts';

const ROWS_PREVIEWED = 4;
/** For each variant, in single shots. A long log is replayed fewer times, unless a number is insisted on. */
const REPLAY_BUDGET = 16_000_000;

export interface LogRequest {
  rules: LogRules;
  name: string;
  /** For the inputs that the log does not have. */
  here: Situation;
  /** A position among the rules' variants. */
  played: number;
  corrections: [field: string, heading: string][];
  meanings: [spelling: string, result: string][];
  /** The heading of the column to part the rows by, or nothing for none. */
  by?: string;
  /** Leaves out the corrections, meanings and parting that no longer fit, and does not refuse them. */
  dropsStale?: boolean;
  trials: number;
  insistsOnTrials?: boolean;
  seed: string;
}

type LogJobRequest = LogRequest & { content: Content };

export interface Replayed {
  /** For each variant. */
  placings: (Placing & { simulatedMean?: number; onRealDice?: number })[];
  bins: ReplayBin[];
}

export interface LogFindings extends Audit, Luck {
  rows: number;
  /** The measure that the log's first result is, or would be. */
  measure: string;
  totals: Figure[];
  /** Some row has a roll. */
  hasDice: boolean;
  /** For each kind of dice. `dice` is the first, which was rolled most. */
  diceTests: DiceTest[];
  dice?: DiceTest;
  /** The dice that have too many faces to test. */
  untested: string[];
  /** The natural rolls are not known, only the modified ones. */
  isGuessed: boolean;
  /** The rows whose odds, under some variant, were too large to solve. */
  simulated: number;
  /** For each variant against the one played. */
  sameDice: SameDice[];
  /** For each variant, the shots that it does not allow. */
  refused: number[];
  /** For each variant, the shots that both it and the one played allow. */
  sharedRolls: number[];
  /** For each variant against the one played, on those shots. */
  needed: (RollsNeeded | undefined)[];
  /** For each total. */
  replays: Replayed[];
  games: number;
}

export interface LogReport
  extends Pick<LogSheet, 'headings' | 'matches' | 'notes'>, Omit<Reading, 'loggedRolls'> {
  preview: string[][];
  measure: LoggedMeasure;
  /** In a log with no results: the heading of a column that seems to hold them. */
  likelyResult?: string;
  /** The results that a spelling can be said to mean. */
  results: string[];
  /** Absent until some row can be read. */
  findings?: LogFindings;
}

function chancesOver(
  loggedRolls: LoggedRoll[],
  variant: number,
  measure: number,
): Map<Value, number> {
  const chances = new Map<Value, number>();
  for (const [combat, times] of rollCountsOf(loggedRolls, variant))
    for (const [result, chance] of combat.chances[measure]!)
      chances.set(result, (chances.get(result) ?? 0) + (chance * times) / loggedRolls.length);
  return chances;
}

function likelyResult(
  { sheet, rows, headings, matches }: LogSheet,
  reader: ResultReader,
): string | undefined {
  const isCode = (cell: string): boolean =>
    /\p{L}/u.test(cell) && reader.result(cell) !== undefined;
  return headings.find((_, column) => {
    const cells = sampleOf({ ...sheet, lines: rows }, column);
    return ![...matches.values()].includes(column) && cells.length > 0 && mostly(cells, isCode);
  });
}

interface Progress {
  share: number;
  report?: LogReport;
}

function* examine(request: LogJobRequest, progress: Progress): Steps {
  const { rules, name, content, corrections, meanings, played, seed, dropsStale } = request;
  const apply = dropsStale ? attempt : (fix: () => void): void => fix();
  const logSheet = openLogSheet(rules, name, content);
  for (const [field, heading] of corrections)
    apply(() => correctMatch(rules, logSheet, field, heading));
  const { headings, matches, notes, rows } = logSheet;
  const measure = mainMeasure(rules, matches);
  const reader = new ResultReader(rules, measure);
  for (const [spelling, result] of meanings) apply(() => reader.learn(spelling, result));

  const fields = matchedFields(rules, matches);
  const hasResult = fields.some((field) => field.measure);
  const { loggedRolls, ...problems }: Reading =
    hasResult || fields.some(isRollField)
      ? yield* readLoggedRolls(logSheet, reader, request, (share) => (progress.share = 0.4 * share))
      : { loggedRolls: [], unreadable: [], cautions: [], remarks: [], unknown: new Map() };
  const remarks = new Set(problems.remarks.map(({ line }) => line));
  const cellsOn = new Map(
    loggedRolls.slice(0, ROWS_PREVIEWED).map(({ row, cells }) => [row - 1, cells]),
  );
  const report: LogReport = {
    headings,
    matches,
    notes,
    preview: rows
      .filter(({ number }) => !remarks.has(number))
      .slice(0, ROWS_PREVIEWED)
      .map(({ cells }, row) =>
        headings.map((_, at) => cleanCell((cellsOn.get(row) ?? cells)[at] ?? '')),
      ),
    measure,
    likelyResult: hasResult ? undefined : likelyResult(logSheet, reader),
    results: reader.results,
    ...problems,
  };
  if (loggedRolls.length === 0) {
    progress.report = report;
    return;
  }

  const main = measuresOf(rules).findIndex((one) => one.name === measure.name);
  const variants = [...rules.variants.keys()];
  const countsByVariant = variants.map((variant) => rollCountsOf(loggedRolls, variant));
  const totals = totalsOf(request, main, reader.results, countsByVariant, loggedRolls);
  const allows = (variant: number) => (loggedRoll: LoggedRoll) =>
    loggedRoll.play.oddsByVariant[variant]!.reason === undefined;
  const allowed = loggedRolls.filter(allows(played));
  const shared = variants.map((variant) => allowed.filter(allows(variant)));
  const { diceTests, untested } = yield* testDice(loggedRolls, seed);
  const findings: LogFindings = {
    ...audit(loggedRolls, request, main),
    // Rolls alone do not show which cells were read.
    ...(isRollsAlone(rules, matches) && { exercised: new Map() }),
    rows: loggedRolls.length,
    measure: measure.name,
    totals: totals.map((total) => ({ measure: total.measure, value: total.value })),
    ...(yield* weighLuck(logSheet, totals, allowed, request)),
    hasDice: loggedRolls.some(({ play }) => play.rolls.length > 0),
    diceTests,
    dice: diceTests[0],
    untested,
    isGuessed: loggedRolls.some(({ play }) => play.isGuessed),
    simulated: loggedRolls.filter(({ play }) => play.oddsByVariant.some((one) => one.isSimulated))
      .length,
    sameDice: variants.map((variant) => replayDice(loggedRolls, request, main, variant)),
    refused: variants.map(
      (variant) => loggedRolls.length - loggedRolls.filter(allows(variant)).length,
    ),
    sharedRolls: shared.map((both) => both.length),
    needed: shared.map((both, variant) =>
      rollsNeeded(chancesOver(both, played, main), chancesOver(both, variant, main)),
    ),
    replays: [],
    games: 0,
  };
  progress.report = { ...report, findings };
  yield* addReplays(request, progress, findings, totals, loggedRolls, countsByVariant);
}

function* addReplays(
  { rules, trials, insistsOnTrials, seed }: LogRequest,
  progress: Progress,
  findings: LogFindings,
  totals: Total[],
  loggedRolls: LoggedRoll[],
  countsByVariant: RollCounts[],
): Steps {
  const groups = countsByVariant.map((rollCounts) => groupsOf(rollCounts, totals));
  const affordable = Number((REPLAY_BUDGET / Math.max(...groups.map(workForAGame))).toPrecision(1));
  const games = insistsOnTrials ? trials : Math.min(trials, Math.max(100, affordable));
  const tallies: Map<number, number>[][] = [];
  for (const [at, { variant }] of rules.variants.entries()) {
    const onGame = (share: number): number =>
      (progress.share = 0.5 + (0.5 * (at + share)) / groups.length);
    tallies.push(
      yield* replay(
        groups[at]!,
        totals.length,
        games,
        openStream(seed, `log ${variant.id}`, 0),
        onGame,
      ),
    );
  }
  const replays: Replayed[] = [];
  for (const [index, total] of totals.entries()) {
    yield;
    const [spreads, seen] = [
      countsByVariant.map((rollCounts) => spreadOf(total, rollCounts)),
      seenTotal(total, loggedRolls),
    ];
    const own = tallies.map((tally) => tally[index]!);
    const meanOf = (tally: Map<number, number>): number | undefined =>
      games > 0
        ? [...tally].reduce((sum, [units, times]) => sum + units * times, 0) /
          games /
          total.unitsToOne
        : undefined;
    replays.push({
      placings: spreads.map((spread, at) => ({
        ...placingOf(total, spread, seen),
        simulatedMean: meanOf(own[at]!),
        onRealDice: findings.hasDice ? totalOnRealDice(total, loggedRolls, at) : undefined,
      })),
      bins: replayBins(total, spreads, own, seen),
    });
  }
  Object.assign(findings, { replays, games });
}

/** There is no report until the log has been read. */
export function examineLog(request: LogJobRequest): Job<LogReport | undefined> {
  const progress: Progress = { share: 0 };
  return {
    steps: examine(request, progress),
    share: () => progress.share,
    result: () => progress.report,
  };
}
