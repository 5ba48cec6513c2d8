import { listRules } from '$lib/wording/catalogue.ts';
import { library } from '$lib/workspace/built-in.ts';
import type { PageServerLoad } from './$types';

/** Runs once, at build time, so the page need not compile every rule file to list it. */
export const load: PageServerLoad = () => ({ listed: listRules(library) });
