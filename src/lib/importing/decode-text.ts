import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { LIMITS } from '../problems/limits.ts';

/** By the detector's name for an encoding: the web's. */
const ENCODINGS: Record<string, string> = {
  ascii: 'UTF-8',
  'utf-8': 'UTF-8',
  'UTF-8-SIG': 'UTF-8',
  'UTF-16': 'UTF-16',
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
  'Windows-1252': 'Windows-1252',
};
const OPTIONS = { includeEncodings: Object.keys(ENCODINGS), maxBytes: LIMITS.fileBytes };

/** The detector is large, so a page loads this only once it has a file. A byte that is no character becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): { text: string; encoding: string } {
  const encoding = ENCODINGS[chardet.detect(bytes, OPTIONS).encoding ?? 'utf-8']!;
  return { text: legacyHookDecode(bytes, encoding), encoding };
}
