import { basename, extname } from 'node:path';
import { contentOf } from '../lib/importing/file-content.ts';
import { interpret, type Corrections, type TableReading } from '../lib/importing/interpret.ts';
import { describeTable, readTables } from '../lib/importing/read-tables.ts';
import { fail } from '../lib/problems/problem.ts';
import { counted } from '../lib/problems/phrases.ts';
import { readUserFile } from './disk-finder.ts';

export interface TableOptions extends Corrections {
  table: string[];
  code: string[];
}

export interface TableFile extends TableReading {
  /** The file's name without its extension, and the table's number if one was picked. */
  id: string;
  path: string;
}

/** `name` is a path, perhaps with `#2` after it to pick one of several tables. */
export function readTableFile(
  name: string,
  { dice, layout, columns }: Corrections,
): TableFile | undefined {
  const [, path = name, pick] = readUserFile(name) ? [] : (/^(.+)#(\d+)$/.exec(name) ?? []);
  const bytes = readUserFile(path);
  if (!bytes) return undefined;
  const tables = readTables(path, contentOf(path, bytes));
  const found =
    pick === undefined ? (tables.length === 1 ? tables[0] : undefined) : tables[Number(pick) - 1];
  if (!found) {
    const choices = tables
      .slice(0, 20)
      .map((table, index) => `${path}#${index + 1} for ${describeTable(table)}`);
    fail(
      undefined,
      `${path} holds ${counted(tables.length, 'table')}.`,
      `Write ${choices.join(', or ')}.`,
    );
  }
  const reading = interpret(found, { dice, layout, columns });
  const id = basename(path, extname(path)) + (pick === undefined ? '' : `#${pick}`);
  return { ...reading, id, path: name, notes: reading.notes.map((note) => `${name}: ${note}`) };
}
