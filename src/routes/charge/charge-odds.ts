/** One charge under one variant. Every number comes from the rule file, through the engine. */
import { percent } from '$lib/analysis/format.ts';
import { playerOf, shotFinder, type Player, type Shot } from '$lib/analysis/odds-by-roll.ts';
import type { Library } from '$lib/rules/library.ts';
import { mostLookups } from '$lib/rules/plan/traverse.ts';
import type { RuleFile, Situation, Variant } from '$lib/rules/rule-file.ts';

export const OVERRUN = 'OR';

const LARGEST_DENOMINATOR = 36;

export interface Charger {
  /** Tells the user's variants from one another and from the built-in ones. */
  key: string;
  name: string;
  library: Library;
  file: RuleFile;
  variant: Variant;
  /** Of the user's own rules. */
  workId?: string;
  player: Player;
  resolve(situation: Situation): Charge;
}

export interface Charge extends Shot {
  overrun: number;
  /** Absent where no cell is read, or cells of several columns. */
  column?: string;
}

/** Undefined for a variant that lacks its table, or that is no longer one roll on it. */
export function chargerOf(
  library: Library,
  file: RuleFile,
  variant: Variant,
  workId?: string,
): Charger | undefined {
  const player = playerOf(library, file, variant);
  if (!player || mostLookups(player.program.steps) !== 1) return undefined;
  const find = shotFinder(player, 'result');
  const { tables } = player.program;

  function resolve(situation: Situation): Charge {
    const shot = find(situation);
    const columns = new Set(
      [...shot.faces.values()].flatMap(({ cell }) => {
        const labels = cell && tables[cell[0]]!.columns.labels;
        return labels ? [labels[cell[1] % labels.length]!] : [];
      }),
    );
    const overrun = shot.endings.reduce(
      (sum, { result, chance }) => sum + (result === OVERRUN ? chance : 0),
      0,
    );
    return {
      ...shot,
      overrun: settled(overrun),
      column: columns.size === 1 ? [...columns][0] : undefined,
    };
  }

  const key = workId === undefined ? variant.id : `${workId}/${variant.id}`;
  return { key, name: variant.name, library, file, variant, workId, player, resolve };
}

/** Six sixths must come to certainty, whatever rounding did to their sum. */
export function settled(chance: number): number {
  return Number(chance.toPrecision(13));
}

/** "1 in 3", or a percentage where no small fraction is exact. */
export function inPlainWords(chance: number): string {
  if (chance === 0 || chance === 1) return chance === 0 ? 'no chance' : 'certain';
  for (let outOf = 2; outOf <= LARGEST_DENOMINATOR; outOf++) {
    const times = Math.round(chance * outOf);
    if (Math.abs(chance * outOf - times) < 1e-9) return `${times} in ${outOf}`;
  }
  return percent(chance);
}

export function glanceAt({ reason, overrun }: Charge): string {
  return reason === undefined ? inPlainWords(overrun) : 'not allowed';
}
