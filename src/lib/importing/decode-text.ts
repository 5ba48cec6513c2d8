/** Node's TextDecoder reads this encoding as Latin-1, which lacks its dashes and bullets. */
const WINDOWS_1252_FROM_0X80 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 200);
  const zeros = (parity: number): number =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(1) > start.length / 3) return 'utf-16le';
  return zeros(0) > start.length / 3 ? 'utf-16be' : undefined;
}

/** UTF-8 or UTF-16 where the bytes are that, and otherwise Windows-1252. */
export function decodeText(bytes: Uint8Array): { text: string; isGuessed: boolean } {
  try {
    return {
      text: new TextDecoder(utf16Of(bytes) ?? 'utf-8', { fatal: true }).decode(bytes),
      isGuessed: false,
    };
  } catch {
    const text = new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (code) => WINDOWS_1252_FROM_0X80[code.charCodeAt(0) - 0x80]!);
    return { text, isGuessed: true };
  }
}
