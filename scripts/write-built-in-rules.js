/** Writes the module that src/api/built-in-rules.d.ts declares. */
import { writeFileSync } from 'node:fs';

const compiled = (/** @type {string} */ path) => new URL(`../dist/src/${path}`, import.meta.url);
/** @type {import('../src/node/built-in-finder.ts')} */
const { builtInFinder } = await import(compiled('node/built-in-finder.js').href);
const { ids, find } = builtInFinder();

writeFileSync(
  compiled('api/built-in-rules.js'),
  `export const BUILT_IN_RULES = ${JSON.stringify(ids.map((id) => find(id)))};\n`,
);
