/** Holds a playtest log against some rules, from its text to the replays. */
import type { Job, Steps } from '../analysis/job.ts';
import type { Subject } from '../analysis/results.ts';
import { cleanCell } from '../importing/cells.ts';
import { openStream } from '../probability/random-stream.ts';
import { attempt, fail } from '../problems/problem.ts';
import { quote } from '../problems/wording.ts';
import type { Situation, Value } from '../rules/rule-file.ts';
import { audit, type Audit } from './audit.ts';
import { CellReader } from './cell-values.ts';
import { correctMatch, findColumn, openLedger, type Ledger } from './columns.ts';
import { testDice, type DiceTest } from './dice-test.ts';
import { readEntries, type Entry, type Reading } from './entries.ts';
import { replayBins, type ReplayBin } from './replay-bins.ts';
import { groupsOf, replay, workForAGame } from './replay.ts';
import { rollsNeeded, type RollsNeeded } from './rolls-needed.ts';
import type { LogRules } from './rules.ts';
import {
  placingOf,
  seenTotal,
  spreadOf,
  totalsOf,
  volleyOf,
  type Placing,
  type Total,
} from './totals.ts';

const MOST_GROUPS = 40;
const ROWS_PREVIEWED = 4;
/** For each variant, in single shots. A long log is replayed fewer times, unless a number is insisted on. */
const REPLAY_BUDGET = 12_000_000;
const SIDE = /side|player|army|nation|team|faction|who/i;

export interface LogRequest {
  rules: LogRules;
  name: string;
  content: Uint8Array | string;
  /** For the inputs that the log does not have. */
  here: Situation;
  /** A position among the rules' players. */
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

export interface LuckGroup {
  /** Absent for the whole log. */
  name?: string;
  rows: number;
  /** For each total. */
  placings: Placing[];
}

export interface Replayed {
  /** For each variant. */
  placings: (Placing & { simulatedMean?: number })[];
  bins: ReplayBin[];
}

export interface LogFindings extends Audit {
  rows: number;
  totals: Subject[];
  by?: string;
  /** The columns that have few enough values to part the rows by. */
  partings: string[];
  /** Of the shots that the variant played allows. The whole log comes first. */
  luck: LuckGroup[];
  dice?: DiceTest;
  /** For each variant, the shots that it does not allow. */
  refused: number[];
  /** For each variant against the one played, on the shots that both allow. */
  needed: (RollsNeeded | undefined)[];
  /** For each total. */
  replays: Replayed[];
  games: number;
}

export interface LogReport
  extends Pick<Ledger, 'headings' | 'matches' | 'notes'>, Omit<Reading, 'entries'> {
  preview: string[][];
  /** The results that a spelling can be said to mean. */
  results: string[];
  /** Absent until some row can be read. */
  findings?: LogFindings;
}

function chancesOver(entries: Entry[], variant: number): Map<Value, number> {
  const chances = new Map<Value, number>();
  for (const [{ endings }, times] of volleyOf(entries, variant))
    for (const { result, chance } of endings)
      chances.set(result, (chances.get(result) ?? 0) + (chance * times) / entries.length);
  return chances;
}

class LogJob implements Job<LogReport | undefined> {
  readonly steps = this.#run();
  readonly #request: LogRequest;
  #report?: LogReport;
  #share = 0;

  constructor(request: LogRequest) {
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
    const ledger = openLedger(rules, name, content);
    const reader = new CellReader(rules);
    const fixes = [
      ...corrections.map(
        ([field, heading]) =>
          () =>
            correctMatch(rules, ledger, field, heading),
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
    const { headings, matches, notes, rows } = ledger;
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
    const { entries, ...problems } = matches.has('result')
      ? yield* readEntries(rules, ledger, reader, here, (share) => (this.#share = 0.4 * share))
      : { entries: [] };
    if (entries.length === 0) {
      this.#report = { ...report, ...problems };
      return;
    }

    const variants = [...rules.players.keys()];
    const volleys = variants.map((variant) => volleyOf(entries, variant));
    const totals = totalsOf(rules, reader.results, volleys, entries);
    const allows = (variant: number) => (entry: Entry) =>
      entry.shots[variant]!.reason === undefined;
    const allowed = entries.filter(allows(played));
    const findings: LogFindings = {
      ...audit(entries, variants.length, played),
      rows: entries.length,
      totals: totals.map(({ measure, value }) => ({ measure, value })),
      ...(yield* this.#luck(ledger, totals, allowed)),
      dice: yield* testDice(entries, played, seed),
      refused: variants.map((variant) => entries.length - entries.filter(allows(variant)).length),
      needed: variants.map((variant) => {
        const both = allowed.filter(allows(variant));
        return rollsNeeded(chancesOver(both, played), chancesOver(both, variant));
      }),
      replays: [],
      games: 0,
    };
    this.#report = { ...report, ...problems, findings };
    yield* this.#replay(findings, totals, entries);
  }

  *#luck(
    { headings, rows, matches, sheet }: Ledger,
    totals: Total[],
    entries: Entry[],
  ): Steps<Pick<LogFindings, 'by' | 'partings' | 'luck'>> {
    const { by: asked, played, dropsStale } = this.#request;
    const partedBy = (
      column: number,
    ): Map<string, { name: string; entries: Entry[] }> | undefined => {
      const groups = new Map<string, { name: string; entries: Entry[] }>();
      for (const entry of entries) {
        const raw = rows[entry.row - 1]!.cells[column] ?? '';
        const key = raw.trim().toLowerCase();
        if (
          !groups.has(key) &&
          groups.set(key, { name: cleanCell(raw, sheet.isLiteral) || '(blank)', entries: [] })
            .size > MOST_GROUPS
        )
          return undefined;
        groups.get(key)!.entries.push(entry);
      }
      return groups;
    };
    // Parted by the roll or the result, any log would look lucky.
    const isOutcome = (column: number): boolean =>
      [matches.get('die'), matches.get('result')].includes(column);
    const partings = headings.filter(
      (_, column) => !isOutcome(column) && (partedBy(column)?.size ?? 0) > 1,
    );
    const wanted = dropsStale && asked && !partings.includes(asked) ? undefined : asked;
    const by =
      wanted === undefined
        ? partings.find((heading) => SIDE.test(heading))
        : wanted
          ? headings[findColumn(headings, wanted)]
          : undefined;
    const groups =
      by === undefined
        ? new Map()
        : isOutcome(headings.indexOf(by))
          ? undefined
          : partedBy(headings.indexOf(by));
    if (!groups)
      fail(
        undefined,
        `The rows cannot be parted by ${quote(by!)}.`,
        `Choose a column with at most ${MOST_GROUPS} values, other than the roll and the result.`,
      );

    const luck: LuckGroup[] = [];
    for (const { name, entries: some } of [{ name: undefined, entries }, ...groups.values()]) {
      const volley = volleyOf(some, played);
      const placings: Placing[] = [];
      for (const total of totals) {
        yield;
        placings.push(placingOf(total, spreadOf(total, volley), seenTotal(total, some)));
      }
      luck.push({ name, rows: some.length, placings });
    }
    return { by, partings, luck };
  }

  *#replay(findings: LogFindings, totals: Total[], entries: Entry[]): Steps {
    const { rules, trials, insistsOnTrials, seed } = this.#request;
    const volleys = rules.players.map((_, variant) => volleyOf(entries, variant));
    const groups = volleys.map((volley) => groupsOf(volley, totals));
    const affordable = Number(
      (REPLAY_BUDGET / Math.max(...groups.map(workForAGame))).toPrecision(1),
    );
    const games = insistsOnTrials ? trials : Math.min(trials, Math.max(100, affordable));
    const tallies: Map<number, number>[][] = [];
    for (const [at, { variant }] of rules.players.entries()) {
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
        volleys.map((volley) => spreadOf(total, volley)),
        seenTotal(total, entries),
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
export function examineLog(request: LogRequest): Job<LogReport | undefined> {
  return new LogJob(request);
}
