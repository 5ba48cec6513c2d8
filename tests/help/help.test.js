import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contentsOf } from '../../src/lib/help/contents.ts';
import { renderPage } from '../../src/lib/help/render-page.ts';
import { passagesOf, searchOf } from '../../src/lib/help/search.ts';
import { markTerms, TERMS } from '../../src/lib/help/terms.ts';
import { TOPICS } from '../../src/lib/help/topics.ts';

const contents = contentsOf(readFileSync('README.md', 'utf8'));
const listed = contents.flatMap(({ pages }) => pages);
const passages = contents.flatMap(({ pages }, part) =>
  pages.flatMap(({ name }) =>
    passagesOf(renderPage(name, readFileSync(`docs/${name}.md`, 'utf8')), part > 0),
  ),
);
const paths = passages.map(({ path }) => path);

test("the help has every page of the manual but the contributors', under its own title", () => {
  const names = [...listed.map(({ name }) => name), 'architecture', 'performance', 'testing'];
  expect(names.map((name) => `${name}.md`).sort()).toEqual(
    readdirSync('docs').filter((name) => name.endsWith('.md')),
  );
  for (const { name, title } of listed)
    expect(passages.find(({ path }) => path === `${name}/`).page).toBe(title);
});

test('every screen and every term leads to a heading that exists', () => {
  const wanted = [...Object.values(TOPICS), ...Object.keys(TERMS).map((id) => `glossary/#${id}`)];
  expect(wanted.filter((path) => !paths.includes(path))).toEqual([]);
});

test('links, pictures and files are moved to where the app has them, and text stays text', () => {
  const { html, sections } = renderPage(
    'one',
    [
      '# One',
      '[a](two.md#b-c) [d](#e) [f](examples/g.csv) [h](https://nodejs.org/a.md) ![i](images/j.png)',
      '## What’s <b>next</b>?',
      '```\n<script>\n```',
    ].join('\n\n'),
  );
  expect([...html.matchAll(/(?:href|src)="(.*?)"( download)?/g)].map(([all]) => all)).toEqual([
    'href="../two/#b-c"',
    'href="#e"',
    'href="../examples/g.csv" download',
    'href="https://nodejs.org/a.md"',
    'src="../images/j.png"',
  ]);
  expect(html).not.toMatch(/<b>|<script>/);
  expect(sections.map(({ id, text }) => [id, text])).toEqual([
    ['', 'a d f h'],
    ['whats-bnextb', '<script>'],
  ]);
});

describe('search', () => {
  const search = searchOf(passages);

  test.each([
    ['What is a baseline?', 'glossary/#baseline'],
    ['basline', 'glossary/#baseline'],
    ['offl', 'comparing/#offline'],
    ['PDFs', 'importing/#from-a-pdf'],
    ['morale check', 'combat-builder/#which-step-to-use'],
    ['DRM', 'glossary/#modifier-and-shift'],
    ['backup', 'your-own-rules/#saving'],
  ])('%s', (query, path) => {
    expect(
      search(query)
        .slice(0, 3)
        .map((match) => match.path),
    ).toContain(path);
  });

  test('an excerpt marks the words that were asked for', () => {
    const text = `${'word '.repeat(12)}Two shifts, then a (shift).`;
    const [{ excerpt }] = searchOf([{ path: 'a/', page: 'A', heading: 'A', text }])('shift');
    expect(excerpt).toEqual([`… ${'word '.repeat(9)}Two `, 'shifts', ', then a (', 'shift', ').']);
  });

  test.each(['', '   ', '(((', '\\', 'the'])('%j finds nothing, and does not fail', (query) =>
    expect(search(query)).toEqual([]),
  );
});

test.each([
  [
    'That is +16.7 pts. The odds are exact, exactly.',
    ['pts:percentage-points', 'exact:exact-odds'],
  ],
  ['100,000 trials each · seed 1 · one trial', ['trials:trial', 'seed:seed']],
  ['Open marks have a 95% interval.', ['95% interval:interval']],
  ['A dash means nothing, and it is worth a look in the printed table.', []],
  ['A band for a chance or a mean.', ['mean:mean']],
  ['Cavalry étrial seedy', []],
])('the terms in %j', (text, terms) => {
  const pieces = markTerms(text);
  expect(pieces.map((piece) => piece.text).join('')).toBe(text);
  expect(pieces.flatMap((piece) => (piece.term ? `${piece.text}:${piece.term}` : []))).toEqual(
    terms,
  );
});
