import { json } from '@sveltejs/kit';
import { ruleFileJsonSchema } from '$lib/rules/file/json-schema.ts';

export const prerender = true;

export function GET(): Response {
  return json(ruleFileJsonSchema());
}
