import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { compareJson, grapeshot, ROOT } from '../support/command.js';
import { builtIn, fractionsOf, resultOf, studyOfText } from '../support/rules.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const pages = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const firstYaml = (text) => /```yaml\n([^]*?)```/.exec(text)[1];
const RISK = 'docs/examples/risk.yaml';

/** The text under a second-level heading, up to the next one. */
function section(page, heading) {
  const found = read(page)
    .split(/^## /m)
    .find((text) => text.startsWith(`${heading}\n`));
  if (!found) throw new Error(`${page} has no section called ${heading}.`);
  return found;
}

/** The anchors that GitHub gives a page's headings. It numbers those that repeat. */
function anchorsOf(text) {
  const prose = text.replace(/^ *```[^]*?^ *```/gm, '');
  const slugs = [...prose.matchAll(/^#{1,6} +(.*)$/gm)].map(([, heading]) =>
    heading
      .replace(/\]\([^)]*\)/g, '')
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(join(ROOT, target))) return false;
  return anchor === undefined || anchorsOf(read(target)).includes(anchor);
}

test('the Risk file is the one that the manual prints', () => {
  expect(firstYaml(section('docs/language.md', 'A worked example'))).toBe(read(RISK));
});

test('three Risk dice against two give the published losses', () => {
  const [{ measures }] = compareJson(
    RISK,
    '--variant',
    'standard',
    '--set',
    'one_round=true',
  ).variants;
  const in7776ths = measures.defender_losses.values.map(({ value, fraction }) => [
    value,
    new Fraction(fraction).mul(7776).toString(),
  ]);
  expect(in7776ths).toEqual([
    [0, '2275'],
    [1, '2611'],
    [2, '2890'],
  ]);
});

test('ten Risk armies beat ten with the published chance, solved and simulated', () => {
  const [{ measures }] = compareJson(RISK, '--trials', '1000000').variants;
  const { exact, count } = measures.conquered.values.find(({ value }) => value);
  expect(exact.toFixed(7)).toBe('0.5675929');
  expect(Math.abs(count - 567_593)).toBeLessThan(6 * Math.sqrt(1e6 * 0.5676 * 0.4324));
});

test('the volley example gives the odds that the manual says', () => {
  const study = studyOfText(firstYaml(read('docs/rule-files.md')));
  expect(
    ['original', 'bloody'].map((variant) => fractionsOf(resultOf(study, variant), 'result').rout),
  ).toEqual(['1/6', '1/2']);
});

test('the assault in steps gives the odds that the manual says', () => {
  const study = studyOfText(firstYaml(section('docs/rule-files.md', 'Combat steps')));
  const retreats = (variant) => fractionsOf(resultOf(study, variant), 'defender_retreats').true;
  expect(['original', 'errata'].map(retreats)).toEqual(['1/6', '1/3']);
});

test('the example that extends the assault changes only its own variant', () => {
  const text = firstYaml(section('docs/rule-files.md', 'Extending other rules'));
  const study = studyOfText(text, { guns: 0, turns: 1 });
  expect(
    ['house', 'bold'].map((variant) => fractionsOf(resultOf(study, variant), 'outcome').overrun),
  ).toEqual(['1/3', '1/2']);
});

test('a link leads somewhere only if its page has the heading that it names', () => {
  const leads = (link) => leadsSomewhere('docs/language.md', link);
  const good = ['rule-files.md', 'rule-files.md#combat-steps', '#look-ups'];
  const bad = ['nowhere.md', 'rule-files.md#look-ups', '#combat-steps', '#Look-ups'];
  expect([...good, ...bad].filter(leads)).toEqual(good);
  expect(anchorsOf('# What’s `d66_step`?\n```sh\n# comment\n```\n## [A](b.md), c\n## A c')).toEqual(
    ['whats-d66_step', 'a-c', 'a-c-1'],
  );
});

test('the command line gives the answer that the manual opens with', () => {
  const text = read('docs/command-line.md');
  const [, args] = /^npx grapeshot (.*)$/m.exec(text);
  const [, answer] = /```text\n([^]*?)```/.exec(text);
  expect(grapeshot(args.split(' ')).stdout).toContain(answer);
});

test.each(pages)('in %s, every command runs and every link leads somewhere', (page) => {
  const text = read(page);
  const commands = [...text.matchAll(/```sh\n([^]*?)```/g)].flatMap(([, block]) => [
    ...block.matchAll(/^(?:npx )?grapeshot (.*)$/gm),
  ]);
  const failed = commands.filter(([, args]) => grapeshot(args.split(' ')).status !== 0);
  const broken = [...text.matchAll(/\]\((?!https:)([^)]+)/g)].filter(
    ([, link]) => !leadsSomewhere(page, link),
  );
  expect([...failed, ...broken].map(([found]) => found)).toEqual([]);
});

test('the page on sources lists every built-in rule with its variants', () => {
  const text = read('docs/sources.md').replace(/ +/g, ' ');
  for (const id of builtIn.ids) {
    expect(text).toContain(
      `\`${id}\` | ${[...builtIn.open(id).variants.keys()].map((variant) => `\`${variant}\``).join(', ')} |`,
    );
  }
});

test('the sheet, the list and the battle in the manual give the odds that their rules say', () => {
  const [listed, ford] = [...read('docs/whole-game.md').matchAll(/```yaml\n([^]*?)```/g)].map(
    ([, text]) => text,
  );
  // Three fights at 3:1, or 2:1 when slower, and one at 1:1 that the forest makes 1:2.
  const study = studyOfText(listed, { over_situations: true });
  expect(
    ['original', 'slower'].map((variant) => fractionsOf(resultOf(study, variant), 'cleared').true),
  ).toEqual(['2/3', '13/24']);
  expect(resultOf(studyOfText(ford), 'errata').status).toBe('ok');
});
