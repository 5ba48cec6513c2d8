import { Parser } from 'htmlparser2';
import { LIMITS } from '../problems/limits.ts';
import { fail } from '../problems/problem.ts';
import { placeIn } from './sheet.ts';
import { checkUnpackedSize, unzipXml } from './unzip.ts';

type Attributes = Record<string, string | undefined>;
type Visit = (tag: string, attributes: Attributes, text: string, within: string[]) => void;

/** The XML files in a workbook. */
export class XmlParts {
  readonly #file: string;
  readonly #texts: Map<string, string>;
  /** A workbook can list one sheet many times. */
  #charactersRead = 0;

  constructor(file: string, bytes: Uint8Array) {
    this.#file = file;
    this.#texts = unzipXml(file, bytes);
  }

  has(path: string): boolean {
    return this.#texts.has(path);
  }

  /** What reading a part would cost counts towards the workbook's size, before it is read. */
  reserve(path: string): void {
    checkUnpackedSize(this.#file, (this.#charactersRead += this.#texts.get(path)?.length ?? 0));
  }

  /** Calls `visit` as each element closes, with its own text and the tags that enclose it. */
  walk(path: string, visit: Visit): void {
    const place = placeIn({ file: this.#file }, 1);
    const open: { attributes: Attributes; text: string }[] = [];
    const tags: string[] = [];
    const handlers = {
      onopentag(tag: string, attributes: Attributes): void {
        if (tags.push(tag.slice(tag.lastIndexOf(':') + 1)) > LIMITS.nesting) {
          const cause = `This workbook is nested past the limit of ${LIMITS.nesting} levels.`;
          fail(place, cause, 'Save it again, or copy the cells and paste them.');
        }
        open.push({ attributes, text: '' });
      },
      ontext(text: string): void {
        if (open.length > 0) open.at(-1)!.text += text;
      },
      onclosetag(): void {
        // A tag that is cut off closes without having opened.
        const element = open.pop();
        if (element) visit(tags.pop()!, element.attributes, element.text, tags);
      },
    };
    new Parser(handlers, { xmlMode: true }).end(this.#texts.get(path) ?? '');
  }
}
