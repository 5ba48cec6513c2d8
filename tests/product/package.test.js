/** The package, installed outside the checkout as a stranger would install it. */
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ROOT, scratchFiles } from '../support/command.js';

const INSTALL_MILLISECONDS = 900_000;
const save = scratchFiles(afterAll);
const scratch = dirname(save('empty', ''));
const shell = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
const node = (args, cwd) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });

function tarball() {
  const name = shell(`npm pack --silent --pack-destination "${scratch}"`, ROOT).trim();
  return join(scratch, name);
}

/** Of the files as they stand, committed or not. */
function repository() {
  const folder = join(scratch, 'repository');
  const ignored = ['.git/', ...readFileSync(join(ROOT, '.gitignore'), 'utf8').split(/\r?\n/)];
  const filter = (path) => !ignored.includes(`${relative(ROOT, path)}/`);
  cpSync(ROOT, folder, { recursive: true, filter });
  shell('git init -q && git add -A', folder);
  shell('git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm test', folder);
  return `git+${pathToFileURL(folder)}`;
}

describe.each([
  ['a tarball', tarball],
  ['a git URL', repository],
])('installed from %s', (_, source) => {
  const folder = dirname(save(`${source.name}-user/package.json`, '{ "type": "module" }'));
  const installed = join(folder, 'node_modules/grapeshot');
  beforeAll(
    () => shell(`npm install --prefer-offline --no-audit --no-fund "${source()}"`, folder),
    INSTALL_MILLISECONDS,
  );

  test('grapeshot compare solves and simulates', () => {
    const json = shell(
      'npx --no grapeshot compare tlnb/charge --variant house --format json',
      folder,
    );
    const [overrun] = JSON.parse(json).variants[0].measures.result.values;
    expect(overrun).toMatchObject({ value: 'OR', fraction: '1/3' });
    expect(overrun.count / 100_000).toBeCloseTo(1 / 3, 1.5);
  });

  test('grapeshot serve gives the app, its scripts and the schema', async () => {
    const { bin } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    const server = spawn(process.execPath, [
      join(installed, bin.grapeshot),
      'serve',
      '--port',
      '0',
    ]);
    try {
      const [address] = /http:\S+/.exec(await once(server.stdout, 'data'));
      const home = await (await fetch(address)).text();
      const [script] = /_app\/immutable\/entry\/start[^"]+/.exec(home);
      for (const path of [script, 'charge/', 'rule-file.schema.json', 'third-party-licences.md'])
        expect([path, (await fetch(address + path)).status]).toEqual([path, 200]);
    } finally {
      server.kill();
    }
  });

  test("the manual's programs print what it says, and end by themselves", () => {
    const manual = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
    const examples = [...manual.matchAll(/```js\n([^]*?)```\s*```text\n([^]*?)```/g)];
    expect(examples).toHaveLength(manual.match(/```js\n/g).length);
    for (const [, program, stdout] of examples)
      expect(node(['--input-type=module', '--eval', program], folder)).toMatchObject({
        status: 0,
        stdout,
        stderr: '',
      });
  });

  test('its types check with no other package, and catch a mistake', () => {
    save(
      `${source.name}-user/program.ts`,
      `import { compare, loadRules, ProblemError, solve, type Comparison } from 'grapeshot';
      const rules = loadRules('tlnb/charge');
      const compared: Comparison = await compare(rules, { situation: { heavy: 3 } });
      const line: number | undefined = new ProblemError({ cause: compared.verdict }).problem.place?.line;
      const wrong: string = compared.variants.filter((one) => one.status === 'ok')[0].measures.result.values[0].exact;`,
    );
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    const { stdout } = node(
      [tsc, '--strict', '--noEmit', '--ignoreConfig', '--module', 'nodenext', 'program.ts'],
      folder,
    );
    expect(stdout.match(/^\S.*/gm)).toEqual([
      expect.stringMatching(/^program.ts\(5,.*'number \| null' is not assignable to type 'string'/),
    ]);
  });

  test('it holds the licence and the manual, and no source or tests', () => {
    expect(
      readdirSync(installed)
        .filter((name) => name !== 'node_modules')
        .sort(),
    ).toEqual('LICENSE NOTICE README.md build dist docs package.json tables'.split(' '));
  });
});
