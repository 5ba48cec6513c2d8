/** Turns one roll on the user's table into a fight of several rolls. */
import { holdsNumbers, isPlainNumber, NO_EFFECT, resultsOf, type Grid } from '../grids/grid.ts';
import { writeGrid } from '../grids/write-grid.ts';
import { readNumber } from '../probability/exact-number.ts';
import { KEYWORDS } from '../rules/language/syntax.ts';
import { gridIn, type RuleFile } from '../rules/rule-file.ts';
import { checksOf, gridsOf } from './table-rules.ts';
import { edited, freshId, type YamlEdit } from './yaml-edit.ts';

export interface Fight {
  title: string;
  modifiers: { label: string; value: number }[];
  /** The steps that each result costs each side. */
  costs: Map<string, { attacker: number; defender: number }>;
  rolls: number;
  /** The steps that a side can lose before the fight ends. */
  breaksAt: number;
}

export const MAX_ROLLS = 100;
export const MAX_STEPS = 100;

const PROCEDURE = `attacker_steps = 0
defender_steps = 0
repeat rolls as round {
  roll die = dice
  result = cell
  attacker_steps += costs[result, "attacker"]
  defender_steps += costs[result, "defender"]
  break if attacker_broken or defender_broken
}
`;
const NAMES_USED =
  'rolls round die result outcome attacker defender attacker_steps defender_steps attacker_limit defender_limit attacker_broken defender_broken';

/** Every result of the tables, in the order in which it is shown. */
export function fightResults(file: RuleFile): string[] {
  const grids = [...gridsOf(file).values()];
  const codes = new Set(grids.flatMap(resultsOf));
  if (!grids.every(holdsNumbers))
    return [...new Set([...file.results.keys(), ...codes])].filter((code) => codes.has(code));
  return [...new Set([...codes].map((code) => (code === NO_EFFECT ? 0 : readNumber(code))))]
    .sort((a, b) => a - b)
    .map(String);
}

/** A first guess, for codes that spell their losses out: 1/2, A1, D2, or a plain number. */
export function guessCost(code: string): { attacker: number; defender: number } {
  const [, attacker = 0, defender = 0] =
    /^(\d+)\/(\d+)$/.exec(code) ?? /^(?:A(\d+))? ?(?:D?(\d+))?$/.exec(code) ?? [];
  return {
    attacker: Math.min(MAX_STEPS, Number(attacker)),
    defender: Math.min(MAX_STEPS, Number(defender)),
  };
}

export function fightText(
  file: RuleFile,
  { title, modifiers, costs, rolls, breaksAt }: Fight,
): string {
  return edited(file.text, (edit) => {
    edit.set(['title'], title);
    // They bound a single roll's result, which a fight does not report.
    edit.set(['targets'], undefined);
    const taken = [
      ...KEYWORDS,
      ...NAMES_USED.split(' '),
      ...file.inputs.keys(),
      ...[...file.variants.values()].flatMap(({ rules }) => [...rules.keys()]),
    ];
    const terms = modifiers.map(({ label, value }) => {
      const name = freshId(label, taken, '_');
      const rule = freshId(`${name} modifier`, [...taken, name], '_');
      taken.push(name, rule);
      edit.set(['inputs', name], {
        label: `${label} (${value > 0 ? '+' : ''}${value})`,
        group: 'Modifiers',
      });
      edit.set(['rules', rule], { label, show: 'modifier', formula: `${value} * ${name}` });
      return rule;
    });
    const base = file.pieces.rules.get('modifier')!.text;
    edit.set(['rules', 'modifier'], {
      label: 'Net modifier',
      show: 'modifier',
      formula: [/^\w+$/.test(base) ? base : `(${base})`, ...terms].join(' + '),
    });

    edit.set(['inputs', 'rolls'], {
      label: 'Most rolls',
      group: 'The fight',
      from: 1,
      to: MAX_ROLLS,
      default: rolls,
    });
    for (const [side, label] of [
      ['attacker', 'Attacker'],
      ['defender', 'Defender'],
    ] as const) {
      edit.set(['inputs', `${side}_limit`], {
        label: `${label} breaks at`,
        group: 'The fight',
        from: 1,
        to: MAX_STEPS,
        default: breaksAt,
      });
      edit.set(['rules', `${side}_broken`], {
        show: 'never',
        formula: `${side}_steps >= ${side}_limit`,
      });
    }
    edit.set(['rules', 'outcome'], {
      show: 'never',
      formula:
        'if attacker_broken and defender_broken then "both-break" else if attacker_broken then "attacker-breaks" else if defender_broken then "defender-breaks" else "undecided"',
    });
    const cells = [...costs.values()].map(({ attacker, defender }) => [
      String(attacker),
      String(defender),
    ]);
    edit.set(['tables', 'costs'], {
      role: 'costs',
      title: 'Steps that each result costs',
      grid: writeGrid({
        corner: 'Result',
        columns: ['attacker', 'defender'],
        rows: [...costs.keys()],
        cells,
      }),
    });
    edit.set(['procedure'], checksOf(file) + PROCEDURE);
    edit.set(['headline'], { measure: 'outcome', value: 'defender-breaks' });
    edit.set(['measures'], {
      outcome: {
        label: 'How it ends',
        results: {
          'defender-breaks': { says: 'the defender breaks' },
          'both-break': { says: 'both sides break' },
          undecided: { says: 'the fight is undecided' },
          'attacker-breaks': { says: 'the attacker breaks' },
        },
      },
      defender_steps: 'Steps the defender loses',
      attacker_steps: 'Steps the attacker loses',
      round: 'Rolls made',
    });
  });
}

/** A result that is new to a fight costs nothing, until the user says otherwise. */
export function addCostRows(edit: YamlEdit, file: RuleFile, grid: Grid): void {
  const table = [...file.pieces.tables.values()].find(({ holdsCosts }) => holdsCosts);
  const costs = gridIn(table);
  if (costs?.columns.length !== 2) return;
  const { rows, cells } = costs;
  const areNumbers = holdsNumbers(grid) && rows.every(isPlainNumber);
  const codes = resultsOf(grid).map((code) => (areNumbers && code === NO_EFFECT ? '0' : code));
  const added = [...new Set(codes)].filter((code) => !rows.includes(code));
  if (added.length === 0) return;
  edit.set(
    ['tables', table!.name, 'grid'],
    writeGrid({
      ...costs,
      rows: [...rows, ...added],
      cells: [...cells, ...added.map(() => ['0', '0'])],
    }),
    'grid',
  );
}
