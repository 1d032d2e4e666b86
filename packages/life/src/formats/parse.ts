import { checkTextOrBytes, quote } from '@lab/core';
import { normalizeText } from '@lab/core/decoding';
import { malformed, type Notify } from '../pattern/draft';
import type { Pattern } from '../pattern/pattern';
import { checkPatternOptions, type PatternOptions, settle } from '../pattern/settle';
import { apgcodeReader } from './apgcode';
import { boxedReader } from './boxed';
import { withinCodeBlock } from './code-block';
import { coordinateListReader } from './coordinate-list';
import { coordinateTableReader } from './coordinate-table';
import { dblifeReader } from './dblife';
import { drawnBoardReader } from './drawn-board';
import type { Reader } from './format';
import { gunzip, isGzip } from './gzip';
import { headedBoardReader } from './headed-board';
import { jsonReader } from './json-matrix';
import { jsonObjectReader } from './json-object';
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
  coordinateListReader,
  jsonObjectReader,
  jsonReader,
  boxedReader,
  headedBoardReader,
  life10xReader,
  coordinateTableReader,
  drawnBoardReader,
  dblifeReader,
  textMatrixReader,
  plaintextReader,
  rleReader,
];

/** The mark with which DOS ended a text file, and the zeros that padded it. */
const END_OF_FILE_MARKS = '\x1a\0';

/** A file that has a zero this early is not text in any encoding that we read. */
const SAMPLE_LENGTH = 1024;

/** Plain letters in UTF-16 have a zero for every other byte. */
function notText(text: string): Error {
  const isUtf16 = /^\0?(?:[\t\n -~]\0){2}/.test(text);
  return malformed(
    isUtf16 ? 'this is UTF-16 with no byte-order mark; save it as UTF-8' : 'this is a binary file, not a Life pattern',
    1,
  );
}

function notAPattern(text: string): Error {
  if (/[^\P{Cc}\s\x80-\x9f]/u.test(text.slice(0, SAMPLE_LENGTH))) return notText(text);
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
function unwrapped(input: string | Uint8Array, notify: Notify): string {
  const saved = normalizeText(typeof input !== 'string' && isGzip(input) ? gunzip(input) : input);
  let end = saved.length;
  while (end > 0 && END_OF_FILE_MARKS.includes(saved[end - 1])) end--;
  return withinCodeBlock(saved.slice(0, end), notify);
}

/** Reads a pattern in any supported format, which is told from the content. Bytes may be gzipped. */
export function parsePattern(input: string | Uint8Array, options: PatternOptions = {}): Pattern {
  checkTextOrBytes('the input', input);
  const given = checkPatternOptions(options);
  const notify = given.onNotice ?? ((): void => {});
  const text = unwrapped(input, notify);
  if (text.slice(0, SAMPLE_LENGTH).includes('\0')) throw notText(text);
  const reader = READERS.find(({ recognises }) => recognises(text));
  if (!reader) throw notAPattern(text);
  return settle(reader.read(text, notify), given);
}
