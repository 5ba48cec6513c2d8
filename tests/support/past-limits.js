/** Inputs past each limit, and inputs within them that are made to cost as much as they can. */
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { crc32, deflateRawSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { CLI, ROOT } from './command.js';
import { workbook } from './table-forms.js';

export const MAX_HEAP_MEGABYTES = 512;
const KILL_AFTER_MILLISECONDS = 60_000;
const REPORT_MEMORY = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS / 1024)));`;

const times = (count, make, between = '\n') =>
  Array.from({ length: count }, (_, index) => make(index)).join(between);
const rules = (procedure, more = '') =>
  `format: 1\ntitle: Test\nmeasures: { x: X }\nprocedure: |\n  ${procedure.replaceAll('\n', '\n  ')}\n${more}`;
const grid = (rows, columns, between = ',', indent = '') =>
  times(
    rows + 1,
    (row) => indent + times(columns + 1, (at) => (row && at ? 'x' : row + at || 'Roll'), between),
  );
const calling = (name) =>
  rules('a = next()\nx = a.x', `calls:\n  next: { rules: ${name}, variant: original }`);
const doubling = (levels) =>
  `rules:\n${times(levels, (n) => `  r${n}: r${n + 1} + r${n + 1}`)}\n  r${levels}: d2`;

const compare =
  (name, make, ...more) =>
  () => ({ files: { [name]: make() }, args: [CLI, 'compare', name, '--trials', '0', ...more] });
const ruleFile = (make) => compare('rules.yaml', make);
const tableFile = (make) => compare('table.txt', make, '--dice', 'd6');
const beside = (option, make) => () => ({
  files: { 'sheet.csv': make() },
  args: [CLI, 'compare', 'examples/opposed', option, 'sheet.csv'],
});
const log = (make) => () => ({
  files: { 'log.csv': make() },
  args: [CLI, 'log', 'tlnb/bombardment', 'log.csv', '--variant', 'house', '--trials', '0'],
});

/** A link has no command, so a script makes one from so many zeros and opens it. */
const link = (bytes) => () => ({
  files: {
    'open.mjs': `import { packLink, readLink } from '${pathToFileURL(join(ROOT, 'dist/src/lib/storing/share-link.js'))}';
      import { readFileSync, writeFileSync } from 'node:fs';
      if (process.argv[2]) writeFileSync('link.txt', packLink(new Uint8Array(${bytes})));
      else try { readLink(readFileSync('link.txt', 'utf8')); }
      catch (error) { console.error(error.message); process.exitCode = error.problem ? 2 : 1; }`,
  },
  before: ['open.mjs', 'make'],
  args: ['open.mjs'],
});

/** How far before a part's name its method stands, in each of a zip file's two headers. */
const METHOD_OFFSETS = [22, 36];

/**
 * Node packs large parts far more quickly than fflate does, so they are packed first, stored by
 * `zip` as they are, and then marked as packed. `claimed` is a false size for each.
 */
function withLargeParts(zip, parts, claimed) {
  const stored = Object.entries(parts).map(([path, content]) => [
    path,
    [deflateRawSync(content), { level: 0 }],
  ]);
  const bytes = Buffer.from(zip(Object.fromEntries(stored)));
  for (const [path, content] of Object.entries(parts)) {
    const checksum = crc32(content);
    for (const [header, name] of [bytes.indexOf(path), bytes.lastIndexOf(path)].entries()) {
      const method = name - METHOD_OFFSETS[header];
      bytes.writeUInt16LE(8, method);
      bytes.writeUInt32LE(checksum, method + 6);
      bytes.writeUInt32LE(claimed ?? content.length, method + 14);
    }
  }
  return bytes;
}

const withParts = (parts, claimed) =>
  withLargeParts((extra) => workbook({ S: [['Roll']] }, { extra }), parts, claimed);

const sheets = (count, xml) =>
  withLargeParts(zipSync, {
    'xl/workbook.xml': `<workbook>${'<sheet name="S" r:id="a"/>'.repeat(count)}</workbook>`,
    'xl/_rels/workbook.xml.rels': '<Relationship Id="a" Target="s.xml"/>',
    'xl/s.xml': xml,
  });

/** Each is what it is, how to run it, and what the message must name. */
export const PAST_LIMITS = [
  ['a rule file', ruleFile(() => rules('x = 1', `# ${'x'.repeat(10_000_000)}`)), '10 MB'],
  ['a table file', tableFile(() => 'a'.repeat(10_000_001)), '10 MB'],
  [
    'a sheet of units',
    beside(
      '--units',
      () => `Unit,Kind,Against foot,Against horse\n${times(101, (n) => `u${n},foot,1,1`)}`,
    ),
    'limit of 100',
  ],
  [
    'a list of situations',
    beside('--situations', () => `attacker\n${times(10_001, () => 'pikes')}`),
    'limit of 10,000',
  ],
  ['a log file', log(() => 'a'.repeat(10_000_001)), '10 MB'],
  ['a workbook', tableFile(() => withParts({ 'xl/big.xml': new Uint8Array(50_000_001) })), '50 MB'],
  [
    'a workbook of 400 MB that lies about its size',
    tableFile(() => withParts({ 'xl/big.xml': new Uint8Array(4e8) }, 10)),
    '50 MB',
  ],
  [
    'a workbook of many small parts',
    tableFile(() => {
      const part = new Uint8Array(1_000_000);
      return withParts(
        Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`xl/${n}.xml`, part])),
      );
    }),
    '50 MB',
  ],
  ['one sheet listed many times', tableFile(() => sheets(50_000, '<a/>'.repeat(250_000))), '50 MB'],
  ['a link', link(1_000_001), '1 MB'],
  ['a link that unpacks to 300 MB', link(3e8), '1 MB'],
  ['a table', tableFile(() => grid(201, 100)), '20,000 cells'],
  ['a table of 4,000,000 cells', tableFile(() => grid(2000, 2000)), '20,000 cells'],
  ['a table of 900,000 rows', tableFile(() => grid(900_000, 1)), '20,000 cells'],
  [
    'a table in a rule file',
    ruleFile(() => rules('x = 1', `tables:\n  t: |\n${grid(2000, 2000, '|', '    ')}`)),
    '20,000 cells',
  ],
  [
    'a merged range',
    tableFile(() => workbook({ S: [['x']] }, { merges: ['A1:XFD1048576'] })),
    '20,000 cells',
  ],
  [
    'a spanning cell',
    tableFile(() => '<table><tr><td colspan=999999 rowspan=999999>x</table>'),
    '20,000 cells',
  ],
  ['a log', log(() => `strength,die,result\n${'4,6,1R\n'.repeat(100_001)}`), '100,000 rows'],
  [
    'a log of 1,400,000 rows',
    log(() => `strength,die,result\n${'4,6,1R\n'.repeat(1_400_000)}`),
    '100,000 rows',
  ],
  ['brackets in a formula', ruleFile(() => rules(`x = ${'('.repeat(90_000)}`)), '64 levels'],
  [
    '9 MB of brackets in a formula',
    ruleFile(() => rules(`x = ${'('.repeat(9e6)}`)),
    '100,000 words',
  ],
  [
    'blocks',
    ruleFile(() => rules(`${'if true { '.repeat(65)}x = 1${' }'.repeat(65)}`)),
    '64 levels',
  ],
  ['brackets in YAML', ruleFile(() => rules('x = 1', `about: ${'['.repeat(9e6)}`)), '64 levels'],
  ['lists in YAML', ruleFile(() => rules('x = 1', `about:\n${'- '.repeat(4e6)}a`)), '64 levels'],
  ['a long list in YAML', ruleFile(() => rules('x = 1', `about: [${'1,'.repeat(4e6)}]`)), 'limit'],
  ['a long procedure', ruleFile(() => rules('x = d2\n'.repeat(1e6))), '200,000 lines'],
  [
    'many names',
    ruleFile(() => rules(`${times(20_000, (n) => `a${n} = 1`)}\nx = 1`)),
    '1,000 names',
  ],
  ['rules that double', ruleFile(() => rules('x = r0', doubling(40))), '100,000 terms'],
  [
    'many variants of a long procedure',
    ruleFile(() =>
      rules('x = r0', `${doubling(13)}\nvariants:\n${times(1000, (n) => `  v${n}: V`)}`),
    ),
    '400,000 terms',
  ],
  [
    'aliases that double',
    ruleFile(() =>
      rules('x = 1', `a0: &a0 [1]\n${times(40, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)}`),
    ),
    'limit',
  ],
  [
    'aliases of a long text',
    ruleFile(() =>
      rules('x = 1', `rules:\n  a: &a "1${' '.repeat(9e6)}"\n${times(95, (n) => `  r${n}: *a`)}`),
    ),
    '10 MB',
  ],
  [
    'an alias inside itself',
    ruleFile(() => rules('x = 1', 'variants: &a { b: *a }')),
    'inside what it stands for',
  ],
  [
    'many aliases',
    ruleFile(() => rules('x = 1', `about: [&a 1${', *a'.repeat(50_000)}]`)),
    '1,000 aliases',
  ],
  [
    'many variants',
    ruleFile(() => rules('x = 1', `variants:\n${times(1001, (n) => `  v${n}: V`)}`)),
    '1,000 variants',
  ],
  [
    'many variants of a large table',
    ruleFile(() =>
      rules(
        'x = 1',
        `results: { x: X }\ntables:\n  t: |\n${grid(10_000, 2, '|', '    ')}\nvariants:\n${times(1000, (n) => `  v${n}: V`)}`,
      ),
    ),
    '5,000,000 cells',
  ],
  [
    'calls',
    () => ({
      files: Object.fromEntries(
        Array.from({ length: 67 }, (_, n) => [`f${n}.yaml`, calling(`f${n + 1}.yaml`)]),
      ),
      args: [CLI, 'compare', 'f0.yaml'],
    }),
    '64 levels',
  ],
  [
    'calls in a circle',
    () => ({
      files: { 'a.yaml': calling('b.yaml'), 'b.yaml': calling('a.yaml') },
      args: [CLI, 'compare', 'a.yaml'],
    }),
    'in a circle',
  ],
  [
    'calls that double, each with snapshots of its own',
    () => ({
      files: Object.fromEntries(
        Array.from({ length: 80 }, (_, n) => {
          const next = n - (n % 2) + 2;
          const call = (at) => `  c${at}: { rules: f${at}.yaml, variant: original }`;
          const more = `snapshots: { unused: none }\ncalls:\n${call(next)}\n${call(next + 1)}`;
          return [`f${n}.yaml`, rules('x = 1', n < 78 ? more : '')];
        }),
      ),
      args: [CLI, 'compare', 'f0.yaml'],
    }),
    'limit',
  ],
  [
    'trials',
    () => ({ args: [CLI, 'compare', 'tlnb/charge', '--trials', '10000000001'] }),
    '10,000,000,000',
  ],
];

/** Each must end in a result or a message. */
const refused = (stderr) => ({ status: 2, stderr });
const NO_TABLE = refused('No table was found');
const TOO_LARGE = { status: 0, stderr: 'too large to solve exactly' };
const ALWAYS_ONE = { status: 0, stdout: 'the mean of “X” is 1.00' };

/** Each has the status that it must end with, and words from its output. */
export const COSTLY = [
  ['stray brackets', NO_TABLE, tableFile(() => `<table><td>${'<'.repeat(9e6)}`)],
  [
    'HTML that never closes',
    refused('limit of 1024 levels'),
    tableFile(() => `<table><td>${'<div>'.repeat(1.9e6)}`),
  ],
  [
    'tables inside tables',
    refused('limit of 1024 levels'),
    tableFile(() => '<table><tr><td>'.repeat(600_000)),
  ],
  [
    'XML that never closes',
    refused('limit of 64 levels'),
    tableFile(() => sheets(1, '<a>'.repeat(16e6))),
  ],
  ['49 MB of empty cells', NO_TABLE, tableFile(() => sheets(1, '<c/>'.repeat(12e6)))],
  [
    '49 MB of shared text',
    NO_TABLE,
    tableFile(() => withParts({ 'xl/sharedStrings.xml': '<si/>'.repeat(9.8e6) })),
  ],
  [
    'a table among 9 MB of Markdown marks',
    { status: 0, stdout: '1/2' },
    tableFile(
      () =>
        `| d6 | A |\n|---|---|\n| 1-3 | a |\n| 4-6 | b |\n\n${`${'word*'.repeat(40_000)}\n`.repeat(45)}`,
    ),
  ],
  ['blank lines', refused('limit of 20,000 cells'), tableFile(() => '\n'.repeat(9.9e6))],
  ['quotation marks', NO_TABLE, tableFile(() => `${'"'.repeat(200_001)}\n`.repeat(45))],
  [
    'wide gaps',
    refused('has an overlap'),
    tableFile(() => `1${' '.repeat(200_000)}x\n`.repeat(45)),
  ],
  [
    'many small tables',
    refused('limit of 20,000 cells'),
    tableFile(() => 'Roll,A\n1-6,x\n\n'.repeat(60_000)),
  ],
  [
    'comments in YAML',
    refused('limit of 200,000 lines'),
    ruleFile(() => rules('x = 1', '#\n'.repeat(4.9e6))),
  ],
  [
    'blank lines in YAML',
    refused('limit of 200,000 lines'),
    ruleFile(() => rules('x = 1', '\n'.repeat(9.9e6))),
  ],
  [
    'blank lines in a procedure',
    refused('limit of 200,000 lines'),
    ruleFile(() => rules(`x = 1${'\n'.repeat(3e6)}`)),
  ],
  [
    'many inputs',
    refused('limit of 200,000 lines'),
    ruleFile(() => rules('x = 1', `inputs:\n${times(400_000, (n) => `  i${n}: {}`)}`)),
  ],
  [
    'many large tables',
    refused('limit of 5,000,000 cells'),
    ruleFile(() =>
      rules(
        'x = 1',
        `results: { x: X }\ntables:\n${times(200, (n) => `  t${n}: |\n${grid(200, 100, '|', '    ')}`)}`,
      ),
    ),
  ],

  [
    'many branches',
    ALWAYS_ONE,
    ruleFile(() =>
      rules(`${times(6000, (n) => `a${n % 999} = d2\nif a${n % 999} > 1 { x = 2 }`)}\nx = 1`),
    ),
  ],
  [
    'many assumptions',
    { status: 0, stderr: 'rest on an assumption' },
    ruleFile(() =>
      rules(
        `x = d6 + ${times(300, (n) => `i${n}`, ' + ')}`,
        `inputs:\n${times(1000, (n) => `  i${n}: { assumption: a }`)}`,
      ),
    ),
  ],
  [
    'long quoted text',
    ALWAYS_ONE,
    ruleFile(() => rules('x = 1', `about: "${'a '.repeat(4.9e6)}"`)),
  ],
  ['ruled lines', NO_TABLE, tableFile(() => `${'-'.repeat(200_000)}x\n`.repeat(45))],
  ['a pool of a million dice', TOO_LARGE, ruleFile(() => rules('x = 999999d1000000'))],
  ['a loop with no end', TOO_LARGE, ruleFile(() => rules('x = 0\nwhile true { x += 1 }'))],
];

/** Runs a case in `folder`, under the caps. */
export function runCapped(folder, make) {
  const { files = {}, before, args } = make();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  if (before) spawnSync(process.execPath, before, { cwd: folder });
  const start = performance.now();
  const { status, stdout, stderr, output } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${MAX_HEAP_MEGABYTES}`, '--import', REPORT_MEMORY, ...args],
    {
      cwd: folder,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      timeout: KILL_AFTER_MILLISECONDS,
      killSignal: 'SIGKILL',
      maxBuffer: Infinity,
    },
  );
  const milliseconds = performance.now() - start;
  return { status, stdout, stderr, peakMegabytes: Number(output[3]), milliseconds };
}
