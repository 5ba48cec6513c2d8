/** Holds a playtest log against some rules, from its text to the replays. */
import type { Job, Steps } from '../figures/job.ts';
import type { Figure } from '../figures/results.ts';
import { cleanCell } from '../importing/cells.ts';
import type { Content } from '../importing/sheet.ts';
import { openStream } from '../probability/random-stream.ts';
import { attempt } from '../problems/problem.ts';
import type { Situation, Value } from '../rules/rule-file.ts';
import { audit, type Audit } from './audit.ts';
import { CellReader } from './cell-values.ts';
import { testDice, type DiceTest } from './dice-test.ts';
import { readLoggedRolls, type LoggedRoll, type Reading } from './logged-rolls.ts';
import { correctMatch, openLogSheet, type LogSheet } from './log-sheet.ts';
import { weighLuck, type Luck } from './luck.ts';
import { replayBins, type ReplayBin } from './replay-bins.ts';
import { groupsOf, replay, workForAGame } from './replay.ts';
import { rollsNeeded, type RollsNeeded } from './rolls-needed.ts';
import type { LogRules } from './rules.ts';
import {
  placingOf,
  seenTotal,
  spreadOf,
  totalsOf,
  rollCountsOf,
  type Placing,
  type Total,
  type RollCounts,
} from './totals.ts';

const ROWS_PREVIEWED = 4;
/** For each variant, in single shots. A long log is replayed fewer times, unless a number is insisted on. */
const REPLAY_BUDGET = 12_000_000;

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
  placings: (Placing & { simulatedMean?: number })[];
  bins: ReplayBin[];
}

export interface LogFindings extends Audit, Luck {
  rows: number;
  totals: Figure[];
  dice?: DiceTest;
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
  /** The results that a spelling can be said to mean. */
  results: string[];
  /** Absent until some row can be read. */
  findings?: LogFindings;
}

function chancesOver(loggedRolls: LoggedRoll[], variant: number): Map<Value, number> {
  const chances = new Map<Value, number>();
  for (const [{ endings }, times] of rollCountsOf(loggedRolls, variant))
    for (const { result, chance } of endings)
      chances.set(result, (chances.get(result) ?? 0) + (chance * times) / loggedRolls.length);
  return chances;
}

class LogJob implements Job<LogReport | undefined> {
  readonly steps = this.#run();
  readonly #request: LogJobRequest;
  #report?: LogReport;
  #share = 0;

  constructor(request: LogJobRequest) {
    this.#request = request;
  }

  share(): number {
    return this.#share;
  }

  result(): LogReport | undefined {
    return this.#report;
  }

  *#run(): Steps {
    const { rules, name, content, corrections, meanings, here, played, seed, dropsStale } =
      this.#request;
    const logSheet = openLogSheet(rules, name, content);
    const reader = new CellReader(rules);
    const fixes = [
      ...corrections.map(
        ([field, heading]) =>
          () =>
            correctMatch(rules, logSheet, field, heading),
      ),
      ...meanings.map(
        ([spelling, result]) =>
          () =>
            reader.learn(spelling, result),
      ),
    ];
    for (const fix of fixes) {
      if (dropsStale) attempt(fix);
      else fix();
    }
    const { headings, matches, notes, rows } = logSheet;
    const preview = rows
      .slice(0, ROWS_PREVIEWED)
      .map(({ cells }) => headings.map((_, at) => cleanCell(cells[at] ?? '')));
    const report: LogReport = {
      headings,
      matches,
      notes,
      preview,
      results: reader.results,
      unreadable: [],
      unknown: new Map(),
    };
    const { loggedRolls, ...problems } = matches.has('result')
      ? yield* readLoggedRolls(
          rules,
          logSheet,
          reader,
          here,
          (share) => (this.#share = 0.4 * share),
        )
      : { loggedRolls: [] };
    if (loggedRolls.length === 0) {
      this.#report = { ...report, ...problems };
      return;
    }

    const variants = [...rules.variants.keys()];
    const countsByVariant = variants.map((variant) => rollCountsOf(loggedRolls, variant));
    const totals = totalsOf(rules, reader.results, countsByVariant, loggedRolls);
    const allows = (variant: number) => (loggedRoll: LoggedRoll) =>
      loggedRoll.oddsByVariant[variant]!.reason === undefined;
    const allowed = loggedRolls.filter(allows(played));
    const shared = variants.map((variant) => allowed.filter(allows(variant)));
    const findings: LogFindings = {
      ...audit(loggedRolls, variants.length, played),
      rows: loggedRolls.length,
      totals: totals.map(({ measure, value }) => ({ measure, value })),
      ...(yield* weighLuck(logSheet, totals, allowed, this.#request)),
      dice: yield* testDice(loggedRolls, played, seed),
      refused: variants.map(
        (variant) => loggedRolls.length - loggedRolls.filter(allows(variant)).length,
      ),
      sharedRolls: shared.map((both) => both.length),
      needed: shared.map((both, variant) =>
        rollsNeeded(chancesOver(both, played), chancesOver(both, variant)),
      ),
      replays: [],
      games: 0,
    };
    this.#report = { ...report, ...problems, findings };
    yield* this.#replay(findings, totals, loggedRolls, countsByVariant);
  }

  *#replay(
    findings: LogFindings,
    totals: Total[],
    loggedRolls: LoggedRoll[],
    countsByVariant: RollCounts[],
  ): Steps {
    const { rules, trials, insistsOnTrials, seed } = this.#request;
    const groups = countsByVariant.map((rollCounts) => groupsOf(rollCounts, totals));
    const affordable = Number(
      (REPLAY_BUDGET / Math.max(...groups.map(workForAGame))).toPrecision(1),
    );
    const games = insistsOnTrials ? trials : Math.min(trials, Math.max(100, affordable));
    const tallies: Map<number, number>[][] = [];
    for (const [at, { variant }] of rules.variants.entries()) {
      const onGame = (share: number): number =>
        (this.#share = 0.5 + (0.5 * (at + share)) / groups.length);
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
        })),
        bins: replayBins(total, spreads, own, seen),
      });
    }
    Object.assign(findings, { replays, games });
  }
}

/** There is no report until the log has been read. */
export function examineLog(request: LogJobRequest): Job<LogReport | undefined> {
  return new LogJob(request);
}
