/** One mechanic, read from a rule file, with every variant resolved into its full set of pieces. */
import { cellResult, isPlainNumber, NO_EFFECT, type Grid } from '../grids/grid.ts';
import type { Shape } from '../grids/lines.ts';
import type { GridPlaces } from '../grids/read-grid.ts';
import type { Place } from '../problems/problem.ts';
import type { Battle } from './battle/battle.ts';
import type { Steps } from './combat/combat.ts';
import type { Formula, Statement } from './language/syntax.ts';

export const FORMAT = 1;
export const BASES = ['printed', 'derived', 'assumed', 'own'] as const;
export const VARIANT_KINDS = ['original', 'errata', 'house-rule', 'optional', 'what-if'] as const;
export const RULE_DISPLAYS = ['value', 'modifier', 'factor', 'shift', 'never'] as const;

export const INPUT_ROLES = ['strength', 'column', 'shift', 'modifier', 'none'] as const;
export const SIDES = ['attacker', 'defender'] as const;

export type InputRole = (typeof INPUT_ROLES)[number];
export type Basis = (typeof BASES)[number];
export type VariantKind = (typeof VARIANT_KINDS)[number];
export type RuleDisplay = (typeof RULE_DISPLAYS)[number];
export type Value = number | boolean | string;
export type Situation = ReadonlyMap<string, Value>;

/** Where a table, rule or variant comes from. */
export interface Provenance {
  basis?: Basis;
  source?: string;
  note?: string;
}

/** One marked fact. With `when`, it bears only on the situations in which that holds. */
export interface Mark {
  basis: Basis;
  note: string;
  source?: string;
  when?: Formula;
}

export interface CellMark {
  basis: Basis;
  note: string;
  row: number;
  /** Absent where the mark covers the whole row. */
  column?: number;
}

export type Input = {
  name: string;
  label: string;
  group?: string;
  help?: string;
  /** What the sources leave open, where this input chooses a reading. */
  assumption?: string;
  /** The default is a placeholder for a number in the user's own rulebook. */
  rulebook: boolean;
  /** What it is to the table: a strength that picks a column, the column itself, a shift, or a modifier to the roll. */
  role?: InputRole;
  side?: (typeof SIDES)[number];
  /** It is not set in the situation, but by the unit that is picked for that side. */
  fromSheet?: { side: (typeof SIDES)[number]; column: string };
} & (
  | { kind: 'number'; from: number; to: number; step: number; fractions: boolean; default: number }
  | { kind: 'switch'; default: boolean }
  | {
      kind: 'choice';
      options: Map<string, string>;
      default: string;
      /** The options that are a table's column labels, where it has such. */
      columns?: string[];
      /** The table whose row labels are among its options. */
      rowsOf?: string;
    }
);

export interface ResultWording {
  label: string;
  /** A clause for the verdict, such as "the target is overrun". */
  says?: string;
  /** Other ways in which a playtest log may write it. */
  also?: string[];
}

/** A band, ends included, for the chance of a value or, with no value, for a mean. */
export interface Target {
  measure: string;
  value?: Value;
  from: number;
  to: number;
  /** Settings over the defaults. Without them, it applies to the situation at hand. */
  situation?: Situation;
  note?: string;
  source?: string;
  place?: Place;
}

export interface Measure {
  name: string;
  place: Place;
  label: string;
  says?: string;
  /** False where its numbers only name things, and so have no mean worth showing. */
  isQuantity: boolean;
  /** It is what the table gives, and what a log writes down. */
  isResult: boolean;
  /** What a sentence calls it, in place of its label in quotation marks. */
  called?: string;
  /** What it reports from a combat, where that has another name. */
  of?: string;
  /** It stands in until a new combat reports something. */
  isPlaceholder?: boolean;
  results: Map<string, ResultWording>;
}

export interface Table {
  name: string;
  place: Place;
  title: string;
  dice?: string;
  provenance: Provenance;
  marks: Mark[];
  cellMarks: CellMark[];
  /** The cells that a user changed in a table that has a source, by position, row by row. */
  ownCells: number[];
  /** Added to every roll on it. */
  modifier: number;
  /** Its cells are words even if they look like numbers. */
  holdsWords: boolean;
  /** What its columns hold, by their labels as parts of a record, where it declares them. */
  columnTypes?: Map<string, 'number' | 'word'>;
  /** It is not rolled on: it has a row for each result, with what that costs each side. */
  holdsCosts: boolean;
  /** It is not the game's own, and an owner is offered to put theirs in its place. */
  standsIn?: boolean;
  /** It goes with every verdict that rests on the table. */
  caution?: string;
  content: { grid: Grid; places: GridPlaces } | { missing: string };
}

export type PresentTable = Table & { content: { grid: Grid; places: GridPlaces } };

export interface Rule {
  name: string;
  place: Place;
  label: string;
  /** The rule in a sentence, which pages and reports show in place of its formula. */
  says?: string;
  text: string;
  formula: Formula;
  show: RuleDisplay;
  provenance: Provenance;
  marks: Mark[];
}

export interface Call {
  place: Place;
  rules: string;
  variant: string;
  /** The variant to use while `variant` lacks a table. */
  standIn?: string;
}

/** A roll of many dice has `dice` in place of its formula, and no total. */
export interface ToldRoll {
  label: string;
  dice?: string;
}

export interface Procedure {
  place: Place;
  text: string;
  /** What it does, in words. */
  says?: string;
  statements: Statement[];
  /** The words that the steps declare, where it was written from a combat. */
  words?: ReadonlySet<string>;
  /** By name, where it was written from a combat: what a trial's story calls its values and its rolls. */
  told?: { values: ReadonlyMap<string, { label: string }>; rolls: ReadonlyMap<string, ToldRoll> };
}

/** A row for each kind of unit. The others name its columns. */
export interface UnitSheet {
  grid: Grid;
  points?: string;
  count?: string;
}

export interface ListedSituation {
  /** By the list's inputs. Undefined leaves one as the situation at hand has it. */
  values: (Value | undefined)[];
  weight: number;
}

export interface SituationList {
  inputs: string[];
  rows: ListedSituation[];
}

/** Everything that a variant can change. */
export interface Pieces {
  tables: Map<string, Table>;
  rules: Map<string, Rule>;
  calls: Map<string, Call>;
  fixed: Map<string, Value>;
  marks: Mark[];
  sheet?: UnitSheet;
  /** With it, the procedure has no statements. */
  battle?: Battle;
  /** A variant has either a procedure or a combat. */
  procedure?: Procedure;
  combat?: { place: Place; steps: Steps };
}

export interface TableDifference extends Shape {
  cells: { row: string; column: string; to: string }[];
}

export interface Variant extends Pieces {
  id: string;
  name: string;
  kind: VariantKind;
  parent?: string;
  badge?: string;
  /** By table: how it differs from the parent's, where it is kept as edits. */
  differences?: Map<string, TableDifference>;
  provenance: Provenance;
}

export const PIECE_KINDS = ['tables', 'rules', 'calls'] as const;

/** Pieces that make sense only together, such as a table and the sign of its modifiers. */
export interface Part extends Record<(typeof PIECE_KINDS)[number], string[]> {
  id: string;
  label: string;
}

export interface RuleFile {
  id: string;
  text: string;
  title: string;
  game?: string;
  about?: string;
  source?: string;
  /** A caution that goes with every verdict. */
  caveat?: string;
  inputs: Map<string, Input>;
  /** The inputs that the page opens with, where they differ from the defaults. */
  opening: Situation;
  situations?: SituationList;
  headline: { measure: string; value?: Value; place?: Place };
  results: Map<string, ResultWording>;
  /** Whether the results run from best to worst. Where it is not said, the tables may show it. */
  ordered?: boolean;
  measures: Map<string, Measure>;
  targets: Target[];
  variants: Map<string, Variant>;
  parts: Map<string, Part>;
  /** What a variant starts from if it names no other. */
  pieces: Pieces;
  /** The files that its calls name. A library fills this in. */
  called: Map<string, RuleFile>;
  /** The name of the rules that it adds variants to. */
  extends?: string;
}

export function resultWording(file: RuleFile, measure: Measure, value: Value): ResultWording {
  const own = measure.results.get(String(value));
  if (own) return own;
  if (typeof value === 'boolean') return { label: value ? 'Yes' : 'No' };
  return (typeof value === 'string' && file.results.get(value)) || { label: String(value) };
}

/** Undefined for a table that is missing. */
export function gridIn(table?: Table): Grid | undefined {
  return table && 'grid' in table.content ? table.content.grid : undefined;
}

export function hasCombat({ variants }: Pick<RuleFile, 'variants'>): boolean {
  return [...variants.values()].some(({ combat }) => combat);
}

/** Whether a variant without odds lacks them for an unfinished step, and not for a missing table. */
export function isUnfinished({ combat, tables }: Pieces): boolean {
  return combat !== undefined && [...tables.values()].every(gridIn);
}

/** The column "Against foot" is the part `against_foot` of a row. */
export function partName(label: string): string {
  return label.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '_');
}

/** By position, for a table that declares its columns. One that it leaves out goes by its cells. */
export function columnTypesOf(
  { columnTypes }: Table,
  grid: Grid,
): ('number' | 'word')[] | undefined {
  const isNumber = (cell: string): boolean => cellResult(cell) === NO_EFFECT || isPlainNumber(cell);
  return (
    columnTypes &&
    grid.columns.map(
      (label, column) =>
        columnTypes.get(partName(label)) ??
        (grid.cells.every((row) => isNumber(row[column]!)) ? 'number' : 'word'),
    )
  );
}

/** Whether it claims to come from anywhere but the user. */
export function isSourced({ basis, source }: Provenance): boolean {
  return basis !== 'own' && (basis ?? source) !== undefined;
}

/** The mark of a sourced table once the user has changed more than its cells. */
export function madeOwn({ source }: Provenance): Provenance {
  return { basis: 'own', note: source && `Edited from the table in ${source}.` };
}

export function variantNames({ variants }: RuleFile): string[] {
  return [...variants.values()].map(({ name }) => name);
}

/** Those that a situation sets. */
export function openInputs({ inputs }: Pick<RuleFile, 'inputs'>): Input[] {
  return [...inputs.values()].filter(({ fromSheet }) => !fromSheet);
}

export function inputsWithRole({ inputs }: Pick<RuleFile, 'inputs'>, role: InputRole): Input[] {
  return [...inputs.values()].filter((input) => input.role === role);
}

export function resultMeasure({ measures }: Pick<RuleFile, 'measures'>): Measure | undefined {
  return [...measures.values()].find(({ isResult }) => isResult);
}
