// The tables that several ciphers put on a worksheet.
import type { BoxLine } from './cipher';
import { columnOrder } from './transposition';
import { blocksOf } from './whole-text';

export function capitals(text: Iterable<string>): string[] {
  return Array.from(text, (character) => character.toUpperCase());
}

export function emptied(entries: ArrayLike<unknown>): string[] {
  return Array(entries.length).fill('');
}

/** The lines of some working as a solver is given them: the code, and empty boxes under it. */
export function unworked([code, ...rest]: BoxLine[]): BoxLine[] {
  return [code, ...rest.map((line) => ({ ...line, entries: emptied(line.entries) }))];
}

/** A table of codes, with what each stands for above it. */
export function codeTable(meanings: Iterable<string>, codes: readonly string[]): BoxLine[] {
  return [
    { label: 'Letter', entries: capitals(meanings) },
    { label: 'Code', entries: capitals(codes) },
  ];
}

/** The letters with their places, from 0. */
export function placeTable(alphabet: string): BoxLine[] {
  return [
    { label: 'Letter', entries: capitals(alphabet) },
    { label: 'Place', entries: Array.from(alphabet, (_, place) => String(place)), isFaint: true },
  ];
}

/** A square with a label for each row and column. */
export function squareTable(entries: Iterable<string>, labels: string): BoxLine[] {
  const rows = blocksOf(capitals(entries), labels.length);
  return [
    { label: 'Square', entries: capitals(labels), isFaint: true },
    ...rows.map((row, at) => ({ label: labels[at].toUpperCase(), entries: row })),
  ];
}

/** Some entries in rows under a keyword. The order of its columns is filled in if they are. */
export function keywordGrid(keyword: string, entries: string[]): BoxLine[] {
  const order = columnOrder(keyword);
  const ranks = order.map((_, column) => (entries[0] === '' ? '' : String(order.indexOf(column) + 1)));
  return [
    { label: 'Key', entries: capitals(keyword) },
    { label: 'Order', entries: ranks, isFaint: true },
    ...blocksOf(capitals(entries), keyword.length).map((row) => ({ label: '', entries: row })),
  ];
}

export function toldKeyword({ keyword }: { keyword: string }): string {
  return `The keyword is ${keyword.toUpperCase()}.`;
}

export const ORDER_HOW: string = 'Number the keyword’s letters alphabetically, equal ones from the left.';
