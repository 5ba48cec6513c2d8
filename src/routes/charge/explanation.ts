/** The arithmetic and the results of a charge, in a player's words. */
import { assumedRules, cautionsFor } from '$lib/wording/assumptions.ts';
import { prepareStudy } from '$lib/figures/study.ts';
import { describeWorking, fixedNotes } from '$lib/wording/working.ts';
import { QUICK_BUDGET } from '$lib/engine/budgets.ts';
import { solveUsage } from '$lib/engine/usage.ts';
import { writeNumber } from '$lib/probability/exact-number.ts';
import { attempt } from '$lib/problems/problem.ts';
import { capitalised, joinWords } from '$lib/problems/phrases.ts';
import { decode } from '$lib/rules/plan/plan.ts';
import { resultWording, type Situation, type Value } from '$lib/rules/rule-file.ts';
import { WEIGHTS } from './advice.ts';
import { OVERRUN, settled, type Charge, type Charger } from './charge-odds.ts';

/** The results that the built-in rules say the meaning of. Any other keeps its own label. */
const SHADES = new Map([
  [OVERRUN, 'best'],
  ['Sq', 'good'],
  ['B', 'bad'],
  ['Br', 'worse'],
  ['Ae', 'worst'],
]);

/** By measure and value. */
const PHRASES = new Map([
  ['target overrun', 'overrun'],
  ['target forms-square', 'they square'],
  ['target blown', 'they are blown'],
  ['chargers blown', 'you are blown'],
  ['chargers reduced', 'you are blown and lose a step'],
  ['chargers eliminated', 'you are eliminated'],
]);

export interface Outcome {
  code: string;
  text: string;
  chance: number;
}

export function shadeOf(result?: Value): string {
  return SHADES.get(String(result)) ?? 'plain';
}

export function outcomesOf(
  { file, oneRoll: { program } }: Charger,
  { endings }: Charge,
): Outcome[] {
  const order = [...file.results.keys()];
  const byCode = new Map<string, Outcome>();
  for (const { result, values, chance } of endings) {
    const code = String(result);
    const phrases = program.measures.flatMap(
      ({ name, type }, at) =>
        PHRASES.get(`${name} ${decode(program.words, type, values[at]!)}`) ?? [],
    );
    const text =
      (SHADES.has(code) && capitalised(phrases.join(', '))) ||
      resultWording(file, file.measures.get('result')!, result).label;
    byCode.set(code, { code, text, chance: settled(chance + (byCode.get(code)?.chance ?? 0)) });
  }
  return [...byCode.values()].sort((a, b) => order.indexOf(a.code) - order.indexOf(b.code));
}

export function explain(
  { library, file, variant }: Charger,
  situation: Situation,
  { column }: Charge,
): { arithmetic: string; assumed: string[] } {
  const study = prepareStudy(library, file, situation, [variant]);
  const plan = study.variantPlans[0]!.plan!;
  const notes = fixedNotes(plan);
  const [strength, defence] =
    notes.find(({ note }) => note.kind === 'odds')?.values.map(writeNumber) ?? [];
  const counters = WEIGHTS.flatMap((weight) => {
    const count = variant.fixed.get(weight) ?? situation.get(weight);
    return count ? [`${count} ${weight}`] : [];
  });
  const isOne = counters.length === 1 && counters[0]!.startsWith('1 ');
  const modifiers = notes.filter(({ note }) => note.kind === 'rule' && note.show === 'modifier');
  const net = variant.rules.get('modifier')?.label;
  const reasons = modifiers.filter(({ note }) => !('label' in note) || note.label !== net);
  const shown = new Set(
    (reasons.some(({ values }) => values[0]) ? reasons : modifiers).flatMap(
      ({ note, values }) => describeWorking(plan, note, values) ?? [],
    ),
  );
  const usage = attempt(() => solveUsage(plan, QUICK_BUDGET));
  const isOffTable =
    usage.ok &&
    usage.value?.events.some(
      ({ event }) => 'edge' in event && /^column-(above|below)$/.test(event.edge),
    );
  const sentences = [
    strength && `${joinWords(counters) || 'The chargers'} count${isOne ? 's' : ''} as ${strength}.`,
    strength &&
      column &&
      `Against ${defence}, that is ${isOffTable ? 'off the table, and reads as ' : ''}${column}.`,
    ...[...shown].map((text) => `${text} to the roll.`),
  ];
  const readings = [...file.inputs.values()].filter(
    ({ name, assumption, default: usual }) =>
      assumption && (situation.get(name) !== usual || (strength && !column)),
  );
  return {
    arithmetic: sentences.filter(Boolean).join(' '),
    assumed: [
      ...assumedRules(study, [usage.ok ? usage.value : undefined]).map(({ text }) => text),
      ...readings
        .filter((input) => readsInput(variant, input.name))
        .map(({ assumption }) => assumption!),
      ...cautionsFor(study),
    ],
  };
}

function readsInput({ rules }: Charger['variant'], name: string): boolean {
  return [...rules.values()].some(({ text }) => text.split(/\W+/).includes(name));
}
