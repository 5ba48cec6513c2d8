/** What a variant's steps can read, and what they give. */
import { holdsNumbers } from '../../grids/grid.ts';
import { gridIn, type Input, type Pieces, type RuleFile } from '../rule-file.ts';
import {
  areInOneLoop,
  kindOf,
  NOT_ROLLED,
  type Combat,
  type Quantity,
  type Setting,
} from './combat.ts';
import { STEP_KINDS } from './kinds.ts';

type Family = Pick<RuleFile, 'inputs' | 'variants' | 'results'>;

function inputQuantity(input: Input): Quantity {
  const { name, label } = input;
  if (input.kind !== 'choice') return { name, label, type: input.kind, kind: 'input' };
  const words = new Map([...input.options].map(([option, shown]) => [option, { label: shown }]));
  return { name, label, type: 'word', kind: 'input', words };
}

/** The same cells must be the same kind of thing in every variant: all numbers, or all words. */
function wordTablesOf({ variants }: Family): Set<string> {
  const tables = new Set([...variants.values()].flatMap(({ tables }) => [...tables.values()]));
  return new Set(
    [...tables]
      .filter((table) => table.holdsWords || (gridIn(table) && !holdsNumbers(gridIn(table)!)))
      .map(({ name }) => name),
  );
}

function gather(setting: Setting, { rules }: Pieces): Omit<Combat, 'words'> {
  const quantities = new Map<string, Quantity>();
  const clashes = new Map<string, string>();
  for (const input of setting.inputs.values()) quantities.set(input.name, inputQuantity(input));
  for (const { name, label } of rules.values())
    quantities.set(name, { name, label, type: 'number', kind: 'rule' });
  for (const [id, step] of Object.entries(setting.steps)) {
    for (const given of kindOf(setting, id).gives?.(id, step as never, setting) ?? []) {
      const old = quantities.get(given.name);
      const isShared =
        old?.kind === given.kind && given.kind !== 'result' && old.type === given.type;
      if (old && !isShared) clashes.set(id, given.name);
      const words =
        given.words && step.when?.length
          ? new Map(given.words).set(NOT_ROLLED, { label: 'Not rolled' })
          : given.words;
      const isRepeated =
        given.kind === 'result' && step.step !== 'repeat' && areInOneLoop(setting, id, id);
      if (!old || (isShared && given.isReported))
        quantities.set(given.name, {
          ...given,
          words,
          isRepeated,
          mayBePassedOver: given.kind === 'result' && !!step.when?.length,
          step: old?.step ?? id,
        });
    }
  }
  return { ...setting, quantities, clashes };
}

const families = new WeakMap<
  Family['variants'],
  { wordTables: Set<string>; words: Set<string>; combats: WeakMap<Pieces, Combat> }
>();

/** `pieces` must have a combat. They need not be one of the file's own variants. */
export function combatOf(file: Family, pieces: Pieces): Combat {
  if (!families.has(file.variants)) {
    families.set(file.variants, {
      wordTables: wordTablesOf(file),
      // A condition may name a result that the file declares, and that only an owner's table has.
      words: new Set([NOT_ROLLED, ...file.results.keys()]),
      combats: new WeakMap(),
    });
    for (const variant of file.variants.values()) if (variant.combat) combatOf(file, variant);
  }
  const { wordTables, words, combats } = families.get(file.variants)!;
  if (!combats.has(pieces)) {
    const setting = {
      steps: pieces.combat!.steps,
      kinds: STEP_KINDS,
      tables: pieces.tables,
      inputs: file.inputs,
      wordTables,
    };
    const combat = { ...gather(setting, pieces), words };
    for (const quantity of combat.quantities.values())
      for (const word of quantity.words?.keys() ?? []) words.add(word);
    combats.set(pieces, combat);
  }
  return combats.get(pieces)!;
}

/** What the steps of any variant give, with the words of all. The first variant's label stands. */
export function quantitiesOf(file: Family): Map<string, Quantity> {
  const all = new Map<string, Quantity>();
  for (const variant of file.variants.values())
    for (const quantity of variant.combat ? combatOf(file, variant).quantities.values() : []) {
      const old = all.get(quantity.name) ?? quantity;
      const words = old.words && new Map([...old.words, ...(quantity.words ?? []), ...old.words]);
      all.set(quantity.name, { ...old, words, isReported: old.isReported || quantity.isReported });
    }
  return all;
}
