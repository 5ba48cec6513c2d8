/** The combats of a log under one variant. Rows with the same inputs share one. */
import { bind } from '../rules/plan/bind.ts';
import type { Plan } from '../rules/plan/plan.ts';
import type { Situation } from '../rules/rule-file.ts';
import { chancesKey, RollTree, type Roll } from './roll-tree.ts';
import type { LogVariant } from './rules.ts';
import { combatOdds, type CombatOdds } from './combat-odds.ts';
import {
  columnLookups,
  columnsPicked,
  comesToColumn,
  withColumn,
  type LoggedColumn,
} from './table-column.ts';

/** Past either of these, the trees are dropped, and grown again as they are needed. */
const MAX_KEPT = { combats: 2000, branches: 100_000 };

export interface LoggedCombat {
  plan: Plan;
  tree: RollTree;
}

export class LoggedCombats {
  readonly #variant: LogVariant;
  readonly #seed: string;
  readonly #columnLookups: Set<string>;
  readonly #rolls = new Map<string, Roll>();
  readonly #kept = new Map<string, LoggedCombat>();
  readonly #oddsByInputs = new Map<string, CombatOdds>();
  readonly #distinctOdds = new Map<string, CombatOdds>();
  #asked = 0;

  constructor(variant: LogVariant, seed: string) {
    [this.#variant, this.#seed] = [variant, seed];
    this.#columnLookups = columnLookups(variant.program);
  }

  combat(situation: Situation, logged?: LoggedColumn): LoggedCombat {
    if (this.#asked++ % 100 === 0 && this.#isFull()) this.#kept.clear();
    const key = keyOf(situation, logged);
    if (!this.#kept.has(key)) {
      const { program, fromZero } = this.#variant;
      const plan = bind(
        logged ? withColumn(program, this.#columnLookups, logged) : program,
        situation,
      );
      this.#kept.set(key, { plan, tree: new RollTree(plan, fromZero, this.#rolls) });
    }
    return this.#kept.get(key)!;
  }

  /** Gives one object for all the shots that come to the same, so that they can be counted together. */
  odds(situation: Situation, logged?: LoggedColumn): CombatOdds {
    const key = keyOf(situation, logged);
    if (!this.#oddsByInputs.has(key)) {
      const { plan, tree } = this.combat(situation, logged);
      const odds = combatOdds(plan, tree, this.#seed);
      const alike = JSON.stringify({ ...odds, chances: odds.chances.map(chancesKey) });
      if (!this.#distinctOdds.has(alike)) this.#distinctOdds.set(alike, odds);
      this.#oddsByInputs.set(key, this.#distinctOdds.get(alike)!);
    }
    return this.#oddsByInputs.get(key)!;
  }

  comesToColumn(situation: Situation, logged: LoggedColumn): boolean {
    return comesToColumn(this.combat(situation).plan, this.#columnLookups, logged);
  }

  columnsPicked(situation: Situation): string[] | undefined {
    return columnsPicked(this.combat(situation).plan, this.#columnLookups);
  }

  #isFull(): boolean {
    const branches = [...this.#kept.values()].reduce((sum, { tree }) => sum + tree.size, 0);
    return this.#kept.size > MAX_KEPT.combats || branches > MAX_KEPT.branches;
  }
}

function keyOf(situation: Situation, logged?: LoggedColumn): string {
  return JSON.stringify([...situation.values(), logged]);
}
