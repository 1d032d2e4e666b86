// The lines of a table, as spreadsheets save it.

export const SEPARATOR = /[,;\t|]/;
export const NUMBER = /^\d+(\.\d*)?(e[+-]?\d+)?$/i;
/** A table's title and headings take no more lines than this. */
export const MOST_TITLE_LINES = 6;

export function isFiller(line: string): boolean {
  return /^[\s,;"|]*$|^"?sep=/.test(line);
}

export function isTableComment(line: string): boolean {
  return /^\s*#(\s|$)/.test(line);
}

/** Whether a line shows that its file is RLE, plaintext or one of their kin. */
export function opensOtherFormat(line: string): boolean {
  return /^\s*(x\s*=|!|#[A-Za-z]+(\s|$))/i.test(line);
}

export function fieldsOf(line: string): string[] {
  const fields = line.split(SEPARATOR).map((field) => field.replaceAll('"', '').trim());
  return fields.map((field) => (field.length > 1 && NUMBER.test(field) ? String(Number(field)) : field));
}
