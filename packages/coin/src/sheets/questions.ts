// What a setter hands in: quotations, one on each line, or a spreadsheet with a question in each row.
import { LabError, quote } from '@lab/core';
import { tidy } from '@lab/sheet';
import Papa from 'papaparse';
import { withoutAccents } from '../ciphers/parts/cipher-letters';
import { type AnyCipher, CIPHER_NAMES, CIPHERS, type KeySettings } from '../keys/table';

/** The bullet or number of an item in a list. */
const LIST_MARK = /^(?:[-*•–]|\d{1,4}[.)]) (?=\S)/;
const COLUMNS = ['quotation', 'cipher', 'key', 'points', 'hint'] as const;
const DELIMITERS = ['\t', ';', ','];

/** One quotation, and what its row says of it. */
export interface Question {
  line: number;
  quotation: string;
  cipher?: AnyCipher;
  /** As it is written in its cell. */
  key?: string;
  points?: number;
  hint?: string;
}

function tidied(text: string): string {
  return tidy(text).replaceAll('\u00ad', '');
}

/** The lines of a list, without their bullets or numbers if there are several and each has one. */
export function listedQuestions(quotations: string | readonly string[]): Question[] {
  const lines = typeof quotations === 'string' ? quotations.split(/\r\n?|\n/) : quotations;
  const items = lines.map((line, at) => ({ line: at + 1, quotation: tidied(line) })).filter((each) => each.quotation);
  const isMarked = items.length > 1 && items.every(({ quotation }) => LIST_MARK.test(quotation));
  return isMarked ? items.map((item) => ({ ...item, quotation: item.quotation.replace(LIST_MARK, '') })) : items;
}

function cipherCalled(written: string, line: number): AnyCipher {
  const simple = (name: string): string => withoutAccents(name).replace(/cipher$|[^a-z\d]/g, '');
  const isCalled = ({ name, title, otherNames = [] }: AnyCipher): boolean =>
    [name, title, ...otherNames].some((each) => simple(each) === simple(written));
  // A cipher that is made from another has its other names too, so the one whose keys they share comes first.
  const cipher = CIPHERS.filter(isCalled).sort((a, b) => Number(b.isDrawn ?? 0) - Number(a.isDrawn ?? 0))[0];
  if (cipher) return cipher;
  throw new LabError('invalid-value', `${quote(written)} is no cipher; use ${CIPHER_NAMES.join(', ')}`, { line });
}

function pointsIn(written: string, line: number): number {
  if (/^\d{1,6}(?:[.,]\d{1,2})?$/.test(written)) return Number(written.replace(',', '.'));
  throw new LabError('invalid-value', `the points must be a number, not ${quote(written)}`, { line });
}

/** The rows of a spreadsheet, or `undefined` if the first line is no row of headings with Quotation among them. */
export function tabledQuestions(text: string): Question[] | undefined {
  const table = text.replace(/\r\n?/g, '\n');
  const headingsBy = (delimiter: string): string[] => {
    const [row = []] = Papa.parse<string[]>(table, { delimiter, preview: 1, newline: '\n' }).data;
    return row.map((cell) => tidied(cell).toLowerCase());
  };
  const delimiter = DELIMITERS.find((each) => headingsBy(each).includes('quotation'));
  if (delimiter === undefined) return undefined;
  const headings = headingsBy(delimiter);
  const questions: Question[] = [];
  let [line, done] = [1, 0];
  const step = ({ data: cells, errors, meta }: Papa.ParseStepResult<string[]>): void => {
    const [quotation, cipher, key, points, hint] = COLUMNS.map((name) => tidied(cells[headings.indexOf(name)] ?? ''));
    if (errors.length > 0 || cells.slice(headings.length).some((cell) => cell.trim() !== '')) {
      const message =
        'this row does not fit the headings; put a cell with commas or quotes in quotes, and double those';
      throw new LabError('invalid-value', message, { line });
    }
    if (done > 0 && cells.join('').trim() !== '') {
      if (quotation === '') throw new LabError('no-quotations', 'this row has no quotation', { line });
      questions.push({
        line,
        quotation,
        ...(cipher && { cipher: cipherCalled(cipher, line) }),
        ...(key && { key }),
        ...(points && { points: pointsIn(points, line) }),
        ...(hint && { hint }),
      });
    }
    line += table.slice(done, meta.cursor).split('\n').length - 1;
    done = meta.cursor;
  };
  Papa.parse<string[]>(table, { delimiter, newline: '\n', step });
  return questions;
}

/**
 * The parts of a key in a cell, such as `5 8`, `lemon, 3` or `keyword=sign, square=zebra`. A value with no name goes to
 * the next part of its type.
 */
export function partsInCell(written: string, { name, fields }: AnyCipher): Partial<KeySettings> {
  const parts: Record<string, string | number> = {};
  const names = Object.keys(fields) as (keyof typeof fields)[];
  const item = new RegExp(
    `(?:\\b(${names.join('|') || '$^'})(?:\\s*[=:]\\s*|\\s+))?(-?\\d+|[^\\s\\d,;][^\\d,;]*)`,
    'gi',
  );
  for (const [, label, value] of written.matchAll(item)) {
    const type = /\d/.test(value) ? 'number' : 'word';
    const part = label?.toLowerCase() ?? names.find((each) => fields[each]?.type === type && !(each in parts));
    if (part === undefined) {
      const wanted = names.length === 0 ? 'no key' : `a key with ${names.join(' and ')}`;
      throw new LabError('invalid-value', `${name} takes ${wanted}, not ${quote(written)}`);
    }
    parts[part] = type === 'number' ? Number(value) : value;
  }
  return parts;
}
