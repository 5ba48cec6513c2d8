import { plainName } from '../../rules/combat/counters.ts';
import { quantitiesOf } from '../../rules/combat/quantities.ts';
import { isName } from '../../rules/language/syntax.ts';
import { SIDES, type RuleFile } from '../../rules/rule-file.ts';
import { freshId } from '../yaml-edit.ts';

/** What a step that is added later may give. */
const RESERVED = SIDES.flatMap((side) =>
  ['losses', 'retreat', 'retreats', 'eliminated', 'beaten', 'left', 'cost', 'at_start', 'unit'].map(
    (name) => `${side}_${name}`,
  ),
);

/** A name for a new input, table or step, which nothing in any variant has. */
export function freshNameIn(file: RuleFile, label: string): string {
  const taken = [
    'allowed',
    ...RESERVED,
    ...file.inputs.keys(),
    ...file.measures.keys(),
    ...quantitiesOf(file).keys(),
    ...[...file.variants.values()].flatMap(({ tables, rules, combat }) => [
      ...tables.keys(),
      ...rules.keys(),
      ...Object.keys(combat?.steps ?? {}),
    ]),
  ];
  const name = freshId(plainName(label), taken, '_');
  return isName(name) ? name : freshId(`my ${name}`, taken, '_');
}
