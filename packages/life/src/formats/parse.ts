import { normalizeText, quote } from '@lab/core';
import { malformed } from '../pattern/draft';
import type { Pattern } from '../pattern/pattern';
import { type PatternOptions, settle } from '../pattern/settle';
import { apgcodeReader } from './apgcode';
import { boxedReader } from './boxed';
import { linesOf, type Reader } from './format';
import { gunzip, isGzip } from './gzip';
import { jsonReader } from './json-matrix';
import { life10xReader } from './life-10x';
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
  textMatrixReader,
  plaintextReader,
  rleReader,
];

function notAPattern(text: string): Error {
  for (const line of linesOf(text)) {
    if (!/^\s*(#|$)/.test(line.text)) {
      return malformed(`${quote(line.text.trim())} does not start a Life pattern in any known format`, line.number);
    }
  }
  return malformed(
    text.trim() ? 'there are only comments, and no pattern' : 'there is no pattern: the input is empty',
    1,
  );
}

/** Reads a pattern in any supported format, which is told from the content. Bytes may be gzipped, and in any common encoding. */
export function parsePattern(input: string | Uint8Array, options: PatternOptions = {}): Pattern {
  const saved = normalizeText(typeof input !== 'string' && isGzip(input) ? gunzip(input) : input);
  // A pattern copied from a chat or a forum may come in a Markdown fence. Lines keep their numbers.
  const text = saved.includes('```') ? saved.replace(/^```\w*[ \t]*$/gm, '') : saved;
  const reader = READERS.find(({ recognises }) => recognises(text));
  if (!reader) throw notAPattern(text);
  return settle(reader.read(text, options.onNotice ?? ((): void => {})), options);
}
