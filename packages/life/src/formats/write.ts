import { checkString, LabError, quote } from '@lab/core';
import { callback, oneOf, optionsParser } from '@lab/core/options';
import { statesPresent } from '../cells/states';
import { checkNoticeOptions, type NoticeOptions } from '../pattern/notices';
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

/** The formats that a pattern can be written in. */
export type PatternFormat = 'rle' | 'plaintext' | 'life106' | 'macrocell' | 'json' | 'csv';

const WRITERS: Record<PatternFormat, Writer> = {
  rle: rleWriter,
  plaintext: plaintextWriter,
  life106: life106Writer,
  macrocell: macrocellWriter,
  json: jsonWriter,
  csv: csvWriter,
};

/** How a pattern is written. */
export interface FormatOptions extends NoticeOptions {
  /** RLE by default. */
  format?: PatternFormat;
}

const checkFormatOptions: (options: FormatOptions) => FormatOptions = optionsParser<FormatOptions>({
  format: oneOf(Object.keys(WRITERS) as PatternFormat[]),
  onNotice: callback(),
});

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

function textPieces(given: Pattern, writer: Writer, { onNotice }: NoticeOptions): Iterable<string> {
  const pattern = toParsed(given);
  if (!writer.keeps.states && statesPresent(pattern.cells).some((state) => state > 1)) {
    throw new LabError('format-unfit', `${writer.title} has only two states; write this pattern as RLE or Macrocell`);
  }
  const pieces = writer.write(pattern);
  const lost = losses(pattern, writer);
  if (lost.length > 0) onNotice?.(`${writer.title} does not keep ${lost.join(', or ')}`);
  const trouble = writer.troubleInGolly?.(pattern);
  if (trouble) onNotice?.(trouble);
  return pieces;
}

/** A pattern as the text of a file. */
export function formatPattern(pattern: Pattern, options: FormatOptions = {}): string {
  const { format = 'rle', onNotice } = checkFormatOptions(options);
  return [...textPieces(pattern, WRITERS[format], { onNotice })].join('');
}

function writerFor(fileName: string): Writer {
  const extension = /\.([^./\\]*)$/.exec(fileName.toLowerCase().replace(/\.gz$/, ''))?.[1] ?? '';
  const writer = Object.values(WRITERS).find(({ extensions }) => extensions.includes(extension));
  if (writer) return writer;
  const known = Object.values(WRITERS).map(({ extensions }) => `.${extensions[0]}`);
  throw new LabError('unknown-format', `cannot tell a format from ${quote(fileName)}; end it in ${known.join(', ')}`);
}

/** Turns a pattern into the bytes of a file, piece by piece. */
export type PatternEncoder = (pattern: Pattern, options?: NoticeOptions) => Iterable<Uint8Array>;

function* encoded(pieces: Iterable<string>): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  for (const piece of pieces) yield encoder.encode(piece);
}

/** The encoder for a file name's extension. It can be asked for before a long run, to fail early. */
export function patternEncoder(fileName: string): PatternEncoder {
  checkString('the file name', fileName);
  const writer = writerFor(fileName);
  return (pattern: Pattern, options: NoticeOptions = {}): Iterable<Uint8Array> => {
    const bytes = encoded(textPieces(pattern, writer, checkNoticeOptions(options)));
    return /\.gz$/i.test(fileName) ? gzip(bytes) : bytes;
  };
}
