/** Which cells and assumptions a plan's trials use. */
import { diceFrom, openStream } from '../probability/random-stream.ts';
import { doubleWeights } from '../probability/weights.ts';
import { outputSlots, type Note, type Plan } from '../rules/plan/plan.ts';
import { stripPlan } from '../rules/plan/strip.ts';
import { countTerms, everyStep, expressionsOf } from '../rules/plan/traverse.ts';
import { eventCodes, readEventCode, type CellEvent } from './cell-events.ts';
import { loadOutcome } from './solver/distribution.ts';
import { Effort, withinBudget } from './solver/effort.ts';
import { buildGraph } from './solver/graph.ts';
import { Propagation } from './solver/propagate.ts';
import { formsOf } from './solver/rewrite/rewrite.ts';
import { runTrial } from './tracer.ts';

const MAX_SAMPLED_TRIALS = 20_000;
const MAX_SAMPLED_STEPS = 2_000_000;
/** A trial's steps are the passes of its loops, and those of a long plan take longer. */
const TERMS_IN_A_USUAL_STEP = 60;

export interface EventChance {
  event: CellEvent;
  /** That a trial does this at least once. */
  chance: number;
  /** For each measure and value: that a trial does this and ends with that value. */
  withOutcome: Map<number, number>[];
}

export interface Usage {
  events: EventChance[];
  /** The assumed rules that some trial passes through. */
  assumptions: string[];
  /** Present where the chances are estimates from this many trials. */
  sampledTrials?: number;
}

function textsOf(notes: Set<Note>): string[] {
  return [
    ...new Set([...notes].flatMap((note) => (note.kind === 'assumption' ? [note.text] : []))),
  ];
}

class UsageTotals {
  readonly events = new Map<number, EventChance>();
  readonly #plan: Plan;

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  add(code: number, values: number[], weight: number): void {
    const entry = this.events.get(code) ?? {
      event: readEventCode(this.#plan, code),
      chance: 0,
      withOutcome: this.#plan.measures.map(() => new Map<number, number>()),
    };
    this.events.set(code, entry);
    entry.chance += weight;
    values.forEach((value, index) => {
      const chances = entry.withOutcome[index]!;
      chances.set(value, (chances.get(value) ?? 0) + weight);
    });
  }
}

/** The exact chance of using each cell, or undefined where that is too much for the budget. */
export function solveUsage(fullPlan: Plan, budget: number): Usage | undefined {
  const stripped = stripPlan(fullPlan, 'assumption');
  if (!everyStep(stripped.steps).some(({ kind }) => kind === 'lookup' || kind === 'note'))
    return { events: [], assumptions: [] };
  for (const { form, maxWork } of formsOf(stripped)) {
    const usage = usageIn(form, Math.min(maxWork, budget));
    if (usage || maxWork >= budget) return usage;
  }
  return undefined;
}

function usageIn(plan: Plan, budget: number): Usage | undefined {
  const tagSlot = plan.slotCount;
  const graph = buildGraph(plan.steps, outputSlots(plan), [tagSlot]);
  const state = new Float64Array(plan.slotCount + 1);
  const propagation = new Propagation(plan, doubleWeights, new Effort(budget, false), tagSlot);
  const outcomes = withinBudget(() => propagation.run(graph, state));
  if (!outcomes) return undefined;

  const totals = new UsageTotals(plan);
  outcomes.weights.forEach((weight, row) => {
    loadOutcome(outcomes, row, graph.end.live, state);
    const values =
      state[plan.refusalSlot] === 0 ? plan.measures.map(({ slot }) => state[slot]!) : [];
    if (state[tagSlot] !== 0) totals.add(state[tagSlot]!, values, weight);
  });
  return {
    events: [...totals.events.values()],
    assumptions: textsOf(propagation.routes.notesReached),
  };
}

export function sampleUsage(fullPlan: Plan): Usage {
  const plan = stripPlan(fullPlan, 'assumption');
  const dice = diceFrom(openStream('usage', '', 0));
  const notes = new Set<Note>();
  const terms = everyStep(plan.steps).flatMap(expressionsOf).map(countTerms);
  const weight = Math.max(1, terms.reduce((a, b) => a + b, 0) / TERMS_IN_A_USUAL_STEP);
  const trials: { codes: Set<number>; values: number[] }[] = [];
  for (let steps = 0; trials.length < MAX_SAMPLED_TRIALS && steps < MAX_SAMPLED_STEPS;) {
    const codes = new Set<number>();
    const ending = runTrial(plan, dice, (event) => {
      if (event.kind === 'note') notes.add(event.note);
      if (event.kind === 'lookup') for (const code of eventCodes(plan, event)) codes.add(code);
    });
    trials.push({ codes, values: ending.kind === 'finished' ? ending.values : [] });
    steps += ending.steps * weight;
  }
  const totals = new UsageTotals(plan);
  for (const { codes, values } of trials) {
    for (const code of codes) totals.add(code, values, 1 / trials.length);
  }
  return {
    events: [...totals.events.values()],
    assumptions: textsOf(notes),
    sampledTrials: trials.length,
  };
}
