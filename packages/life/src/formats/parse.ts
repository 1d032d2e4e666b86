import { checkTextOrBytes, quote } from '@lab/core';
import { normalizeText } from '@lab/core/decoding';
import { malformed } from '../pattern/draft';
import type { Pattern } from '../pattern/pattern';
import { checkPatternOptions, type PatternOptions, settle } from '../pattern/settle';
import { apgcodeReader } from './apgcode';
import { boxedReader } from './boxed';
import { dblifeReader } from './dblife';
import { drawnBoardReader } from './drawn-board';
import type { Reader } from './format';
import { gunzip, isGzip } from './gzip';
import { jsonReader } from './json-matrix';
import { life10xReader } from './life-10x';
import { linesOf } from './lines';
import { macrocellReader } from './macrocell';
import { mcellReader } from './mcell';
import { plaintextReader } from './plaintext';
import { rleReader } from './rle';
import { textMatrixReader } from './text-matrix';

/** The first that recognises a text reads it. */
const READERS: Reader[] = [
  macrocellReader,
  mcellReader,
  apgcodeReader,
  jsonReader,
  boxedReader,
  life10xReader,
  drawnBoardReader,
  dblifeReader,
  textMatrixReader,
  plaintextReader,
  rleReader,
];

/** The mark with which DOS ended a text file, and the zeros that padded it. */
const END_OF_FILE_MARKS = '\x1a\0';

function notAPattern(text: string): Error {
  if (text.includes('\0'))
    return malformed('this is not text, or it is UTF-16 with no byte-order mark; save it as UTF-8', 1);
  for (const { content, number } of linesOf(text)) {
    if (!content.startsWith('#'))
      return malformed(`${quote(content)} does not start a Life pattern in any known format`, number);
  }
  return malformed(
    text.trim() ? 'there are only comments, and no pattern' : 'there is no pattern: the input is empty',
    1,
  );
}

/** A file's text without the wrapping that is no part of any format. Lines keep their numbers. */
function unwrapped(input: string | Uint8Array): string {
  const saved = normalizeText(typeof input !== 'string' && isGzip(input) ? gunzip(input) : input);
  let end = saved.length;
  while (end > 0 && END_OF_FILE_MARKS.includes(saved[end - 1])) end--;
  const text = saved.slice(0, end);
  // A pattern copied from a chat or a forum may come in a Markdown fence.
  return text.includes('```') ? text.replace(/^```\w*[ \t]*$/gm, '') : text;
}

/** Reads a pattern in any supported format, which is told from the content. Bytes may be gzipped. */
export function parsePattern(input: string | Uint8Array, options: PatternOptions = {}): Pattern {
  checkTextOrBytes('the input', input);
  const given = checkPatternOptions(options);
  const text = unwrapped(input);
  const isText = !text.slice(0, 2).includes('\0');
  const reader = isText ? READERS.find(({ recognises }) => recognises(text)) : undefined;
  if (!reader) throw notAPattern(text);
  return settle(reader.read(text, given.onNotice ?? ((): void => {})), given);
}
