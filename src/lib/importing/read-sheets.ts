import { readHtml } from './read-html.ts';
import { readText } from './read-text.ts';
import { readWorkbook } from './read-workbook.ts';
import { checkFileSize, failUnreadable, type Content, type Purpose, type Sheet } from './sheet.ts';

function fromForumTags(text: string): string {
  return text
    .replaceAll('<', '&lt;')
    .replace(/\[(\/?)(table|tr|td|th|b|i|u|center|color|size)(?:=[^\]]{0,100})?\]/gi, '<$1$2>')
    .replace(/<table>/gi, '\n<table>');
}

/** The cells of a file or a paste, whatever its name says that it is. */
export function readSheets(
  file: string,
  content: Content,
  purpose: Purpose,
): { sheets: Sheet[]; notes: string[] } {
  if (typeof content === 'string') checkFileSize(file, new TextEncoder().encode(content).length);
  else if ('workbook' in content)
    return { sheets: readWorkbook(file, content.workbook, purpose), notes: [] };
  const { text, notes } = typeof content === 'string' ? { text: content, notes: [] } : content;
  if (/\0[^\0\n]/.test(text)) failUnreadable(file, 'not text');
  const html = /\[table[\]=]/i.test(text) ? fromForumTags(text) : text;
  const isHtml = /(?:^|>)[^\S\n]{0,200}<table[\s>]/im.test(html) && /<t[dh][\s>]/i.test(html);
  return {
    sheets: isHtml ? readHtml(file, html, purpose) : [readText(file, text, purpose)],
    notes,
  };
}
