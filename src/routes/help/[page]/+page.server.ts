import { error } from '@sveltejs/kit';
import { quote } from '$lib/problems/phrases.ts';
import { pageNames, readPage } from '../manual.server.ts';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = () => pageNames().map((page) => ({ page }));

export const load: PageServerLoad = ({ params: { page } }) => {
  if (!pageNames().includes(page)) error(404, `The help has no page called ${quote(page)}.`);
  const { title, html, sections } = readPage(page);
  const headings = sections
    .filter(({ level }) => level === 2)
    .map(({ id, heading }) => ({ id, heading }));
  return { title, html, headings };
};
