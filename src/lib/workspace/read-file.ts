import { checkFileSize, type Content } from '../importing/sheet.ts';
import { fail } from '../problems/problem.ts';

/** The bytes of a file that the user has chosen or dropped. */
export async function readFile(file: File): Promise<Uint8Array> {
  checkFileSize(file.name, file.size);
  const bytes = await file
    .arrayBuffer()
    .catch(() => fail(undefined, `${file.name} cannot be read.`));
  return new Uint8Array(bytes);
}

export async function loadContent(name: string, given: Uint8Array | string): Promise<Content> {
  return typeof given === 'string'
    ? given
    : (await import('../importing/file-content.ts')).contentOf(name, given);
}
