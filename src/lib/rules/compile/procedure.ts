import { fail } from '../../problems/problem.ts';
import { didYouMean } from '../../problems/phrases.ts';
import type { Allowance } from '../allowance.ts';
import { compileBattle } from '../battle/compile-battle.ts';
import type { Program } from '../plan/bind.ts';
import { constant, slotValue, type Expr, type PlanMeasure, type Step } from '../plan/plan.ts';
import type { Measure, PresentTable, Value } from '../rule-file.ts';
import { writeCombat } from '../combat/write-combat.ts';
import { Emitter } from './emitter.ts';
import { compileNamed, compileRule } from './formulas.ts';
import { compileTable } from './lookups.ts';
import { noteAssumptions } from './marks.ts';
import { MissingTable } from './missing-table.ts';
import { settleReadings } from './named-rolls.ts';
import { assignedOnBoth, NOT_ALLOWED, Scope, type ScopeSetting } from './scope.ts';
import { compileStatements } from './statements.ts';
import { isSheet, rowsOf } from './typed-tables.ts';
import { drawSituation } from './situations.ts';
import { takeFromSheet } from './units.ts';

export type Compiled = (
  { program: Program; used: ReadonlySet<string> } | { missingTable: string }
) & {
  /** What its own steps play without understanding it. */
  cautions: string[];
};

export function codeOf(out: Emitter, value: Value): number {
  return typeof value === 'string' ? out.word(value) : Number(value);
}

export function encodeValue(out: Emitter, value: Value): Expr {
  return constant(codeOf(out, value));
}

function compileMeasure(scope: Scope, { name, place }: Measure): PlanMeasure {
  const { targets, variant } = scope;
  if (!scope.hasName(name)) {
    fail(
      place,
      `The variant ${variant.id} never gives the measure ${name} a value.`,
      didYouMean(name, targets) ?? `Add a line such as "${name} = …" to the procedure.`,
    );
  }
  if (targets.has(name) && scope.assigned?.has(name) === false) {
    fail(
      place,
      `The variant ${variant.id} can end without giving the measure ${name} a value.`,
      'Give it a starting value near the top of the procedure.',
    );
  }
  const { expr, type } = compileNamed(scope, { text: name, place });
  const slot = scope.out.slot();
  scope.out.set(slot, expr);
  return { name, type, slot };
}

/** Emits one file's procedure as a sealed block, which leaves its outcome in fresh slots. */
export function compileProcedure(scope: Scope): { refusalSlot: number; measures: PlanMeasure[] } {
  const { out, variant } = scope;
  out.allowance.spend('cells', scope.words.size + scope.inputs.size, variant.procedure.place);
  for (const [name, value] of variant.fixed) scope.inputs.set(name, encodeValue(out, value));
  drawSituation(scope);
  takeFromSheet(scope);
  scope.endings = {
    stop: { label: out.label(), assigned: null },
    refuse: { label: out.label(), assigned: null },
    refusalSlot: out.slot(),
  };
  const { stop, refuse, refusalSlot } = scope.endings;

  const [steps, measures] = out.capture(() => {
    noteAssumptions(scope, variant.name, variant);
    if (variant.battle) return compileBattle(scope, variant.battle);
    const body = out.steps(() => compileStatements(scope, variant.procedure.statements));
    out.emit({ kind: 'block', label: stop.label, sealed: false, body });
    scope.assigned = assignedOnBoth(scope.assigned, stop.assigned);
    out.set(refusalSlot, constant(0));
    scope.refusals.clear();
    return [...scope.file.measures.values()].map((measure) => compileMeasure(scope, measure));
  });
  const ifRefused = (): Step[] =>
    out.steps(() => {
      for (const { slot, type } of measures)
        out.set(slot, encodeValue(out, type === 'word' ? NOT_ALLOWED : 0));
    });
  // A measure's rule may refuse when the measures before it have been set.
  for (const refusal of scope.refusals.keys()) refusal.unshift(...ifRefused());
  const block: Step = {
    kind: 'block',
    label: refuse.label,
    sealed: scope.depth > 0,
    body: [...ifRefused(), ...steps],
  };
  settleReadings(scope, block);
  out.emit(block);
  return { refusalSlot, measures };
}

/** A mistake in a rule or table is reported even where this variant does not use it. */
function checkUnused(scope: Scope): void {
  scope.assigned = null;
  for (const table of scope.variant.tables.values()) {
    if (!('grid' in table.content)) continue;
    (isSheet(table as PresentTable) ? rowsOf : compileTable)(scope, table as PresentTable);
  }
  for (const rule of scope.variant.rules.values()) {
    try {
      if (!scope.used.has(`rules ${rule.name}`)) compileRule(scope, rule, rule.place);
    } catch (error) {
      if (!(error instanceof MissingTable)) throw error;
    }
  }
}

/** Checks a variant's names and types, and compiles it with every file that it calls. */
export function compileVariant(
  setting: Omit<ScopeSetting, 'out' | 'path'>,
  allowance: Allowance,
): Compiled {
  const { file, variant } = setting;
  const byStep = variant.combat ? [...writeCombat(file, variant).cautions.values()] : [];
  const cautions = byStep.flatMap((texts) => [...texts]);
  const out = new Emitter(allowance);
  try {
    const scope = new Scope({ ...setting, out, path: [] });
    const inputSlots = new Map<string, number>();
    for (const input of file.inputs.values()) {
      inputSlots.set(input.name, out.slot());
      scope.inputs.set(input.name, slotValue(inputSlots.get(input.name)!));
      if (input.kind === 'choice') for (const option of input.options.keys()) out.word(option);
    }
    // A word then has one number in every variant, whichever cell it first stands in.
    for (const word of scope.words) out.word(word);
    const [steps, outcome] = out.capture(() => compileProcedure(scope));
    const { slotCount, words, places, tables } = out;
    const used = new Set(scope.used);
    out.capture(() => checkUnused(scope));
    return {
      program: { steps, slotCount, words, places, tables, inputSlots, ...outcome },
      used,
      cautions,
    };
  } catch (error) {
    if (error instanceof MissingTable) return { missingTable: error.message, cautions };
    throw error;
  }
}
