/** Makes a rule file of a battle: an input for each kind of unit, and a variant for each of the engagement's. */
import { LIMITS } from '../../problems/limits.ts';
import { capitalised, quote, withCommas } from '../../problems/phrases.ts';
import { fail } from '../../problems/problem.ts';
import { plainName } from '../combat/counters.ts';
import type { Side } from '../combat/result-codes.ts';
import { failUnknown, unitLabel } from '../file/names.ts';
import { readSettings } from '../file/read-inputs.ts';
import { amendRuleFile, checkKeys, type ParsedFile } from '../file/read-rule-file.ts';
import { readSituations } from '../file/read-situations.ts';
import { checkMeasureName, readTargets } from '../file/read-targets.ts';
import {
  SIDES,
  type Input,
  type Measure,
  type Pieces,
  type ResultWording,
  type RuleFile,
  type Variant,
} from '../rule-file.ts';
import { USES_LIST } from '../situation-list.ts';
import { checkOpen, describeValue, situationFrom } from '../situation.ts';
import { firstSheetOf, pickableUnits } from '../unit-sheet.ts';
import {
  ARMIES,
  ATTACKERS,
  BREAK_POINT,
  DEFAULT_BREAK_POINT,
  ENGAGEMENT,
  PAIRINGS,
  readRemoval,
  type Army,
  type Battle,
  type Removal,
} from './battle.ts';
import { describeRemovals, measuresForBattle, usualRemovals } from './removals.ts';

const KEYS = [
  'format',
  'title',
  'game',
  'about',
  'source',
  'battle',
  'situations',
  'targets',
  'variants',
  'amends',
  'snapshots',
];
const MIN_RANGE = 12;

function readCount({ yaml }: ParsedFile, path: string[], text: string, least: number): number {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= LIMITS.unitsOfAKind
    ? Number(text)
    : fail(
        yaml.place(['battle', ...path]),
        `${quote(path.at(-1)!)} cannot be ${quote(text)}.`,
        `Write a whole number from ${least} to the limit of ${withCommas(LIMITS.unitsOfAKind)}.`,
      );
}

function readArmy(base: RuleFile, parsed: ParsedFile, army: Army): [string, number][] {
  const { yaml, written } = parsed;
  const names = pickableUnits(base);
  const units = yaml.entries(['battle', army], written.battle![army]);
  if (units.length === 0)
    fail(
      yaml.keyPlace(['battle']),
      `${capitalised(army)} has no units.`,
      `List some, as in: ${army}: { ${names[0]}: 4 }.`,
    );
  return units.map(([unit, count]) =>
    names.includes(unit)
      ? [unit, readCount(parsed, [army, unit], count, 0)]
      : failUnknown(yaml.keyPlace(['battle', army, unit]), 'unit', unit, names),
  );
}

function readRemovals(base: RuleFile, { yaml, written }: ParsedFile, side: Side): Removal[] {
  const key = `removes_${side}` as const;
  const removals = written.battle![key]?.map(readRemoval) ?? usualRemovals(base, side);
  removals.forEach(({ measure }, at) =>
    checkMeasureName(measuresForBattle(base), measure, yaml.place(['battle', key, at])),
  );
  return removals;
}

function measuresOf({ place }: Battle): Map<string, Measure> {
  const common = { place, isQuantity: true, isResult: false, results: new Map() };
  const winners: (readonly [string, ResultWording])[] = [
    ...ARMIES.map((army) => [army, { label: capitalised(army), says: `${army} wins` }] as const),
    ['drawn', { label: 'Drawn', says: 'the battle is drawn' }] as const,
  ];
  const measures: Measure[] = [
    { ...common, name: 'winner', label: 'Winner', results: new Map(winners) },
    ...ARMIES.map((army) => ({
      ...common,
      name: `${army}_losses`,
      label: `Units that ${army} loses`,
    })),
  ];
  return new Map(measures.map((measure) => [measure.name, measure]));
}

function describeBattle(
  base: RuleFile,
  { pairing, attacker, removes, situation, pickers }: Battle,
): string {
  const settings = [...base.inputs.values()].flatMap((input) =>
    situation.get(input.name) === input.default || Object.values(pickers).includes(input.name)
      ? []
      : `${input.label}: ${describeValue(input, situation.get(input.name)!)}`,
  );
  return [
    `${PAIRINGS[pairing]}, ${ATTACKERS[attacker]}, and they fight once${settings.length > 0 ? ` (${settings.join(', ')})` : ''}.`,
    ...SIDES.map((side) =>
      removes[side].length > 0
        ? `The ${side} is removed when ${describeRemovals(base, removes[side])}.`
        : `The ${side} is never removed.`,
    ),
    'That goes on until a side has lost as many units as the break point, or all of them.',
    `It is drawn if both break at once, or once ${pairing === 'random' ? 'no pair that is left can' : 'the first two cannot'} remove either unit.`,
  ].join(' ');
}

export function readBattle(base: RuleFile, parsed: ParsedFile): RuleFile {
  const { id, text, yaml, written } = parsed;
  const { rules, pairing = 'random', attacker = 'either', ...given } = written.battle!;
  const place = yaml.keyPlace(['battle']);
  checkKeys(parsed, KEYS, 'A battle', 'Put it in the rules that the battle is fought with.');
  const { pickers } =
    firstSheetOf(base) ??
    fail(
      yaml.place(['battle', 'rules']),
      `${base.title} has no sheet of units.`,
      'A battle needs one.',
    );
  const removes = {
    attacker: readRemovals(base, parsed, 'attacker'),
    defender: readRemovals(base, parsed, 'defender'),
  };
  if (removes.attacker.length + removes.defender.length === 0)
    fail(
      place,
      `Nothing says which results of ${base.title} remove a unit.`,
      'Name them for the attacker, the defender or both.',
    );
  const settings = readSettings(yaml, ['battle', 'situation'], base.inputs, given.situation);
  for (const name of settings.keys()) checkOpen(base.inputs.get(name)!);
  settings.delete(USES_LIST);

  const lists = ARMIES.map((army) => readArmy(base, parsed, army));
  const breakPoint = readCount(
    parsed,
    [BREAK_POINT],
    given.break_point ?? String(DEFAULT_BREAK_POINT),
    1,
  );
  const to = Math.max(MIN_RANGE, breakPoint, ...lists.flat().map(([, count]) => 2 * count));
  const count = { kind: 'number', rulebook: false, to, step: 1, fractions: false } as const;
  const inputs = new Map<string, Input>();
  const [red, blue] = ARMIES.map((army, at) =>
    lists[at]!.map(([unit, size]) => {
      let name = `${army}_${plainName(unit)}`;
      while (inputs.has(name) || name === `${army}_losses`) name += '_';
      inputs.set(name, {
        ...count,
        name,
        label: unitLabel(unit),
        group: capitalised(army),
        from: 0,
        default: size,
      });
      return { unit, input: name };
    }),
  );
  inputs.set(BREAK_POINT, {
    ...count,
    name: BREAK_POINT,
    label: 'Break point',
    group: 'Battle',
    help: 'A side breaks when it has lost this many units.',
    from: 1,
    default: breakPoint,
  });

  const situation = situationFrom(base.inputs, settings);
  const battle: Battle = {
    place,
    armies: { red: red!, blue: blue! },
    pickers,
    situation,
    pairing,
    attacker,
    removes,
  };
  const procedure = { place, text: '', says: describeBattle(base, battle), statements: [] };
  const fightingBy = (variant: string): Pieces => ({
    tables: new Map(),
    rules: new Map(),
    fixed: new Map(),
    marks: [],
    battle,
    procedure,
    calls: new Map([[ENGAGEMENT, { place, rules, variant }]]),
  });
  const variants = [...base.variants.values()].map(
    ({ id, name, kind, parent, badge, provenance }): Variant => ({
      ...fightingBy(id),
      id,
      name,
      kind,
      parent,
      badge,
      provenance,
    }),
  );
  const measures = measuresOf(battle);
  const { title, game = base.game, about, source = base.source } = written;
  const file: RuleFile = {
    id,
    text,
    title,
    game,
    about,
    source,
    caveat: ['A battle leaves out manoeuvre, and a unit is whole until it is removed.', base.caveat]
      .join(' ')
      .trim(),
    ...readSituations(yaml, written, inputs),
    opening: new Map(),
    headline: { measure: 'winner', value: 'red' },
    results: new Map(),
    measures,
    targets: readTargets(yaml, written, { inputs, measures }),
    variants: new Map(variants.map((variant) => [variant.id, variant])),
    parts: new Map(),
    pieces: fightingBy(variants[0]!.id),
    called: new Map(),
  };
  return amendRuleFile(file, yaml, [], written);
}
