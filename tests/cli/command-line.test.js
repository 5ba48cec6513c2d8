import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import Papa from 'papaparse';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CLI, compareJson, spawnGrapeshot, scratchFiles, ROOT } from '../support/command.js';
import { builtIn, fileWith } from '../support/rules.js';

const saved = scratchFiles(afterAll);

describe('list', () => {
  test('names every built-in rule and its variants', () => {
    const { stdout, status } = spawnGrapeshot(['list']);
    expect(status).toBe(0);
    for (const id of builtIn.ids) expect(stdout).toContain(id);
    expect(stdout).toContain('original (needs a table), predecessor, house');
    expect(JSON.parse(spawnGrapeshot(['list', '--format', 'json']).stdout).rules).toHaveLength(29);
  });

  test("gives one rule's inputs", () => {
    expect(spawnGrapeshot(['list', 'tlnb/charge']).stdout).toMatch(
      /defence +8 +a whole number from 1 to 40/,
    );
  });
});

describe('compare', () => {
  test('writes the promised JSON', () => {
    const json = compareJson('tlnb/charge', '--set', 'heavy=2', '--set', 'defence=8');
    expect(json).toMatchObject({
      rules: 'tlnb/charge',
      situation: { heavy: 2, defence: 8, supported: true },
      seed: '1',
      trials: 100_000,
    });
    expect(json.variants[0]).toMatchObject({
      id: 'original',
      status: 'needs-table',
      reason: expect.any(String),
    });
    const { values } = json.variants.find(({ id }) => id === 'house').measures.result;
    expect(values[0]).toEqual({
      value: 'OR',
      exact: 1 / 3,
      fraction: '1/3',
      count: expect.any(Number),
      interval: [expect.closeTo(0.33, 1), expect.closeTo(0.336, 1)],
    });
    expect(values.reduce((sum, { count }) => sum + count, 0)).toBe(100_000);
  });

  test('with no trials gives exact odds and means only, for the variants asked for', () => {
    const { variants } = compareJson(
      'beyond-waterloo/charge',
      '--trials',
      '0',
      '--variant',
      'errata',
    );
    expect(variants).toHaveLength(1);
    expect(variants[0].measures.doubled.values[0]).toEqual({
      value: true,
      exact: 5 / 12,
      fraction: '5/12',
      count: null,
      interval: null,
    });
    expect(variants[0].measures.attacker_steps).toMatchObject({
      mean: 0.25,
      values: [{ value: 0 }, { value: 1 }],
    });
  });

  test('gives a reason, not odds, for what is not allowed', () => {
    const [, errata] = compareJson(
      'tlnb/bombardment',
      '--set',
      'terrain=town',
      '--set',
      'range=3',
    ).variants;
    expect(errata).toMatchObject({
      status: 'not-allowed',
      reason: 'Guns may not bombard a town at range 3.',
    });
    expect(errata.measures).toBeUndefined();
  });

  test('gives the same output with 1, 2 and 7 workers', () => {
    const [one, ...others] = ['1', '2', '7'].map((workers) =>
      compareJson('tlnb/leader-loss', '--seed', 'Eylau', '--trials', '54321', '--workers', workers),
    );
    expect(others).toEqual([one, one]);
  });

  test('writes results for people to standard output, and notes to standard error', () => {
    const { stdout, stderr } = spawnGrapeshot([
      'compare',
      'tlnb/assault',
      '--mix',
      'reaction=errata',
      '--mix',
      'charge=house',
    ]);
    expect(stdout).toMatch(/Holds +original +33\.18% +92891\/279936/);
    expect(stdout).toMatch(/^ +mix +\d/m);
    expect(stderr).toContain('--set suppressed_fire=false');
  });

  test("keeps a user's text as text in CSV", () => {
    const path = saved(
      'formula.yaml',
      fileWith(
        'x = if d2 == 1 then "=SUM(A1)" else "a,b"',
        'results: { "=SUM(A1)": One, "a,b": Two }',
      ),
    );
    const { data } = Papa.parse(
      spawnGrapeshot(['compare', path, '--format', 'csv', '--trials', '0']).stdout.trim(),
      { header: true },
    );
    expect(data.map(({ value, fraction }) => [value, fraction])).toEqual([
      ["'=SUM(A1)", '1/2'],
      ['a,b', '1/2'],
    ]);
  });

  test('finds a called file beside its caller, and reads UTF-16', () => {
    saved('game/parts/shot.yaml', Buffer.from(`\ufeff${fileWith('x = d2')}`, 'utf16le'));
    const path = saved(
      'game/main.yaml',
      fileWith(
        'a = shot()\nx = a.x * 10',
        'calls:\n  shot: { rules: parts/shot.yaml, variant: original }',
      ),
    );
    expect(compareJson(path).variants[0].measures.x.mean).toBe(15);
  });

  test('reads a rule file saved as Windows-1252', () => {
    const path = saved(
      'windows.yaml',
      Buffer.from(fileWith('x = "déroute"', 'results: { déroute: Rout }'), 'latin1'),
    );
    expect(compareJson(path).variants[0].measures.x.values[0].value).toBe('déroute');
  });

  test('falls back to simulation for a fight that is too large, and says so', () => {
    const path = saved(
      'large.yaml',
      fileWith('a = d1000\nb = d1000\nc = d1000\nx = a * b * c > d1000 * d1000 * d1000'),
    );
    const { notes, variants } = compareJson(path);
    expect(notes[0]).toContain('too large to solve exactly');
    expect(variants[0].measures.x.values[0]).toMatchObject({
      value: true,
      exact: null,
      fraction: null,
      interval: [expect.closeTo(0.5, 1), expect.closeTo(0.5, 1)],
    });
  });

  test('reports refused and unfinished trials, and says why it stopped', () => {
    const { notes, variants } = compareJson(
      saved('endless.yaml', fileWith('x = d4\nrefuse "No." if x == 4\nwhile x == 3 { y = 1 }')),
    );
    const [{ refused, unfinished, measures, trials }] = variants;
    expect([refused.fraction, unfinished.fraction, unfinished.count]).toEqual(['1/4', '1/4', 100]);
    expect(measures.x.values.reduce((sum, { count }) => sum + count, refused.count + 100)).toBe(
      trials,
    );
    expect(notes[0]).toContain('100 trials went past the limit of 1,000,000 steps');
  });
});

test.each([
  [
    ['compare', 'tlnb/chrage'],
    'Did you mean "tlnb/charge"? Valid built-in rules: tlnb/combat-phase',
  ],
  [
    ['compare', 'tlnb/charge', '--variant', 'errata'],
    'Valid variants: original, predecessor, house',
  ],
  [['compare', 'tlnb/charge', '--set', 'hevy=2'], 'Valid inputs: heavy, medium, light'],
  [['compare', 'tlnb/charge', '--set', 'heavy=31'], 'a whole number from 0 to 30'],
  [['compare', 'tlnb/charge', '--set', 'heavy=1.5'], 'a whole number from 0 to 30'],
  [['compare', 'tlnb/charge', '--set', 'supported=maybe'], 'true or false'],
  [['compare', 'tlnb/charge', '--set', 'obstacle=wall'], 'none, square, woods'],
  [['compare', 'tlnb/charge', '--set', 'heavy'], 'NAME=VALUE'],
  [['compare', 'tlnb/charge', '--trials', '10000000001'], 'limit of 10,000,000,000'],
  [['compare', 'tlnb/charge', '--workers', '0'], 'from 1'],
  [['compare', 'tlnb/charge', '--format', 'xml'], 'table, json, csv'],
  [
    ['compare', 'tlnb/assault', '--mix', 'charge=errata'],
    'Valid variants: original, predecessor, house',
  ],
  [
    ['compare', saved('typo.yaml', fileWith('x = d6 + bonsu', 'rules: { bonus: 1 }'))],
    'typo.yaml:5:12: Nothing is called "bonsu". Did you mean "bonus"?',
  ],
  [['compare', 'tables'], 'no rules, called'],
  [['compare'], 'rules'],
  [['serve', '--port', 'http'], 'from 0'],
])('%j exits 2 with one message', (args, message) => {
  const { status, stdout, stderr } = spawnGrapeshot(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});

describe('serve', () => {
  let server, address;
  beforeAll(async () => {
    server = spawn(process.execPath, [CLI, 'serve', '--port', '0']);
    [address] = /http:\S+/.exec(await once(server.stdout, 'data'));
  });
  afterAll(() => server.kill());

  test('serves a route on loopback, with or without its last slash', async () => {
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const response = await fetch(`${address}rules/tlnb/charge?heavy=3`);
    expect([response.status, response.url]).toEqual([200, `${address}rules/tlnb/charge/?heavy=3`]);
    expect(await response.text()).toContain('Cavalry charge');
  });

  test('lists the valid rules for an unknown id', async () => {
    const response = await fetch(`${address}rules/tlnb/nothing/`);
    expect(response.status).toBe(404);
    expect(await response.text()).toContain('href="/rules/tlnb/bombardment/"');
  });

  test('serves nothing outside the build, and survives a bad path', async () => {
    for (const path of ['..%2fpackage.json', '%2e%2e%2fpackage.json', '%', '%00'])
      expect((await fetch(address + path)).status).toBe(404);
    expect((await fetch(address)).status).toBe(200);
  });

  test('a path that climbs, sent as it is written, finds nothing either', async () => {
    const { hostname, port } = new URL(address);
    const paths = [
      '/../package.json',
      '/rules/../../package.json',
      '/..\\package.json',
      '/../dist/built-from',
      `/${ROOT}package.json`,
    ];
    for (const path of paths) {
      const [response] = await once(get({ hostname, port, path }), 'response');
      expect([path, response.resume().statusCode]).toEqual([path, 404]);
    }
  });

  test('says when its port is taken', () => {
    expect(spawnGrapeshot(['serve', '--port', new URL(address).port])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is in use'),
    });
  });
});
