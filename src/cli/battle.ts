import { contentOf } from '../lib/importing/file-content.ts';
import { readArmyList } from '../lib/logs/army-list.ts';
import { fail } from '../lib/problems/problem.ts';
import {
  DEFAULT_BREAK_POINT,
  readRemoval,
  type Battle,
  type Removal,
} from '../lib/rules/battle/battle.ts';
import { usualRemovals } from '../lib/rules/battle/removals.ts';
import { SIDES } from '../lib/rules/rule-file.ts';
import { pickableUnits } from '../lib/rules/unit-sheet.ts';
import { diskFinder, requireUserFile } from '../node/disk-finder.ts';
import { battleOf, checkEngagement } from '../lib/answers/battles.ts';
import { compare } from './compare.ts';
import type { Answer, Setting, StudyOptions } from './setting.ts';

export interface BattleOptions extends StudyOptions, Partial<Pick<Battle, 'pairing' | 'attacker'>> {
  red: string;
  blue: string;
  breakPoint?: number;
  removesAttacker: string[];
  removesDefender: string[];
}

export async function battle(setting: Setting, options: BattleOptions): Promise<Answer> {
  const { rules, study } = setting;
  const { breakPoint, pairing, attacker, removesAttacker, removesDefender } = options;
  checkEngagement(rules);
  const units = pickableUnits(rules.file);
  if (units.length === 0)
    fail(undefined, `${rules.file.title} has no sheet of units.`, 'Give it one with --units FILE.');
  if (options.situations !== undefined)
    fail(
      undefined,
      'A battle is fought in one situation, so it takes no --situations.',
      'Give that situation with --set.',
    );
  const given = (texts: string[]): Removal[] | undefined =>
    texts.length > 0 ? texts.map(readRemoval) : undefined;
  const removes = { attacker: given(removesAttacker), defender: given(removesDefender) };
  if (SIDES.every((side) => (removes[side] ?? usualRemovals(rules.file, side)).length === 0))
    fail(
      undefined,
      `Nothing says which results of ${rules.file.title} remove a unit.`,
      'Name them, as --removes-defender result=DE and --removes-attacker result=AE.',
    );
  const [red, blue] = [options.red, options.blue].map((path) => {
    const bytes = requireUserFile(path);
    const { army, notes } = readArmyList(units, path, contentOf(path, bytes));
    rules.notes.push(...notes.map((note) => `${path}: ${note}`));
    return army;
  });
  if (breakPoint === undefined)
    rules.notes.push(
      `No --break-point was given, so a side breaks when it has lost ${DEFAULT_BREAK_POINT} units.`,
    );
  const orders = { red: red!, blue: blue!, breakPoint, pairing, attacker, removes };
  return compare({ ...setting, ...battleOf(rules, study, orders, diskFinder()) }, options);
}
