/** The YAML library takes time and memory for every token, so a long text is measured before it is read. */
import { Lexer, Parser } from 'yaml';
import { LIMITS } from '../../problems/limits.ts';
import { withCommas } from '../../problems/phrases.ts';

/** No text this short can cost much. */
const ALWAYS_SMALL = 20_000;

export const TOO_DEEP = `This is nested past the limit of ${LIMITS.nesting} levels.`;
export const SPLIT_IT = 'Split it into files that call one another.';

export interface Excess {
  offset: number;
  cause: string;
  fix?: string;
}

export function findExcess(text: string): Excess | undefined {
  if (text.length <= ALWAYS_SMALL) return undefined;
  if (new TextEncoder().encode(text).length > LIMITS.fileBytes) {
    const cause = `This file is past the limit of ${LIMITS.fileBytes / 1e6} MB.`;
    return { offset: 0, cause, fix: SPLIT_IT };
  }
  if (text.split('\n', LIMITS.yamlLines + 1).length > LIMITS.yamlLines) {
    const cause = `This file is past the limit of ${withCommas(LIMITS.yamlLines)} lines.`;
    return { offset: 0, cause, fix: SPLIT_IT };
  }
  const parser = new Parser();
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    const { offset, stack } = parser;
    if (stack.length > 2 * LIMITS.nesting) return { offset, cause: TOO_DEEP };
    if (++tokens > LIMITS.yamlTokens) {
      const cause = `This file is past the limit of ${withCommas(LIMITS.yamlTokens)} keys, values, signs and spaces.`;
      return { offset, cause, fix: `Move long lists into tables. ${SPLIT_IT}` };
    }
    Array.from(parser.next(token));
  }
  return undefined;
}
