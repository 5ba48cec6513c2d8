import type { RuleSource } from '../lib/rules/library.ts';

/** The files of tables/. The build writes this module, since no two bundlers import a folder alike. */
export const BUILT_IN_RULES: RuleSource[];
