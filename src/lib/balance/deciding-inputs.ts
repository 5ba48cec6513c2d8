import type { Program } from '../rules/plan/bind.ts';
import { type Expr } from '../rules/plan/plan.ts';
import { everyStep, expressionsOf, operands, slotsSetBy } from '../rules/plan/traverse.ts';

/** The inputs behind a value, or null where the dice have a part in it. */
type Sources = string[] | null;

/** For each test, column and die that inputs alone decide: those inputs. */
function decisionsIn({ steps, inputSlots }: Program): string[][] {
  const sources = new Map<number, Sources>([...inputSlots].map(([name, slot]) => [slot, [name]]));
  const decisions: string[][] = [];
  const decides = (inputs: Sources): unknown => inputs?.length && decisions.push(inputs);

  function sourcesOf(expr: Expr): Sources {
    if (expr.op === 'slot') return sources.get(expr.slot) ?? null;
    const parts = operands(expr).map(sourcesOf);
    if (expr.op === 'select') decides(parts[0]!);
    return parts.includes(null) ? null : [...new Set((parts as string[][]).flat())];
  }

  for (const step of everyStep(steps)) {
    const found = expressionsOf(step).map(sourcesOf);
    if (step.kind !== 'set') found.slice(step.kind === 'lookup' ? 1 : 0).forEach(decides);
    for (const slot of slotsSetBy(step)) sources.set(slot, step.kind === 'set' ? found[0]! : null);
  }
  return decisions;
}

/**
 * The input to settle next. One that decides something in only some of the programs comes first,
 * since most of its values leave them alike. Modifiers to a roll come last, since they merge least.
 */
export function decidingInput(programs: Program[]): string | undefined {
  const decisions = programs.map(decisionsIn);
  const keys = decisions.map((own) => new Set(own.map(String)));
  const all = decisions.flat();
  return (all.find((inputs) => !keys.every((own) => own.has(String(inputs)))) ?? all[0])?.[0];
}
