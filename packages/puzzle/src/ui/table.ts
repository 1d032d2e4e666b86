import type { ColumnRole } from '../formats/lists/header';
import { widthOf } from '../formats/lists/roles';
import { isDictionary, openList, readTable, type WordListOptions } from '../formats/lists/word-list';

/** A list's entries as rows of plain cells, and what each column is taken to hold. */
export interface ListTable {
  header?: string[];
  roles: ColumnRole[];
  rows: string[][];
}

/** The table that `parseList` sees in a list, if it has several columns. One line of words is no table. */
export function parseListTable(list: string, { readAs }: Pick<WordListOptions, 'readAs'> = {}): ListTable | undefined {
  const [text, json] = openList(list, {});
  if (json || isDictionary(text) || readAs === 'words') return undefined;
  const [{ header, rows }, roles] = readTable(text, { readAs });
  const further = roles.at(-1) === 'word' && roles.includes('theme') && !roles.includes('clue') ? 'word' : 'other';
  const all = Array.from({ length: widthOf(rows) }, (_, column): ColumnRole => roles[column] ?? further);
  const isOneLine = !header && rows.length === 1 && all.every((role) => role === 'word');
  if (all.length === 1 || isOneLine) return undefined;
  return { header: header?.cells, roles: all, rows: rows.map(({ cells }) => cells) };
}
