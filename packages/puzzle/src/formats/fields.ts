import { checkTextOrBytes, groupDigits, LabError } from '@lab/core';
import { normalizeText } from '@lab/core/decoding';
import { withoutEscapes } from '@lab/sheet';

export interface Line {
  text: string;
  /** Counted from 1. */
  number: number;
}

const SEPARATORS = ',;\t，；、،';
export const SEPARATOR: RegExp = new RegExp(`[${SEPARATORS}]`);

// biome-ignore lint/suspicious/noControlCharactersInRegex: old editors end a file with Ctrl-Z.
const EMPTY_ROW = /^(?:[\s,;"\x1a\u200b]*|"?sep=."?\s*)$/;
/** The line between a table's rows: `+---+`, `|:--|` or `├───┤`. */
const RULE = /^(?=[\s|+:-]+$)(?=.*[|+]).*-|^\s*[\u2500-\u257f][\s\u2500-\u257f]*$/;

/** The start of a PDF, an RTF or an XML file. */
const DOCUMENT_START = /^(%PDF-|\{\\rtf|<\?xml|<svg)/;

/** The most lines in a file, and entries on a line. Each costs far more memory than the byte that it may take. */
const MAX_PARTS = 5_000_000;

function tooMany(what: string): LabError {
  return new LabError('too-large', `there are more than the limit of ${groupDigits(MAX_PARTS)} ${what}`);
}

export function checkLineCount(text: string): void {
  let breaks = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
    breaks++;
    if (breaks > MAX_PARTS) throw tooMany('lines');
  }
}

/** A file's text. Throws `not-text` for a document or a binary file. */
export function readText(input: string | Uint8Array): string {
  checkTextOrBytes('input', input instanceof ArrayBuffer ? new Uint8Array(input) : input);
  // A fence from a chat or a Markdown page is blanked, so that lines keep their numbers.
  const text = withoutEscapes(normalizeText(input)).replace(/^[ \t]*``` ?\w*[ \t]*$/gm, '');
  if (DOCUMENT_START.test(text)) throw new LabError('not-text', 'this is not plain text; save it as text or CSV');
  if (text.includes('\0')) {
    const fault = 'this is not plain text, or is UTF-16 without a byte-order mark';
    throw new LabError('not-text', `${fault}; save it as text or CSV in UTF-8`);
  }
  return text;
}

export function isRemark(line: string): boolean {
  return /^\s*# /.test(line) && /\p{L}{2}/u.test(line);
}

/**
 * Leaves out a line that is blank, a spreadsheet's empty row or `sep=` line, a table's rule or a `# remark`. It stops
 * after `limit` lines.
 */
export function meaningfulLines(text: string, firstNumber: number = 1, limit: number = Infinity): Line[] {
  const lines: Line[] = [];
  for (let start = 0, number = firstNumber; start <= text.length && lines.length < limit; number++) {
    const lineBreak = text.indexOf('\n', start);
    const line = text.slice(start, lineBreak < 0 ? text.length : lineBreak);
    if (!EMPTY_ROW.test(line) && !RULE.test(line) && !isRemark(line)) lines.push({ text: line, number });
    start += line.length + 1;
  }
  return lines;
}

/** Splits at commas, semicolons and tabs, or at the separators given, except inside a spreadsheet's quotes. */
export function splitFields(line: string, separators: string = SEPARATORS): string[] {
  const separator = separators === SEPARATORS ? SEPARATOR : new RegExp(`[${separators}]`);
  const fields = line.includes('"') ? splitQuotedFields(line, separators) : line.split(separator, MAX_PARTS + 1);
  if (fields.length > MAX_PARTS) throw tooMany('entries on a line');
  return fields;
}

/**
 * Typed lines are looser than CSV, and a CSV parser misreads them: they mix separators, put spaces before quotes, and
 * have quotes that enclose only part of a word.
 */
function splitQuotedFields(line: string, separators: string): string[] {
  // One field and the separator after it. A quoted field is bounded, since it takes room on the matcher's stack.
  const field = new RegExp(` *(?:"((?:[^"]|""){0,10000})" *|([^${separators}]*))(?:[${separators}]|$)`, 'y');
  const fields: string[] = [];
  while (field.lastIndex < line.length && fields.length <= MAX_PARTS) {
    const [, quoted, plain] = field.exec(line) as RegExpExecArray;
    fields.push(quoted?.replaceAll('""', '"') ?? plain);
  }
  return fields;
}

/** Quotes a word if it would otherwise be split, or be taken for a remark or for JSON. */
export function formatField(word: string): string {
  return SEPARATOR.test(word) || /^[#{[]|"/.test(word) ? `"${word.replaceAll('"', '""')}"` : word;
}
