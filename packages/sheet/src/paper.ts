import { quote, ValueError } from '@lab/core';

/** A page's size in points, of which an inch has 72. */
export interface Paper {
  width: number;
  height: number;
}

const POINTS_PER_UNIT: Readonly<Record<string, number>> = { in: 72, mm: 72 / 25.4, cm: 72 / 2.54 };
const NAMED_PAPERS: ReadonlyMap<string, string> = new Map([
  ['a3', '297x420mm'],
  ['a4', '210x297mm'],
  ['a5', '148x210mm'],
  ['letter', '8.5x11in'],
  ['legal', '8.5x14in'],
]);
const SIZE = /^(\d+(?:[.,]\d+)?)[x×](\d+(?:[.,]\d+)?)(in|mm|cm)$/;
const SHORTEST_SIDE = 280;
const LONGEST_SIDE = 48 * 72;

/** Reads a name such as `a4` or `letter`, or a width and height such as `6x9in` or `170x240mm`. */
export function parsePaper(name: string): Paper {
  const spelling = name.toLowerCase().replace(/\s/g, '');
  const size = SIZE.exec(NAMED_PAPERS.get(spelling) ?? spelling);
  if (!size) {
    const choices = `${[...NAMED_PAPERS.keys()].join(', ')}, or a size such as 6x9in or 170x240mm`;
    throw new ValueError(`${quote(name)} is not a paper size; choose from ${choices}`, { option: 'paper' });
  }
  const toPoints = (length: string): number =>
    Math.round(100 * Number(length.replace(',', '.')) * POINTS_PER_UNIT[size[3]]) / 100;
  const [width, height] = [toPoints(size[1]), toPoints(size[2])];
  if (Math.min(width, height) < SHORTEST_SIDE || Math.max(width, height) > LONGEST_SIDE) {
    throw new ValueError(`the paper is ${quote(name)}, and its sides must be from 100mm to 48in`, { option: 'paper' });
  }
  return { width, height };
}
