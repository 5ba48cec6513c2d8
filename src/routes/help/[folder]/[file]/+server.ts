/** The manual's pictures and example files. */
import { readdirSync, readFileSync } from 'node:fs';
import { error } from '@sveltejs/kit';
import type { RequestHandler, RouteParams } from './$types';

export const prerender = true;

export const entries = (): RouteParams[] =>
  ['images', 'examples'].flatMap((folder) =>
    readdirSync(`docs/${folder}`).map((file) => ({ folder, file })),
  );

export const GET: RequestHandler = ({ params: { folder, file } }) =>
  entries().some((entry) => entry.folder === folder && entry.file === file)
    ? new Response(readFileSync(`docs/${folder}/${file}`))
    : error(404);
