import { error } from '@sveltejs/kit';
import { quote } from '$lib/problems/phrases.ts';
import { library } from '$lib/workspace/built-in.ts';
import type { EntryGenerator, PageLoad } from './$types';

export const entries: EntryGenerator = () => library.ids.map((id) => ({ id }));

export const load: PageLoad = ({ params }) => {
  const id = params.id.replace(/\/$/, '');
  if (!library.ids.includes(id)) error(404, `There are no rules called ${quote(id)}.`);
  return { file: library.open(id) };
};
