import { fail } from '../problems/problem.ts';
import { decodeText } from './decode-text.ts';
import { readHtml } from './read-html.ts';
import { readText } from './read-text.ts';
import { readWorkbook } from './read-workbook.ts';
import { checkFileSize, placeIn, type Purpose, type Sheet } from './sheet.ts';

const PASTE_INSTEAD = 'Copy the table and paste it, or save it as CSV or xlsx.';
const SIGNATURES: [string, string][] = [
  ['%PDF', 'a PDF'],
  ['\xd0\xcf\x11\xe0', 'an old or password-protected Office file'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['{\\rtf', 'a rich-text document'],
];

function fromForumTags(text: string): string {
  return text
    .replaceAll('<', '&lt;')
    .replace(/\[(\/?)(table|tr|td|th|b|i|u|center|color|size)(?:=[^\]]{0,100})?\]/gi, '<$1$2>')
    .replace(/<table>/gi, '\n<table>');
}

/** The cells of a file or a paste, whatever its name says that it is. */
export function readSheets(
  file: string,
  content: Uint8Array | string,
  purpose: Purpose,
): { sheets: Sheet[]; notes: string[] } {
  checkFileSize(
    file,
    typeof content === 'string' ? new TextEncoder().encode(content).length : content.length,
  );
  const start = typeof content === 'string' ? '' : String.fromCharCode(...content.subarray(0, 8));
  if (start.startsWith('PK\x03\x04'))
    return { sheets: readWorkbook(file, content as Uint8Array, purpose), notes: [] };
  const [, kind] = SIGNATURES.find(([signature]) => start.startsWith(signature)) ?? [];
  const { text, isGuessed } =
    typeof content === 'string' ? { text: content, isGuessed: false } : decodeText(content);
  if (kind || /\0[^\0\n]/.test(text))
    fail(
      placeIn({ file }, 1),
      `This is ${kind ?? 'not text'}, which cannot be read.`,
      PASTE_INSTEAD,
    );
  const notes = isGuessed ? ['The file is not UTF-8, so it is read as Windows-1252.'] : [];
  const html = /\[table[\]=]/i.test(text) ? fromForumTags(text) : text;
  const isHtml = /(?:^|>)[^\S\n]{0,200}<table[\s>]/im.test(html) && /<t[dh][\s>]/i.test(html);
  return {
    sheets: isHtml ? readHtml(file, html, purpose) : [readText(file, text, purpose)],
    notes,
  };
}
