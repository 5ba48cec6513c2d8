/** A battle that is fought with some opened rules, for the command line and the library. */
import { openBattle, type BattleOrders } from '../authoring/battles.ts';
import { prepareStudy, type Study } from '../figures/study.ts';
import { fail } from '../problems/problem.ts';
import { isBattle } from '../rules/battle/battle.ts';
import { findVariant, type RuleFinder } from '../rules/library.ts';
import { situationFrom } from '../rules/situation.ts';
import { draftOf, MADE_UP, type OpenedRules } from './opened-rules.ts';

export function checkEngagement({ file }: OpenedRules): void {
  if (isBattle(file))
    fail(
      undefined,
      `${file.title} is a battle already.`,
      `Compare it as it is, or name the rules that it is fought with: ${[...file.called.keys()][0]}.`,
    );
}

/** `study` is of one engagement, and gives the variants and the other inputs. */
export function battleOf(
  rules: OpenedRules,
  { situation, variantPlans }: Study,
  orders: BattleOrders,
  finder: RuleFinder,
): { rules: OpenedRules; study: Study } {
  const combat = { file: rules.file, draft: draftOf(rules, finder) };
  const { library, file } = openBattle(combat, situation, orders, finder, MADE_UP);
  const variants = variantPlans.map(({ variant }) => findVariant(file, variant.id));
  return {
    rules: { name: rules.name, library, file, notes: rules.notes },
    study: prepareStudy(library, file, situationFrom(file.inputs), variants),
  };
}
