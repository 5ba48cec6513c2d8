import { json } from '@sveltejs/kit';
import { passagesOf } from '$lib/help/search.ts';
import { readContents, readPage } from '../manual.server.ts';

export const prerender = true;

/** The first part of the contents is about the app, and the rest is reference. */
export function GET(): Response {
  return json(
    readContents().flatMap(({ pages }, part) =>
      pages.flatMap(({ name }) => passagesOf(readPage(name), part > 0)),
    ),
  );
}
