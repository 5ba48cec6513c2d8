/** Where a change goes from help to harm, along one input. */
import type { Situation, Value } from '../rules/rule-file.ts';
import { signOf, type Gap } from './gap.ts';

export interface Turn {
  input: string;
  /** The other inputs. */
  situation: Situation;
  lowers: Value[];
  raises: Value[];
}

/** `line` has a gap for each of the input's values, with the other inputs alike. */
export function turnAlong(input: string, situation: Situation, line: Gap[]): Turn | undefined {
  const going = (sign: number): Gap[] => line.filter((gap) => signOf(gap) === sign);
  const [down, up] = [going(-1), going(1)];
  if (down.length === 0 || up.length === 0) return undefined;
  const values = (gaps: Gap[]): Value[] => gaps.map((gap) => gap.situation.get(input)!);
  return {
    input,
    situation,
    lowers: values(down),
    raises: values(up),
  };
}
