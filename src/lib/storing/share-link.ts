/** A link's fragment is `1.checksum.data`: deflated JSON. Every later version must open format 1. */
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';
import * as z from 'zod/mini';
import type { Draft } from '../authoring/draft.ts';
import { digest } from '../probability/digest.ts';
import { LIMITS } from '../problems/limits.ts';
import { fail, ProblemError } from '../problems/problem.ts';
import { draftShape } from './saved-rules.ts';

const LINK_FORMAT = 1;
const PIECE_BYTES = 1024;
const sharedShape = z.object({ draft: draftShape, search: z.string() });

export interface Shared {
  draft: Draft;
  /** The situation, the seed and the rest of the view, as a query string. */
  search: string;
}

function failTooLarge(): never {
  fail(
    undefined,
    `Unpacked, this link is past the limit of ${LIMITS.linkBytes / 1e6} MB.`,
    'Send the rule file instead.',
  );
}

function failDamaged(): never {
  fail(
    undefined,
    'This link is cut off or damaged.',
    'Mail and chat programs often shorten long links. Ask for it again, or for the rule file.',
  );
}

export function packLink(bytes: Uint8Array): string {
  const data = fromUint8Array(deflateSync(bytes, { level: 9 }), true);
  return `${LINK_FORMAT}.${digest(data).slice(0, 8)}.${data}`;
}

export function writeLink({ draft, search }: Shared): string {
  const bytes = strToU8(JSON.stringify({ draft, search }));
  return bytes.length > LIMITS.linkBytes ? failTooLarge() : packLink(bytes);
}

function unpack(data: string): string {
  const bytes = toUint8Array(data);
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  const inflate = new Inflate((piece, isLast) => {
    if ((size += piece.length) > LIMITS.linkBytes) failTooLarge();
    text += decoder.decode(piece, { stream: !isLast });
  });
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    inflate.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  return text;
}

export function readLink(fragment: string): Shared {
  if (fragment.length > 2 * LIMITS.linkBytes) failTooLarge();
  // A full stop or a bracket after a link is often taken into it.
  const [, format, checksum, data = ''] =
    /^#?(\d+)\.(?:(\w+)\.([\w-]+))?/.exec(fragment) ?? failDamaged();
  if (Number(format) > LINK_FORMAT) {
    fail(
      undefined,
      `This link was made by a newer version of Grapeshot, in format ${format}.`,
      'Open it in that version.',
    );
  }
  if (checksum !== digest(data).slice(0, 8)) failDamaged();
  try {
    return z.parse(sharedShape, JSON.parse(unpack(data)));
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    return failDamaged();
  }
}
