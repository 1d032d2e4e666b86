export type TextEncoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

// Bytes 0x80 to 0x9f. Some releases of Node decode this encoding as Latin-1, so the table is ours.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** UTF-16 shows by its byte-order mark, or by the zero bytes of its spaces, digits and line ends. */
function utf16Order(bytes: Uint8Array): TextEncoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  for (let index = 0; index < sample.length; index++) if (sample[index] === 0) zeros[index & 1]++;
  const [even, odd] = zeros;
  if (bytes.length % 2 === 1 || Math.max(even, odd) < sample.length / 32) return undefined;
  if (odd > 8 * even) return 'utf-16le';
  return even > 8 * odd ? 'utf-16be' : undefined;
}

/** The encoding of a file, or of its first part: a character cut off at the end does no harm. */
export function detectEncoding(start: Uint8Array): TextEncoding {
  const order = utf16Order(start);
  if (order) return order;
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(start, { stream: true });
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}

export function decodeWindows1252(bytes: Uint8Array): string {
  const text = new TextDecoder('windows-1252').decode(bytes);
  return text.replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252[control.charCodeAt(0) - 0x80]);
}

/** A file's text, from UTF-8, UTF-16 or Windows-1252, without its byte-order mark. Never throws on content. */
export function decodeText(bytes: Uint8Array): string {
  try {
    const order = utf16Order(bytes);
    return new TextDecoder(order ?? 'utf-8', { fatal: order === undefined }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** Text or a file's bytes as text with `\n` line endings and no byte-order mark. */
export function normalizeText(input: string | Uint8Array): string {
  const text = typeof input === 'string' ? input.replace(/^\ufeff/, '') : decodeText(input);
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** Text that is safe between XML tags and inside quoted attributes. */
export function escapeXml(text: string): string {
  const printable = text.replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '');
  return printable.replace(/[<>&"']/g, (special) => `&#${special.charCodeAt(0)};`);
}

/** 1234567 as "1,234,567". By hand, since the first use of Intl adds noticeably to a short command's time. */
export function groupDigits(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
