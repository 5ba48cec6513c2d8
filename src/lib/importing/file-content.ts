import { strayByteNotes } from '../problems/phrases.ts';
import { decodeText } from './decode-text.ts';
import { checkFileSize, failUnreadable, type Content } from './sheet.ts';

const SIGNATURES: [string, string][] = [
  ['%PDF', 'a PDF'],
  ['\xd0\xcf\x11\xe0', 'an old or password-protected Office file'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['{\\rtf', 'a rich-text document'],
];

/** What a file holds, whatever its name says. */
export function contentOf(file: string, bytes: Uint8Array): Content {
  checkFileSize(file, bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith('PK\x03\x04')) return { workbook: bytes };
  for (const [signature, kind] of SIGNATURES)
    if (start.startsWith(signature)) failUnreadable(file, kind);
  const { text, encoding } = decodeText(bytes);
  const notes = encoding.startsWith('UTF')
    ? []
    : [`The file is not UTF-8, so it is read as ${encoding}.`];
  return { text, notes: [...notes, ...strayByteNotes('file', text)] };
}
