/** Did we play it right? */
import type { Value } from '../rules/rule-file.ts';
import type { LoggedRoll } from './logged-rolls.ts';
import type { CellRef, RollOdds } from '../figures/odds-by-roll.ts';

/** The rows that have one roll and one wrong result. */
export interface Mismatch {
  rows: number[];
  roll?: number;
  logged: Value;
  /** What the rules could have given. */
  gives: Value[];
  /** Why they give nothing. */
  reason?: string;
  cell?: CellRef;
}

export interface Audit {
  /** For each variant, the rows that it explains. */
  agree: number[];
  /** Under the variant played. */
  mismatches: Mismatch[];
  /** By table, then cell: how often it was read. */
  exercised: Map<number, Map<number, number>>;
}

/** Without a roll to go by, any result that the shot can have will do. */
function ruling(
  { reason, endings, faces }: RollOdds,
  roll?: number,
): Pick<Mismatch, 'gives' | 'reason' | 'cell'> {
  if (roll === undefined || faces.size === 0)
    return { gives: [...new Set(endings.map(({ result }) => result))], reason };
  const face = faces.get(roll);
  return face
    ? { gives: face.results, reason: face.reason, cell: face.cell }
    : { gives: [], reason: `Its dice cannot give ${roll}.` };
}

export function audit(loggedRolls: LoggedRoll[], variants: number, played: number): Audit {
  const agree = new Array<number>(variants).fill(0);
  const mismatches = new Map<string, Mismatch>();
  const exercised: Audit['exercised'] = new Map();
  for (const { row, oddsByVariant, roll, result } of loggedRolls) {
    oddsByVariant.forEach((rollOdds, index) => {
      const { gives, reason, cell } = ruling(rollOdds, roll);
      const agrees = gives.includes(result);
      agree[index]! += Number(agrees);
      if (index !== played) return;
      if (cell) {
        const counts = exercised.get(cell[0]) ?? exercised.set(cell[0], new Map()).get(cell[0])!;
        counts.set(cell[1], (counts.get(cell[1]) ?? 0) + 1);
      }
      if (agrees) return;
      const key = `${cell} ${roll} ${reason} ${gives} ${result}`;
      if (!mismatches.has(key))
        mismatches.set(key, { rows: [], roll, logged: result, gives, reason, cell });
      mismatches.get(key)!.rows.push(row);
    });
  }
  return { agree, mismatches: [...mismatches.values()], exercised };
}
