/** What a rules page shows, and how that is kept in its address. Old addresses must keep working. */
import type { Figure } from '../figures/results.ts';
import { DEFAULT_SEED, DEFAULT_TRIALS, readTrials } from '../figures/run-settings.ts';
import { READINGS, type Reading } from '../figures/spread.ts';
import { figureFrom } from '../figures/figure.ts';
import { readAxis } from '../balance/sweep.ts';
import { attempt, describeProblem, fail } from '../problems/problem.ts';
import { offerValid, quote } from '../problems/phrases.ts';
import { isBattle } from '../rules/battle/battle.ts';
import { checkMeasureName } from '../rules/file/read-targets.ts';
import { findVariant, type Library } from '../rules/library.ts';
import { mixVariant } from '../rules/parts.ts';
import { hasCombat, type RuleFile, type Situation } from '../rules/rule-file.ts';
import { USES_LIST } from '../rules/situation-list.ts';
import { findInput, readValue, situationFrom, writeValue } from '../rules/situation.ts';

const TABS = [
  'compare',
  'steps',
  'sweep',
  'units',
  'tables',
  'check',
  'log',
  'text',
  'calculator',
] as const;
const WAYS = ['higher', 'lower'] as const;
export type Tab = (typeof TABS)[number];

/** Rules that are written as text have no steps, and a battle's units are those of its engagement. */
export function tabsOf(file: RuleFile): Tab[] {
  return TABS.filter(
    (tab) => (tab !== 'steps' || hasCombat(file)) && (tab !== 'units' || !isBattle(file)),
  );
}

export interface View {
  situation: Situation;
  tab: Tab;
  /** The ids of the file's variants that are shown. */
  variants: string[];
  /** By part. Empty where there is no mix. */
  mix: ReadonlyMap<string, string>;
  baseline?: string;
  /** The variant that is searched against the baseline. */
  rival?: string;
  selected?: Figure;
  /** The inputs that are swept, each as `INPUT` or `INPUT=FROM..TO`. */
  over: string[];
  /** The inputs that the search keeps as they are. Absent for the usual ones. */
  kept?: string[];
  /** The variants whose difference is explained, and that "Roll once" rolls. */
  explained?: string;
  rolled?: string;
  /** The variant whose steps are on show. */
  edited?: string;
  /** The variant that the calculator answers for. */
  calculated?: string;
  /** The variant whose units are ranked, and which way the attacker wants the figure. */
  ranked?: string;
  better?: (typeof WAYS)[number];
  /** The settings of a battle, as text: `red.UNIT`, `break_point` and so on. Its form checks them. */
  battle: ReadonlyMap<string, string>;
  /** The measure whose numbers are listed. */
  listed?: string;
  /** By numeric measure, where its chart is not of each value exactly. */
  readings: ReadonlyMap<string, Reading>;
  trials: number;
  seed: string;
}

/** The settings that name one variant, by their keys in the address. */
const VARIANT_KEYS = {
  baseline: 'baseline',
  'sweep.rival': 'rival',
  'compare.explain': 'explained',
  'compare.roll': 'rolled',
  'steps.variant': 'edited',
  'units.variant': 'ranked',
  'calculator.variant': 'calculated',
} as const;
const READING_KEY = 'compare.chance.';
const BATTLE_KEY = 'battle.';

/** An input with one of these names is written as `in.name`. */
const RESERVED = ['id', 'tab', 'variants', 'baseline', 'measure', 'outcome', 'trials', 'seed'];
const keyOf = (input: string): string => (RESERVED.includes(input) ? `in.${input}` : input);
/** Added to links by other sites. */
const TRACKING = /^(utm_\w+|fbclid|gclid)$/;

function defaultView(file: RuleFile, situation: Situation): View {
  return {
    situation,
    tab: 'compare',
    variants: [...file.variants.keys()],
    mix: new Map(),
    over: [],
    readings: new Map(),
    battle: new Map(),
    trials: DEFAULT_TRIALS,
    seed: DEFAULT_SEED,
  };
}

export function openingView(file: RuleFile): View {
  return defaultView(file, situationFrom(file.inputs, file.opening));
}

function oneOf<Word extends string>(
  words: readonly Word[],
  text: string,
  plural: string,
  cause: string,
): Word {
  return (
    words.find((word) => word === text) ?? fail(undefined, cause, offerValid(text, words, plural))
  );
}

/** Takes what it can from an address, and says what it could not. */
export function readView(
  library: Library,
  file: RuleFile,
  search: string,
): { view: View; problems: string[] } {
  const query = new URLSearchParams(search);
  const settings = [...query].filter(([key]) => !TRACKING.test(key));
  const namesInputs = settings.some(
    ([key]) =>
      !RESERVED.includes(key) && !/^(mix|sweep|compare|steps|units|battle|calculator)\./.test(key),
  );
  const situation = new Map(situationFrom(file.inputs, namesInputs ? [] : file.opening));
  const mix = new Map<string, string>();
  const readings = new Map<string, Reading>();
  const battle = new Map<string, string>();
  const view = { ...defaultView(file, situation), mix, readings, battle };

  function take(key: string, text: string): void {
    if (key === 'tab') {
      view.tab = oneOf(tabsOf(file), text, 'tabs', `There is no tab called ${quote(text)}.`);
    } else if (key === 'variants') {
      view.variants = [...new Set(text.split(','))].map((id) => findVariant(file, id).id);
    } else if (Object.hasOwn(VARIANT_KEYS, key)) {
      view[VARIANT_KEYS[key as keyof typeof VARIANT_KEYS]] =
        text === mixVariant(library, file, new Map()).id ? text : findVariant(file, text).id;
    } else if (key === 'measure') {
      view.selected = figureFrom(library, file, text, query.get('outcome') ?? undefined);
    } else if (key === 'compare.list') {
      checkMeasureName(file.measures, text);
      view.listed = text;
    } else if (key.startsWith(READING_KEY)) {
      const measure = key.slice(READING_KEY.length);
      checkMeasureName(file.measures, measure);
      readings.set(
        measure,
        oneOf(READINGS, text, 'chances', `A chart cannot show ${quote(text)}.`),
      );
    } else if (key === 'sweep.keep') {
      view.kept = text
        .split(',')
        .filter(Boolean)
        .map((name) => findInput(file.inputs, name).name);
    } else if (key === 'units.better') {
      view.better = oneOf(WAYS, text, 'ways', `A figure cannot be better ${quote(text)}.`);
    } else if (key.startsWith(BATTLE_KEY)) {
      battle.set(key.slice(BATTLE_KEY.length), text);
    } else if (key === 'trials') {
      view.trials = readTrials(text);
    } else if (key === 'seed') {
      view.seed = text;
    } else if (key === 'sweep.over') {
      readAxis(file, text, situation, 1);
      view.over.push(text);
    } else if (key.startsWith('mix.')) {
      const part = key.slice('mix.'.length);
      mixVariant(library, file, new Map([[part, text]]));
      mix.set(part, text);
    } else if (key !== 'outcome' && key !== 'id') {
      const input = findInput(file.inputs, key.replace(/^in\./, ''));
      situation.set(input.name, readValue(input, text));
    }
  }

  const problems = settings.flatMap(([key, text]) => {
    const taken = attempt(() => take(key, text));
    return taken.ok ? [] : [describeProblem(taken.problem)];
  });
  return { view, problems: [...new Set(problems)] };
}

export function isOpening(file: RuleFile, situation: Situation): boolean {
  return [...openingView(file).situation].every(([name, value]) => situation.get(name) === value);
}

/** Inputs are written against their defaults. An address that names none is the opening one. */
export function writeView(file: RuleFile, view: View): string {
  const query = new URLSearchParams();
  const opening = isOpening(file, view.situation);
  for (const input of opening ? [] : file.inputs.values()) {
    const value = view.situation.get(input.name)!;
    if (value === input.default && !file.opening.has(input.name)) continue;
    query.set(keyOf(input.name), writeValue(value));
  }
  if (view.variants.join() !== [...file.variants.keys()].join())
    query.set('variants', view.variants.join());
  for (const [part, choice] of view.mix) query.set(`mix.${part}`, choice);
  for (const [key, setting] of Object.entries(VARIANT_KEYS))
    if (view[setting] !== undefined) query.set(key, view[setting]);
  if (view.selected) query.set('measure', view.selected.measure);
  if (view.selected?.value !== undefined) query.set('outcome', writeValue(view.selected.value));
  if (view.listed !== undefined) query.set('compare.list', view.listed);
  for (const [measure, reading] of view.readings)
    if (reading !== 'exactly') query.set(READING_KEY + measure, reading);
  if (view.better) query.set('units.better', view.better);
  for (const [key, text] of view.battle) query.set(BATTLE_KEY + key, text);
  if (view.kept) query.set('sweep.keep', view.kept.join());
  for (const axis of view.over) query.append('sweep.over', axis);
  if (view.trials !== DEFAULT_TRIALS) query.set('trials', String(view.trials));
  if (view.seed !== DEFAULT_SEED) query.set('seed', view.seed);
  if (view.tab !== 'compare') query.set('tab', view.tab);
  return query.size > 0 ? `?${query}` : '';
}

/** The address for after a list of situations is added or removed. Its switch is an input only while there is one. */
export function searchWithList(file: RuleFile, view: View, isOn: boolean): string {
  const inputs = new Map([...file.inputs].filter(([name]) => name !== USES_LIST));
  const query = new URLSearchParams(writeView({ ...file, inputs }, view));
  if (isOn) {
    // An address that names any input no longer starts from the opening ones.
    for (const name of file.opening.keys())
      query.set(keyOf(name), writeValue(view.situation.get(name)!));
    query.set(USES_LIST, 'true');
  }
  return query.size > 0 ? `?${query}` : '';
}
