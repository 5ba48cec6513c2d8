import { fail } from '../lib/problems/problem.ts';
import { quote } from '../lib/problems/phrases.ts';

/** Reads the values of a repeated NAME=VALUE option. */
export function readPairs(option: string, pairs: string[], example: string): [string, string][] {
  return pairs.map((pair) => {
    const [, name, value] =
      /^(.[^=]*)=(.*)$/s.exec(pair) ??
      fail(
        undefined,
        `${option} ${quote(pair)} has no value.`,
        `Write it as: ${option} ${example}.`,
      );
    return [name!.trim(), value!];
  });
}
