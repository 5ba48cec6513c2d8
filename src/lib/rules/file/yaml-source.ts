import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Alias,
  type Document,
  type Node,
  type Pair,
  type YAMLMap,
} from 'yaml';
import type { LocatedText } from '../../grids/read-grid.ts';
import { LIMITS } from '../../problems/limits.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { quote, withCommas } from '../../problems/phrases.ts';
import { findExcess, SPLIT_IT, TOO_DEEP } from './yaml-size.ts';

export type Path = readonly (string | number)[];

interface Size {
  values: number;
  characters: number;
  levels: number;
}

interface Anchored {
  node: Node;
  /** Unknown until the node has ended. */
  size?: Size;
}

const WRITE_IT_OUT = 'Write the values out, or use "from" in a variant.';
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
  readonly #anchors = new Map<string, Anchored>();
  readonly #aliased = new Map<Alias, Node>();

  constructor(file: string, text: string) {
    this.#file = file;
    this.#text = text;
    const excess = findExcess(text);
    if (excess) {
      const lines = text.slice(0, excess.offset).split('\n');
      const place = { file, line: lines.length, column: lines.at(-1)!.length + 1 };
      fail(place, excess.cause, excess.fix);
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
          ? TOO_DEEP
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

  /** The same, for a section in which every entry makes work for every variant. */
  pieces<T>(path: Path, section?: Record<string, T>): [string, T][] {
    const entries = this.entries(path, section);
    const [extra] = entries[LIMITS.namedPieces] ?? [];
    if (extra === undefined) return entries;
    const cause = `This is past the limit of ${withCommas(LIMITS.namedPieces)} ${path.at(-1)}.`;
    return fail(this.keyPlace([...path, extra]), cause, SPLIT_IT);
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

  /** Gives the node's size with its aliases written out. */
  #index(node: unknown, depth: number): Size {
    const size = { values: 1, characters: 0, levels: 0 };
    if (!isNode(node)) return size;
    if (isAlias(node)) return this.#follow(node, depth);
    if (depth > LIMITS.nesting && !isScalar(node)) fail(this.#placeOf(node), TOO_DEEP);
    const anchored: Anchored = { node };
    if (node.anchor) this.#anchors.set(node.anchor, anchored);
    if (isScalar(node)) size.characters = String(node.value).length;
    const children = isMap(node) ? this.#indexKeys(node) : isSeq(node) ? node.items : [];
    for (const child of children) {
      const inner = this.#index(child, depth + 1);
      size.values += inner.values;
      size.characters += inner.characters;
      size.levels = Math.max(size.levels, inner.levels + 1);
      if (size.characters > LIMITS.fileBytes || size.values > LIMITS.yamlTokens) {
        fail(
          this.#placeOf(isNode(child) ? child : node),
          `With its aliases written out, this file is past the limit of ${LIMITS.fileBytes / 1e6} MB, or of ${withCommas(LIMITS.yamlTokens)} values.`,
          WRITE_IT_OUT,
        );
      }
    }
    return (anchored.size = size);
  }

  /** Gives the keys and the values, in the file's order. */
  #indexKeys(node: YAMLMap): unknown[] {
    const pairs = new Map<string, Pair>();
    for (const pair of node.items) {
      const place = this.#placeOf(isNode(pair.key) ? pair.key : node);
      const key = isScalar(pair.key) ? keyText(pair) : '';
      if (isScalar(pair.key) && typeof pair.key.value === 'symbol')
        fail(place, 'A rule file cannot merge sections with <<.', WRITE_IT_OUT);
      if (key === '') fail(place, 'This cannot be a key.', QUOTE_IT);
      if (key === '__proto__')
        fail(
          place,
          '"__proto__" cannot be a key, a name or a result.',
          'Call it something else: quotation marks do not help.',
        );
      if (pairs.has(key))
        fail(place, `${quote(key)} is given twice.`, YAML_FIXES.get('DUPLICATE_KEY'));
      pairs.set(key, pair);
    }
    this.#pairsByKey.set(node, pairs);
    return node.items.flatMap(({ key, value }) => [key, value]);
  }

  #follow(alias: Alias, depth: number): Size {
    const place = this.#placeOf(alias);
    const name = quote(`*${alias.source}`);
    const { node, size } =
      this.#anchors.get(alias.source) ??
      fail(
        place,
        `The alias ${name} stands for nothing above it.`,
        'Text that starts with * needs quotation marks.',
      );
    if (!size) fail(place, `The alias ${name} is inside what it stands for.`, WRITE_IT_OUT);
    if (depth + size.levels > LIMITS.nesting + 1) fail(place, TOO_DEEP);
    if (this.#aliased.set(alias, node).size > LIMITS.yamlAliases) {
      const cause = `This file is past the limit of ${withCommas(LIMITS.yamlAliases)} aliases.`;
      fail(place, cause, WRITE_IT_OUT);
    }
    return size;
  }

  #expand(): unknown {
    try {
      // The index has held the aliases to limits of our own, which can name their place.
      return this.#document.toJS({ maxAliasCount: -1 });
    } catch (error) {
      // Some of YAML's own tags, such as !!omap, find their faults only now.
      return fail(
        this.#placeAt(0),
        `This is not valid YAML: ${(error as Error).message}.`,
        'Remove any tag that starts with !!.',
      );
    }
  }

  #nodeAt(path: Path): Node | undefined {
    let node: unknown = this.#document.contents;
    for (const key of path) {
      if (isSeq(node)) node = node.items[Number(key)];
      else node = isMap(node) ? this.#pairsByKey.get(node)?.get(String(key))?.value : undefined;
      if (isAlias(node)) node = this.#aliased.get(node);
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
