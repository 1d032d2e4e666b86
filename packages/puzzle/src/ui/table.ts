import type { ColumnRole } from '../formats/lists/header';
import { widthOf } from '../formats/lists/roles';
import { isDictionary, openList, readTable, type WordListOptions } from '../formats/lists/word-list';

/** A list's entries as rows of plain cells, and what each column is taken to hold. */
export interface ListTable {
  header?: string[];
  roles: ColumnRole[];
  rows: string[][];
}

/** The table that `parseList` sees in a list, if it has several columns. */
export function parseListTable(list: string, { readAs }: Pick<WordListOptions, 'readAs'> = {}): ListTable | undefined {
  const [text, json] = openList(list, {});
  if (json || isDictionary(text) || readAs === 'words') return undefined;
  const [{ header, rows }, roles] = readTable(text, { readAs });
  const further = roles.at(-1) === 'word' && roles.includes('theme') && !roles.includes('clue') ? 'word' : 'other';
  const all = Array.from({ length: widthOf(rows) }, (_, column): ColumnRole => roles[column] ?? further);
  return all.length > 1 ? { header: header?.cells, roles: all, rows: rows.map(({ cells }) => cells) } : undefined;
}
