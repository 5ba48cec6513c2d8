/** Plays one row under every variant, with the dice that it holds. */

import { isolated, quote } from '../problems/phrases.ts';
import { fail, ProblemError } from '../problems/problem.ts';
import { inputsWithRole, type Input, type Situation } from '../rules/rule-file.ts';
import { DICE_FIELDS, isRollField, matchedFields, MODIFIED, type Field } from './columns.ts';
import type { Rolled } from './follow-rolls.ts';
import { numberIn } from './input-values.ts';
import { firstRollOf, naturalRolls, stepsBetween, withModifier } from './modified-roll.ts';
import { readRowDice, type RowDice, type WrittenDice } from './row-dice.ts';
import { remembered, type CellOf, type RowInputs } from './row-inputs.ts';
import { diceNames, type LogRules } from './rules.ts';
import { rollNamesIn, ruleOn, type Ruling } from './ruling.ts';
import type { CombatOdds } from './combat-odds.ts';
import { LoggedCombats, type LoggedCombat } from './logged-combats.ts';
import { noteHabits, readWritten, type Habits, type Written } from './written-rolls.ts';

export interface PlayedRow {
  oddsByVariant: CombatOdds[];
  /** Under each variant, on the row's dice. */
  rulings: Ruling[];
  rolls: Rolled[];
  /** Its natural roll is a guess from the modified one. */
  isGuessed?: boolean;
  /** What the reader should know of how it was read. */
  cautions: string[];
}

const CAUTIONS = {
  short:
    'The rules call for a roll that is not logged, so any result that this roll could lead to agrees.',
  unused: 'A logged roll is not used, since the rules do not call for it there.',
  unchecked: 'A modifier that is written with a roll is not checked. The rules add their own.',
  reroll: 'A die that is rolled again is taken to be followed at once by its new roll.',
  column:
    'The rules do not come to the logged column from the strengths. The logged column is used, under every variant.',
  strength: 'A strength is not given as a number, so the logged column stands for it.',
};

export class RowPlayer {
  readonly #rules: LogRules;
  readonly #played: number;
  readonly #combats: LoggedCombats[];
  readonly #fields: Field[];
  readonly #hasStrengths: boolean;
  /** The input that takes a modifier which the row's other cells do not account for. */
  readonly #modifier?: Input & { kind: 'number' };
  readonly #habits: Habits = { highest: 0, highestModified: 0, highestListed: 0 };
  readonly #written: (text: string) => Written[];

  constructor(rules: LogRules, matches: Map<string, number>, played: number, seed: string) {
    [this.#rules, this.#played] = [rules, played];
    this.#combats = rules.variants.map((variant) => new LoggedCombats(variant, seed));
    this.#fields = matchedFields(rules, matches);
    this.#hasStrengths = this.#fields.some(({ input }) => input?.role === 'strength');
    this.#modifier = inputsWithRole(rules, 'modifier').find((input) => input.kind === 'number');
    const dice = diceNames(rules);
    this.#written = remembered((text) => readWritten(text, dice));
  }

  /** Every row is shown to it first, since how the others are written can settle what "5+1" means. */
  learnHabits(cell: CellOf): void {
    const { inOrder, named } = this.#diceIn(cell);
    for (const list of [inOrder, ...named.values()]) noteHabits(this.#habits, list);
  }

  play(inputs: RowInputs, cell: CellOf): PlayedRow {
    const cautions = inputs.lacksStrength ? [CAUTIONS.strength] : [];
    let situation = this.#byStrength(inputs, cautions);
    // Where the rules come to the logged column by themselves, another variant is free to come to its own.
    const isOwn =
      inputs.column &&
      (inputs.column.column === undefined || (this.#hasStrengths && !inputs.lacksStrength)) &&
      this.#combats[this.#played]!.comesToColumn(situation, inputs.column);
    const column = isOwn ? undefined : inputs.column;
    if (column?.column !== undefined && this.#hasStrengths && !inputs.lacksStrength)
      cautions.push(CAUTIONS.column);
    const combatIn = (variant: number, given: Situation): LoggedCombat =>
      this.#combats[variant]!.combat(given, column);

    // A shot that the variant played does not allow still tells of the dice.
    const rolling = [this.#played, ...this.#combats.keys()].filter((variant) => {
      const { tree } = combatIn(variant, situation);
      return tree.after(tree.root)?.rolls.size !== 0;
    });
    const written = this.#diceIn(cell);
    const modified = this.#modifiedIn(cell);
    const isBlank = [written.inOrder, ...written.named.values()].every(({ length }) => !length);
    if (isBlank && modified === undefined && rolling.length > 0 && this.#fields.some(isRollField))
      fail(undefined, 'The roll is blank.');

    let [reader = this.#played] = rolling;
    let dice: RowDice = { rolls: [] };
    let isGuessed = false;
    if (rolling.length > 0 && (!isBlank || modified !== undefined)) {
      if (isBlank) {
        const guess = this.#naturalRoll(combatIn(reader, situation), modified!, cell);
        written.inOrder = this.#written(String(guess.natural));
        isGuessed = guess.isGuessed;
      }
      const read = (variant: number): RowDice =>
        readRowDice(combatIn(variant, situation).tree, written, this.#habits);
      reader = rolling.find((variant) => read(variant).rolls.length > 0) ?? reader;
      const [first] = read(reader).rolls;
      if (first && (modified ?? first.modifier) !== undefined) {
        const combatWith = (given: Situation): LoggedCombat => combatIn(reader, given);
        situation = this.#modified(situation, combatWith, first, modified, cell, cautions);
      }
      dice = read(reader);
      if (dice.fault) throw new ProblemError(dice.fault);
    }
    if (dice.isShort && this.#fields.some(({ measure }) => measure)) cautions.push(CAUTIONS.short);
    if (dice.hasUnused) cautions.push(CAUTIONS.unused);
    if (dice.rolls.slice(1).some(({ modifier }) => modifier)) cautions.push(CAUTIONS.unchecked);
    if (dice.hasReroll) cautions.push(CAUTIONS.reroll);

    const { variants } = this.#rules;
    const oddsByVariant = this.#combats.map((combats) => combats.odds(situation, column));
    const rulings = variants.map((variant, at) =>
      ruleOn(
        combatIn(at, situation).tree,
        oddsByVariant[at]!,
        dice.rolls,
        rollNamesIn(variant, variants[reader]!),
      ),
    );
    return { oddsByVariant, rulings, rolls: dice.rolls, isGuessed, cautions };
  }

  /** A named column would override the strengths under every variant, so it is dropped where they lead to it. */
  #byStrength({ situation, lacksStrength }: RowInputs, cautions: string[]): Situation {
    const input = this.#fields.find((field) => field.input?.role === 'column')?.input;
    if (input?.kind !== 'choice' || !this.#hasStrengths || lacksStrength) return situation;
    const named = situation.get(input.name) as string;
    if (named === input.default || input.columns?.includes(input.default) !== false)
      return situation;
    const free = new Map(situation).set(input.name, input.default);
    const picked = this.#combats[this.#played]!.columnsPicked(free);
    if (picked && (picked.length === 0 || picked.includes(named))) return free;
    if (picked)
      cautions.push(
        `The strengths lead to the column ${isolated(picked[1]!)}, but the log says ${isolated(named)}. The logged column is used, under every variant.`,
      );
    return situation;
  }

  #diceIn(cell: CellOf): WrittenDice {
    const named = this.#fields.flatMap(({ id, roll }) =>
      roll === undefined ? [] : [[roll, this.#written(cell(id))] as const],
    );
    const ids = this.#fields.filter(({ id, input }) => !input && DICE_FIELDS.includes(id));
    return { named: new Map(named), inOrder: ids.flatMap(({ id }) => this.#written(cell(id))) };
  }

  #modifiedIn(cell: CellOf): number | undefined {
    const text = this.#fields.some(({ id, input }) => id === MODIFIED && !input) && cell(MODIFIED);
    if (!text || /^[-–—]$/.test(text)) return undefined;
    if (Number.isInteger(numberIn(text))) return numberIn(text);
    return fail(undefined, `The modified roll ${quote(text)} is not a whole number.`);
  }

  /** Undefined where the rules have no such input, or the row gives it itself. */
  #freeModifier(cell: CellOf): (Input & { kind: 'number' }) | undefined {
    const field = this.#fields.find(({ input }) => input === this.#modifier && input);
    return field && cell(field.id) !== '' ? undefined : this.#modifier;
  }

  /** For a row that has only the modified roll. */
  #naturalRoll(
    combat: LoggedCombat,
    modified: number,
    cell: CellOf,
  ): { natural: number; isGuessed: boolean } {
    const first =
      firstRollOf(combat) ??
      fail(undefined, 'This roll is not read on a table, so write it before modifiers.');
    const naturals = naturalRolls(first, modified);
    const natural = naturals[0]!;
    const isReached = first.modified.get(natural) === modified;
    if (!isReached && !this.#freeModifier(cell))
      fail(undefined, `With the modifiers of this row, the dice cannot come to ${modified}.`);
    const hasColumn = this.#fields.some(({ input }) => input?.role === 'modifier');
    const isSure = isReached && naturals.length === 1 && (hasColumn || !this.#modifier);
    return { natural, isGuessed: !isSure };
  }

  /** The situation in which the rules modify the first roll as the log does, if there is one. */
  #modified(
    situation: Situation,
    combatWith: (situation: Situation) => LoggedCombat,
    { roll, value, modifier = 0 }: Rolled,
    modified: number | undefined,
    cell: CellOf,
    cautions: string[],
  ): Situation {
    const first = firstRollOf(combatWith(situation));
    const own = first?.modified.get(value);
    if (own === undefined) {
      cautions.push(CAUTIONS.unchecked);
      return situation;
    }
    const logged = modified ?? withModifier(roll, value as number, modifier);
    if (own === logged) return situation;
    const input = this.#freeModifier(cell);
    const gap = stepsBetween(roll, own, logged);
    // On some tables a low roll is the good one, and a modifier in favour is taken away.
    for (const change of input ? [gap, -gap] : []) {
      const setting = (situation.get(input!.name) as number) + change;
      const changed = new Map(situation).set(input!.name, setting);
      const isValid = setting >= input!.from && setting <= input!.to;
      if (!isValid || firstRollOf(combatWith(changed))?.modified.get(value) !== logged) continue;
      cautions.push(`What the log adds to the roll is taken as “${input!.label}”.`);
      return changed;
    }
    if (!first!.shareAnEnd(own, logged))
      cautions.push(
        `The log modifies a roll of ${value} to ${logged}, but the rules make it ${own}, and ${own} is used.`,
      );
    return situation;
  }
}
