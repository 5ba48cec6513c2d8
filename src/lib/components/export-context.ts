import { createContext } from 'svelte';
import type { RuleFile } from '../rules/rule-file.ts';

/** Lets any chart on a page say, when it is saved, what it is of and what its reader must know. */
export const [getChartFacts, setChartFacts] =
  createContext<() => { file: Pick<RuleFile, 'title' | 'game'>; notes: string[] }>();
