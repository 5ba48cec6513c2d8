import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Document,
  type Node,
  type Pair,
} from 'yaml';
import type { LocatedText } from '../../grids/read-grid.ts';
import { LIMITS } from '../../problems/limits.ts';
import { fail, type Place } from '../../problems/problem.ts';

export type Path = readonly (string | number)[];

const QUOTE_IT = 'Check the indentation. Text with ": " or " #" in it needs quotation marks.';
const YAML_FIXES = new Map([
  ['DUPLICATE_KEY', 'Remove one, or rename it.'],
  ['TAB_AS_INDENT', 'Indent with spaces.'],
  ['MULTIPLE_DOCS', 'Keep one mechanic to a file.'],
]);

function keyText({ key }: Pair): string {
  return String(isScalar(key) ? (key.value ?? '') : key);
}

/** A YAML document that can say where each of its values stands. */
export class YamlSource {
  readonly data: unknown;
  readonly #file: string;
  readonly #text: string;
  readonly #lines = new LineCounter();
  readonly #document: Document;
  readonly #pairsByKey = new Map<Node, Map<string, Pair>>();

  constructor(file: string, text: string) {
    this.#file = file;
    this.#text = text;
    if (new TextEncoder().encode(text).length > LIMITS.fileBytes) {
      fail(
        { file, line: 1, column: 1 },
        `This file is past the limit of ${LIMITS.fileBytes / 1e6} MB.`,
        'Split it into files that call one another.',
      );
    }
    this.#document = parseDocument(text, {
      lineCounter: this.#lines,
      prettyErrors: false,
      version: '1.2',
      logLevel: 'error',
      // The library's own check is quadratic, and takes 1 and "1" for different keys.
      uniqueKeys: false,
    });
    const [error] = this.#document.errors;
    if (error) {
      const cause =
        error.code === 'RESOURCE_EXHAUSTION'
          ? `This is nested past the limit of ${LIMITS.nesting} levels.`
          : `This is not valid YAML: ${error.message}.`;
      fail(this.#placeAt(error.pos[0]), cause, YAML_FIXES.get(error.code) ?? QUOTE_IT);
    }
    this.#index(this.#document.contents, 0);
    this.data = this.#expand();
  }

  /** Where the value at `path` starts, or the nearest enclosing key if it is absent. */
  place(path: Path): Place {
    const node = this.#nodeAt(path);
    const isWritten = node?.range && node.range[1] > node.range[0];
    return isWritten ? this.#placeOf(node) : this.keyPlace(path);
  }

  keyPlace(path: Path): Place {
    if (path.length === 0) return this.#placeAt(0);
    const parent = this.#nodeAt(path.slice(0, -1));
    const key = parent && this.#pairsByKey.get(parent)?.get(String(path.at(-1)))?.key;
    const node = isNode(key) ? key : this.#nodeAt(path);
    return node ? this.#placeOf(node) : this.keyPlace(path.slice(0, -1));
  }

  /** The entries of a section in the file's order, which an object loses for keys like "2". */
  entries<T>(path: Path, section: Record<string, T> = {}): [string, T][] {
    const node = this.#nodeAt(path);
    const keys = (node && this.#pairsByKey.get(node)?.keys()) ?? [];
    return [...keys]
      .filter((key) => Object.hasOwn(section, key))
      .map((key) => [key, section[key]!]);
  }

  /** Lines a scalar's text up with the file, whatever quoting or folding it was written with. */
  located(path: Path, text: string): LocatedText {
    const node = this.#nodeAt(path);
    const [start = 0, end = 0] = node?.range ?? [];
    const style = isScalar(node) ? node.type : undefined;
    let cursor = start;
    if (style?.startsWith('BLOCK')) cursor = this.#text.indexOf('\n', start) + 1;
    if (style?.startsWith('QUOTE')) cursor++;
    const offsets = new Uint32Array(text.length + 1);
    for (let index = 0; index < text.length; index++) {
      const character = text[index]!;
      if (character > ' ') while (cursor < end && this.#text[cursor] !== character) cursor++;
      offsets[index] = Math.min(cursor, end);
      if (this.#text[cursor] === character) cursor++;
    }
    offsets[text.length] = Math.min(cursor, end);
    return { text, placeAt: (offset) => this.#placeAt(offsets[offset] ?? start) };
  }

  #index(node: unknown, depth: number): void {
    if (!isMap(node) && !isSeq(node)) return;
    if (depth > LIMITS.nesting) {
      fail(this.#placeOf(node), `This is nested past the limit of ${LIMITS.nesting} levels.`);
    }
    if (isSeq(node)) return node.items.forEach((item) => this.#index(item, depth + 1));
    const pairs = new Map<string, Pair>();
    for (const pair of node.items) {
      const place = this.#placeOf(isNode(pair.key) ? pair.key : node);
      const key = isScalar(pair.key) ? keyText(pair) : '';
      if (key === '' || key === '__proto__') fail(place, 'This cannot be a key.', QUOTE_IT);
      if (pairs.has(key)) fail(place, `"${key}" is given twice.`, YAML_FIXES.get('DUPLICATE_KEY'));
      pairs.set(key, pair);
      this.#index(pair.value, depth + 1);
    }
    this.#pairsByKey.set(node, pairs);
  }

  #expand(): unknown {
    try {
      return this.#document.toJS({ maxAliasCount: 100 });
    } catch (error) {
      if (!(error instanceof ReferenceError)) throw error;
      return fail(
        this.#placeAt(0),
        `The YAML aliases cannot be expanded: ${error.message}.`,
        'Write the values out, or use "from" in a variant.',
      );
    }
  }

  #nodeAt(path: Path): Node | undefined {
    let node: unknown = this.#document.contents;
    for (const key of path) {
      if (isSeq(node)) node = node.items[Number(key)];
      else node = isMap(node) ? this.#pairsByKey.get(node)?.get(String(key))?.value : undefined;
      if (isAlias(node)) node = node.resolve(this.#document);
    }
    return isNode(node) ? node : undefined;
  }

  isSection(path: Path): boolean {
    return isMap(this.#nodeAt(path));
  }

  #placeOf(node: Node): Place {
    return this.#placeAt(node.range?.[0] ?? 0);
  }

  #placeAt(offset: number): Place {
    const { line, col } = this.#lines.linePos(offset);
    return { file: this.#file, line: Math.max(1, line), column: Math.max(1, col) };
  }
}
