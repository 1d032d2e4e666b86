import { checkOptions, checkString, LabError, quote } from '@lab/core';
import { statesPresent } from '../cells/states';
import type { Notify } from '../pattern/draft';
import { type ParsedPattern, type Pattern, toParsed } from '../pattern/pattern';
import { ruleFileName } from '../rules/files/rule-file';
import { LIFE } from '../rules/rule';
import type { Writer } from './format';
import { gzip } from './gzip';
import { jsonWriter } from './json-matrix';
import { life106Writer } from './life-10x';
import { macrocellWriter } from './macrocell-writer';
import { plaintextWriter } from './plaintext';
import { rleWriter } from './rle';
import { csvWriter } from './text-matrix';

export type PatternFormat = 'rle' | 'plaintext' | 'life106' | 'macrocell' | 'json' | 'csv';

const WRITERS: Record<PatternFormat, Writer> = {
  rle: rleWriter,
  plaintext: plaintextWriter,
  life106: life106Writer,
  macrocell: macrocellWriter,
  json: jsonWriter,
  csv: csvWriter,
};

export interface WriteOptions {
  /** Hears what the format cannot keep, such as the rule. */
  onNotice?: Notify;
}

export interface FormatOptions extends WriteOptions {
  /** RLE by default. */
  format?: PatternFormat;
}

function losses({ rule, generation, name, author, comments }: ParsedPattern, { keeps }: Writer): string[] {
  const { text, grid } = rule;
  const isBoard = keeps.boardSize && grid?.topology === 'plane' && grid.width > 0 && grid.height > 0;
  const lost: string[] = [];
  if (!keeps.rule && (isBoard ? rule.name : text) !== LIFE) lost.push(`the rule ${text}`);
  else if (!keeps.ruleFile && rule.file !== undefined) lost.push(`the rule file ${ruleFileName(rule.name)}`);
  else if (keeps.boardSize && !isBoard) lost.push('the infinite plane');
  if (!keeps.generation && generation !== 0n) lost.push('the generation');
  if (!keeps.comments && (name || author || comments.length > 0)) lost.push('the name and comments');
  return lost;
}

function textPieces(given: Pattern, writer: Writer, options: WriteOptions): Iterable<string> {
  checkOptions(options, { onNotice: 'function' });
  const pattern = toParsed(given);
  if (!writer.keeps.states && statesPresent(pattern.cells).some((state) => state > 1)) {
    throw new LabError('format-unfit', `${writer.title} has only two states; write this pattern as RLE or Macrocell`);
  }
  const pieces = writer.write(pattern);
  const lost = losses(pattern, writer);
  if (lost.length > 0) options.onNotice?.(`${writer.title} does not keep ${lost.join(', or ')}`);
  return pieces;
}

/** A pattern as the text of a file. */
export function formatPattern(pattern: Pattern, options: FormatOptions = {}): string {
  checkOptions(options, { format: 'string' });
  const { format = 'rle' } = options;
  if (!Object.hasOwn(WRITERS, format)) {
    throw new LabError('unknown-format', `${quote(format)} is not a format; choose ${Object.keys(WRITERS).join(', ')}`);
  }
  return [...textPieces(pattern, WRITERS[format], options)].join('');
}

function writerFor(fileName: string): Writer {
  const extension = /\.([^./\\]*)$/.exec(fileName.toLowerCase().replace(/\.gz$/, ''))?.[1] ?? '';
  const writer = Object.values(WRITERS).find(({ extensions }) => extensions.includes(extension));
  if (writer) return writer;
  const known = Object.values(WRITERS).map(({ extensions }) => `.${extensions[0]}`);
  throw new LabError('unknown-format', `cannot tell a format from ${quote(fileName)}; end it in ${known.join(', ')}`);
}

/** Turns a pattern into the bytes of a file, piece by piece. */
export type PatternEncoder = (pattern: Pattern, options?: WriteOptions) => Iterable<Uint8Array>;

function* encoded(pieces: Iterable<string>): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  for (const piece of pieces) yield encoder.encode(piece);
}

/** The encoder for a file name's extension. It can be asked for before a long run, to fail early. */
export function patternEncoder(fileName: string): PatternEncoder {
  checkString('the file name', fileName);
  const writer = writerFor(fileName);
  return (pattern: Pattern, options: WriteOptions = {}): Iterable<Uint8Array> => {
    const bytes = encoded(textPieces(pattern, writer, options));
    return /\.gz$/i.test(fileName) ? gzip(bytes) : bytes;
  };
}
