/** Reads the manual while the site is built. */
import { readFileSync } from 'node:fs';
import { contentsOf, type Part } from '$lib/help/contents.ts';
import { renderPage, type HelpPage } from '$lib/help/render-page.ts';

export const readContents = (): Part[] => contentsOf(readFileSync('README.md', 'utf8'));

export const pageNames = (): string[] =>
  readContents().flatMap(({ pages }) => pages.map(({ name }) => name));

export const readPage = (name: string): HelpPage =>
  renderPage(name, readFileSync(`docs/${name}.md`, 'utf8'));
