/** The shape of a rule file as a JSON Schema, for editors. It comes from the schema that reads the files. */
import * as z from 'zod/mini';
import { FORMAT } from '../rule-file.ts';
import { ruleFile, shorthandKeys } from './schema.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

const inputOf = (schema: z.core.$ZodType): JsonSchema => {
  const written = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      const key = shorthandKeys.get(zodSchema);
      if (key === undefined) return;
      const section = inputOf((zodSchema as z.core.$ZodPipe)._zod.def.out);
      const empty = section.required?.length ? [] : [{ type: 'null' as const }];
      for (const name of Object.keys(jsonSchema)) delete jsonSchema[name];
      jsonSchema.anyOf = [section, section.properties![key] as JsonSchema, ...empty];
    },
  });
  delete written.$schema;
  return written;
};

/** Strict validators warn of a list of types, so each list is spelt out as a choice. */
function withoutTypeLists(schema: JsonSchema): JsonSchema {
  return JSON.parse(JSON.stringify(schema), (_, part: { type?: unknown } | null) => {
    if (!Array.isArray(part?.type)) return part;
    const { type: types, ...rest } = part;
    return { ...rest, anyOf: (types as string[]).map((type) => ({ type })) };
  }) as JsonSchema;
}

export function ruleFileJsonSchema(): JsonSchema {
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `Grapeshot rule file, format ${FORMAT}`,
    description:
      'The keys of a rule file, and the kinds of their values. Grapeshot itself checks the names, tables and formulas.',
    ...withoutTypeLists(inputOf(ruleFile)),
  };
}
