/** The package, installed outside the checkout as a stranger would install it. */
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findChromiumForTests } from '../../scripts/browsers.js';
import { BRIEF_RUN_FLAGS } from '../../scripts/v8-flags.js';
import { compareJson, ROOT, scratchFiles } from '../support/command.js';

const INSTALL_MILLISECONDS = 900_000;
const tool = (script) => [...BRIEF_RUN_FLAGS, join(ROOT, 'node_modules', script)];
const TSC = tool('typescript/bin/tsc');
/** The package's types are checked in full, and TypeScript's own are not. */
const TYPE_CHECK = ['--strict', '--noEmit', '--ignoreConfig', '--skipDefaultLibCheck'];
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

/** It follows the manual's example, and lets the test ask for more. */
const GAME_AID = `
  import * as library from 'grapeshot/browser';
  Object.assign(window, { library });
`;

const folderOf = (source) => join(scratch, `${source.name}-user`);
const installedFrom = (source) => join(folderOf(source), 'node_modules/grapeshot');

beforeAll(() => {
  for (const source of [tarball, repository]) {
    save(`${source.name}-user/package.json`, '{ "type": "module" }');
    shell(`npm install --prefer-offline --no-audit --no-fund "${source()}"`, folderOf(source));
  }
}, INSTALL_MILLISECONDS);

describe.each([
  ['a tarball', tarball],
  ['a git URL', repository],
])('installed from %s', (_, source) => {
  const [folder, installed] = [folderOf(source), installedFrom(source)];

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

  test('it holds the licence and the manual, and no source or tests', () => {
    expect(
      readdirSync(installed)
        .filter((name) => name !== 'node_modules')
        .sort(),
    ).toEqual('LICENSE NOTICE README.md build dist docs package.json tables'.split(' '));
  });
});

describe('the library', () => {
  const folder = folderOf(tarball);

  test('is the same from a git URL as from a tarball, byte for byte, so that these tests hold for both', () => {
    const [packed, cloned] = [tarball, repository].map((source) => {
      const at = (path) => join(installedFrom(source), path);
      const built = readdirSync(at('dist'), { recursive: true }).map((path) => `dist/${path}`);
      const files = ['package.json', ...built].filter((path) => statSync(at(path)).isFile());
      return new Map(files.map((path) => [path, readFileSync(at(path), 'utf8')]));
    });
    expect(packed.has('dist/src/api/browser.d.ts')).toBe(true);
    const paths = [...packed.keys(), ...cloned.keys()];
    expect(paths.filter((path) => packed.get(path) !== cloned.get(path))).toEqual([]);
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
      'tarball-user/program.ts',
      `import { compare, loadRules, ProblemError, solve, type Comparison } from 'grapeshot';
      const rules = loadRules('tlnb/charge');
      const compared: Comparison = await compare(rules, { situation: { heavy: 3 } });
      const line: number | undefined = new ProblemError({ cause: compared.verdict }).problem.place?.line;
      const wrong: string = compared.variants.filter((one) => one.status === 'ok')[0].measures.result.values[0].exact;`,
    );
    const { stdout } = node([...TSC, ...TYPE_CHECK, '--module', 'nodenext', 'program.ts'], folder);
    expect(stdout.match(/^\S.*/gm)).toEqual([
      expect.stringMatching(/^program.ts\(5,.*'number \| null' is not assignable to type 'string'/),
    ]);
  });

  test('a Vite project with no settings bundles it, with types, and it runs in a page', async () => {
    const manual = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
    const [, program, shown] = /```ts\n([^]*?)```[^>]*> (.*)/.exec(manual);
    save('tarball-user/aid.ts', program + GAME_AID);
    save('tarball-user/index.html', '<script type="module" src="aid.ts"></script>');
    const checks = [...TYPE_CHECK, '--module', 'preserve', 'aid.ts'];
    expect(node([...TSC, ...checks], folder)).toMatchObject({ status: 0, stdout: '' });
    const built = node([...tool('vite/bin/vite.js'), 'build'], folder);
    expect(built.status).toBe(0);
    expect(built.stderr).not.toMatch(/externalized/);

    const server = await preview({ root: folder, configFile: false, preview: { port: 0 } });
    const browser = await chromium.launch({
      executablePath: findChromiumForTests(),
    });
    try {
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      expect(await page.locator('body').textContent()).toBe(shown);
      await page.addScriptTag({
        content: `window.ask = async (own) => {
          const { compare, dice, loadRules, log, parseRules } = library;
          const played = { text: 'strength,die,result\\n4,6,R\\n4,1,Dr' };
          return {
            charge: await compare(loadRules('tlnb/charge'), { seed: 'Jena' }),
            own: await compare(parseRules(own), { trials: 0, situation: { one_round: true } }),
            dice: await dice('4d6kh3'),
            log: await log(loadRules('tlnb/bombardment'), played, { variant: 'original' }),
          };
        }`,
      });
      const risk = readFileSync(join(ROOT, 'docs/examples/risk.yaml'), 'utf8');
      const { charge, own, dice, log } = await page.evaluate((text) => window.ask(text), risk);
      expect(charge).toEqual(compareJson('tlnb/charge', '--seed', 'Jena'));
      expect(own.variants[0].measures.defender_losses.values[0].fraction).toBe('2275/7776');
      expect(dice.variants[0].measures.total.mean).toBeCloseTo(15869 / 1296, 12);
      expect(log).toMatchObject({ rows: 2, agree: 1 });
    } finally {
      await browser.close();
      await server.close();
    }
  });
});
