import { createContext } from 'svelte';
import type { Study } from '../analysis/study.ts';

/** Lets any card on a page say, in an export, what its numbers are for. */
export const [getStudy, setStudy] = createContext<() => Study>();
