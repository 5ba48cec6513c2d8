import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import svelteConfig from './svelte.config.js';

/** Lowest first. A folder may import from its own line and those before it. */
const LAYERS = [
  ['problems'],
  ['probability'],
  ['dice'],
  ['grids'],
  ['importing'],
  ['rules'],
  ['engine'],
  ['figures'],
  ['wording', 'help'],
  ['balance', 'logs'],
  ['authoring', 'report'],
  ['storing'],
  ['workers'],
  ['answers'],
  ['charts', 'workspace'],
  ['components'],
];
/** The folders beside src/lib, and what each must keep out of. */
const ENTRIES = {
  node: ['api', 'cli', 'routes', 'components'],
  api: ['cli', 'routes', 'components'],
  cli: ['api', 'routes', 'components', 'workspace'],
  routes: ['node', 'api', 'cli'],
};
const HIGHEST_PURE_LAYER = LAYERS.findIndex((folders) => folders.includes('storing'));

const notFrom = (folders) => ({
  regex: `(^|/)(${folders.join('|')})/`,
  message: 'Imports go one way: see docs/architecture.md.',
});

const entryRules = Object.entries(ENTRIES).map(([folder, others]) => ({
  files: [`src/${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns: [notFrom(others)] }] },
}));

const layerRules = LAYERS.map((folders, height) => {
  const above = [...LAYERS.slice(height + 1).flat(), ...Object.keys(ENTRIES)];
  const patterns = [notFrom(above)];
  const rules = { 'no-restricted-imports': ['error', { patterns }] };
  if (height <= HIGHEST_PURE_LAYER) {
    patterns.push({
      regex: '^(node:|svelte|@sveltejs|\\$|comlink)',
      message: 'This layer runs anywhere, on plain data.',
    });
    rules['no-restricted-globals'] = [
      'error',
      'window',
      'document',
      'navigator',
      'self',
      'process',
      'fetch',
      'performance',
    ];
    rules['no-restricted-properties'] = [
      'error',
      { object: 'Math', property: 'random', message: 'Pass dice in.' },
    ];
  }
  return { files: folders.map((folder) => `src/lib/${folder}/**`), rules };
});

export default ts.config(
  { ignores: ['build', 'dist', '.svelte-kit', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layerRules,
  entryRules,
  // A battle is drawn where no pair can hurt each other, which takes the solver to find out.
  { files: ['src/lib/rules/battle/harmless-pairs.ts'], rules: { 'no-restricted-imports': 'off' } },
);
