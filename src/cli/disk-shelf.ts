import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, extname, isAbsolute, join, normalize, sep } from 'node:path';
import { inCatalogueOrder } from '../lib/analysis/catalogue.ts';
import { LIMITS } from '../lib/problems/limits.ts';
import { fail } from '../lib/problems/problem.ts';
import type { Shelf } from '../lib/rules/library.ts';
import { TABLES_FOLDER } from './locations.ts';

const RULE_EXTENSIONS = ['.yaml', '.yml', '.json'];

function builtInIds(): string[] {
  const ids = readdirSync(TABLES_FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.yaml'))
    .map((path) => path.slice(0, -'.yaml'.length).replaceAll(sep, '/'));
  const { first } = JSON.parse(readFileSync(join(TABLES_FOLDER, 'catalogue.json'), 'utf8')) as {
    first: string[];
  };
  return inCatalogueOrder(ids, first);
}

/** Windows tools often save UTF-16, with a byte-order mark. */
function decodeText(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder('utf-8').decode(bytes);
}

function readUserFile(path: string): string | undefined {
  const start = { file: path, line: 1, column: 1 };
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return undefined;
    if (!RULE_EXTENSIONS.includes(extname(path).toLowerCase())) {
      fail(
        undefined,
        `${path} is not a rule file.`,
        `A rule file's name ends in ${RULE_EXTENSIONS.join(', ')}.`,
      );
    }
    if (stats.size > LIMITS.fileBytes) {
      fail(
        start,
        `This file is past the limit of ${LIMITS.fileBytes / 1e6} MB.`,
        'Split it into files that call one another.',
      );
    }
    const text = decodeText(readFileSync(path));
    const lines = text.slice(0, Math.max(0, text.indexOf('\ufffd'))).split('\n');
    if (text.includes('\ufffd')) {
      fail(
        { file: path, line: lines.length, column: lines.at(-1)!.length + 1 },
        'This character is not in UTF-8.',
        'Save the file again, choosing UTF-8.',
      );
    }
    return text;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    return ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes(code)
      ? undefined
      : fail(undefined, `${path} cannot be read (${code}).`);
  }
}

/** The built-in rules, and rule files on disk. A call's path starts from the file that calls. */
export function diskShelf(): Shelf {
  const ids = builtInIds();
  return {
    ids,
    find(name, caller) {
      if (ids.includes(name)) {
        return {
          id: name,
          file: `${name}.yaml`,
          text: readFileSync(join(TABLES_FOLDER, `${name}.yaml`), 'utf8'),
        };
      }
      const path =
        caller === undefined || isAbsolute(name) ? normalize(name) : join(dirname(caller), name);
      const text = readUserFile(path);
      return text === undefined ? undefined : { id: path, file: path, text };
    },
  };
}
