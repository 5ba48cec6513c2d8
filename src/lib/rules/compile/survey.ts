/** What must be known of a whole variant before any of it is compiled. */
import { cellResult } from '../../grids/grid.ts';
import type { Playable } from '../combat/as-procedure.ts';
import { walk, type Face, type Formula, type Name, type Statement } from '../language/syntax.ts';
import { columnTypesOf, gridIn, type PresentTable } from '../rule-file.ts';
import { isSheet } from './typed-tables.ts';

/** The functions that look at the single dice of a roll. */
export const COUNTERS = ['count', 'sum', 'highest', 'lowest'];

export interface Survey {
  /** The names that the procedure sets. */
  targets: Name[];
  /** Those of them that a "for" sets. */
  loopNames: Set<string>;
  /** The names that stand inside one of the COUNTERS, or in a rule that does. */
  counted: Set<string>;
  /** The words that faces, cards and tables with typed columns declare. */
  words: Set<string>;
  /** The symbols of each face that has several. */
  symbols: Map<string, string[]>;
}

const surveys = new WeakMap<Playable, Survey>();

function targetsOf(node: Formula | Statement): (Name | undefined)[] {
  if (node.kind === 'assign') return node.target.kind === 'name' ? [node.target] : [];
  if (node.kind === 'roll') return node.targets;
  if (node.kind === 'for') return [node.item, node.counter];
  return node.kind === 'repeat' ? [node.counter] : [];
}

function facesOf(node: Formula | Statement): Face[] {
  if (node.kind === 'dice') return node.faces ?? [];
  return node.kind === 'cards' && typeof node.face === 'object' ? [node.face] : [];
}

function takeSurvey({ procedure, rules, tables, calls }: Playable): Survey {
  const survey: Survey = {
    targets: [],
    loopNames: new Set(),
    counted: new Set(),
    words: new Set(procedure.words),
    symbols: new Map(),
  };
  const { counted, words } = survey;
  const countings: Formula[] = [];
  walk([procedure.statements, [...rules.values()].map(({ formula }) => formula)], (node) => {
    for (const name of targetsOf(node)) {
      if (name) survey.targets.push(name);
      if (name && node.kind === 'for') survey.loopNames.add(name.text);
    }
    for (const { text, symbols } of facesOf(node)) {
      for (const word of [text, ...symbols]) words.add(word);
      if (symbols.length > 1) survey.symbols.set(text, symbols);
    }
    if (node.kind === 'call' && COUNTERS.includes(node.callee.text) && !calls.has(node.callee.text))
      countings.push(node);
    return node;
  });
  walk(countings, (node) => {
    if (node.kind !== 'name') return node;
    return counted.size < counted.add(node.text).size ? [rules.get(node.text)?.formula] : [];
  });

  for (const table of tables.values()) {
    const grid = gridIn(table);
    const types = grid && columnTypesOf(table, grid);
    if (!types) continue;
    for (const label of [...grid.columns, ...(isSheet(table as PresentTable) ? grid.rows : [])])
      words.add(label);
    for (const row of grid.cells)
      row.forEach((cell, column) => types[column] === 'word' && words.add(cellResult(cell)));
  }
  return survey;
}

export function surveyOf(variant: Playable): Survey {
  return surveys.get(variant) ?? surveys.set(variant, takeSurvey(variant)).get(variant)!;
}
