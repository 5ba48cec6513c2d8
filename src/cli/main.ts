#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Command, CommanderError, Option } from 'commander';
import {
  DEFAULT_SEED,
  DEFAULT_TRIALS,
  readCount,
  readTrials,
} from '../lib/analysis/run-settings.ts';
import { COLUMN_KINDS } from '../lib/grids/labels.ts';
import { LAYOUTS } from '../lib/importing/layout.ts';
import { WorkerCrash } from '../lib/pool/pool.ts';
import { LIMITS } from '../lib/problems/limits.ts';
import { ProblemError } from '../lib/problems/problem.ts';
import { comparisonCsv, comparisonJson } from './compare-data.ts';
import { comparisonText } from './compare-text.ts';
import { compare, type CompareOptions } from './compare.ts';
import { list } from './list.ts';
import { PACKAGE_FOLDER } from './locations.ts';
import { serve } from './serve.ts';
import { printable, type Format } from './text-layout.ts';

const EXIT_BAD_INPUT = 2;
const EXIT_CRASH = 3;
const WRITERS = { table: comparisonText, json: comparisonJson, csv: comparisonCsv };

const formatOption = (): Option =>
  new Option('--format <format>', 'how to write the results')
    .choices(Object.keys(WRITERS))
    .default('table');
const repeatable = (flags: string, description: string): Option =>
  new Option(flags, `${description} (repeatable)`)
    .argParser((value, earlier: string[]) => [...earlier, value])
    .default([], 'none');

const { version } = JSON.parse(readFileSync(join(PACKAGE_FOLDER, 'package.json'), 'utf8')) as {
  version: string;
};
const program = new Command('grapeshot')
  .description('Compare original, errata and house-rule wargame tables.')
  .version(version)
  .exitOverride();

program
  .command('list')
  .description('list the built-in rules, or the inputs, variants and measures of one')
  .argument('[rules]', 'a built-in id or a rule file')
  .addOption(formatOption())
  .action((rules: string | undefined, { format }: { format: Format }) =>
    console.log(list(rules, format)),
  );

program
  .command('compare')
  .description('give the odds under each variant, exact and simulated')
  .argument('<rules...>', 'a built-in id, a rule file, or table files, each of which is a variant')
  .addOption(
    repeatable('--variant <id>', 'compare only these; the first with odds is the baseline').default(
      [],
      'all',
    ),
  )
  .addOption(repeatable('--set <name=value>', 'set an input'))
  .addOption(repeatable('--mix <part=variant>', 'add a variant made of these parts'))
  .addOption(
    repeatable(
      '--table <variant=file>',
      'give a variant its table; variant.table=file if it has several',
    ),
  )
  .addOption(
    repeatable(
      '--code <code=meaning>',
      "say which of the rules' results a table's code means; code=code keeps it",
    ),
  )
  .option('--dice <dice>', 'for table files: d6, 2d6, d10, d10-0, d20, d66, d100 and so on')
  .addOption(
    new Option('--layout <layout>', 'for table files: where the rolls are').choices(LAYOUTS),
  )
  .addOption(
    new Option('--columns <kind>', 'for table files: what the column labels are').choices(
      COLUMN_KINDS,
    ),
  )
  .option(
    '--trials <n>',
    'trials for each variant; 0 gives exact odds only',
    readTrials,
    DEFAULT_TRIALS,
  )
  .option('--seed <text>', 'the same seed gives the same counts', DEFAULT_SEED)
  .option(
    '--workers <n>',
    'threads to use',
    (text) => readCount(text, 'The number of workers', 1, LIMITS.workers),
    Math.min(8, availableParallelism()),
  )
  .addOption(formatOption())
  .action(async (rules: string[], options: CompareOptions & { format: Format }) => {
    const comparison = await compare(rules, options);
    console.log(WRITERS[options.format](comparison));
    for (const note of comparison.notes) console.error(printable(`Note: ${note}`));
  });

program
  .command('serve')
  .description('serve the app on 127.0.0.1')
  .option('--port <n>', 'the port; 0 picks any free one', (text) =>
    readCount(text, 'The port', 0, 65_535),
  )
  .action(async ({ port }: { port?: number }) =>
    console.log(`Grapeshot is at ${await serve(port)}`),
  );

// A reader such as `head` may close the pipe before everything is written.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  } else if (error instanceof ProblemError || error instanceof WorkerCrash) {
    console.error(printable(error.message));
    process.exitCode = error instanceof ProblemError ? EXIT_BAD_INPUT : EXIT_CRASH;
  } else {
    throw error;
  }
}
