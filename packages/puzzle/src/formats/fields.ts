import { LabError, normalizeText } from '@lab/core';

export interface Line {
  text: string;
  /** Counted from 1. */
  number: number;
}

export const SEPARATOR: RegExp = /[,;\t，；、،]/;
const FIELD = / *(?:"((?:[^"]|"")*)" *|([^,;\t，；、،]*))(?:[,;\t，；、،]|$)/y;

/** A file's text, which must be text. */
export function readText(input: string | Uint8Array): string {
  // A fence from a chat or a Markdown page is blanked, so that lines keep their numbers.
  const text = normalizeText(input).replace(/^```\w*[ \t]*$/gm, '');
  if (!text.includes('\0') && !/^(%PDF-|\{\\rtf|<\?xml|<svg)/.test(text)) return text;
  throw new LabError('not-text', 'this is not plain text; save it as text or CSV');
}

/** The lines that say something: not blank, not a spreadsheet's empty row or `sep=` line, not a `# remark`. */
export function meaningfulLines(text: string, firstNumber: number = 1): Line[] {
  const lines: Line[] = [];
  // biome-ignore lint/suspicious/noControlCharactersInRegex: old editors end a file with Ctrl-Z.
  const isEmpty = /^(?:[\s,;"\x1a\u200b]*|"?sep=."?\s*|\s*# .*\p{L}{2}.*)$/u;
  text.split('\n').forEach((line, index) => {
    if (!isEmpty.test(line)) lines.push({ text: line, number: firstNumber + index });
  });
  return lines;
}

/** Splits at commas, semicolons and tabs, except inside a spreadsheet's quotes. */
export function splitFields(line: string): string[] {
  if (!line.includes('"')) return line.split(SEPARATOR);
  const fields: string[] = [];
  for (FIELD.lastIndex = 0; FIELD.lastIndex < line.length; ) {
    const [, quoted, plain] = FIELD.exec(line) as RegExpExecArray;
    fields.push(quoted?.replaceAll('""', '"') ?? plain);
  }
  return fields;
}

/** A word as a field that `splitFields` gives back. */
export function formatField(word: string): string {
  return SEPARATOR.test(word) || /^[#{[]|"/.test(word) ? `"${word.replaceAll('"', '""')}"` : word;
}
