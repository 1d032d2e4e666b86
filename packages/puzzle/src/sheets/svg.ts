import { checkString, escapeXml } from '@lab/core';
import { checkLabel, readOptions } from '../arguments';
import { displayWidth } from '../formats/picture';
import { graphemes } from '../letters';
import { choose, type Puzzle } from '../puzzle';
import { withKey } from './key';
import { layOutSheet, paperOf, SHEET_CHECKS, type Sheet, type SheetOptions, titleOf } from './layout';
import { INK, type Mark, round, TINT_OPACITY } from './page';

export interface SvgOptions extends SheetOptions {
  /** Which sheet to draw: the puzzle, unless given. */
  part?: 'puzzle' | 'key';
  /** The sheet's number in a booklet, for its footer. */
  number?: number;
}

/** An SVG holds one sheet, so a PDF's `both` gives the puzzle. */
const KINDS: Readonly<Record<string, Sheet['kind']>> = { puzzle: 'puzzle', key: 'key', both: 'puzzle' };
const FONTS = "'DejaVu Sans', Verdana, Arial, sans-serif";

/** The viewer chooses the font, so widths are generous guesses. */
function guessWidth(text: string): number {
  return graphemes(text).reduce((width, cell) => {
    if (displayWidth(cell) > 1 || /[mwMWжмшщюЖМШЩЮ@%]/.test(cell)) return width + 1;
    if (/[ijlftrI .,'()-]/.test(cell)) return width + 0.4;
    return width + (cell === cell.toLowerCase() ? 0.65 : 0.78);
  }, 0);
}

function formatMark(mark: Mark): string {
  if (mark.kind === 'path') {
    const fill = mark.tint ? `fill="${mark.tint}" fill-opacity="${TINT_OPACITY}"` : 'fill="none"';
    return `<path d="${mark.path}" stroke="${mark.stroke}" stroke-width="${round(mark.width)}" ${fill}/>`;
  }
  const place = `x="${round(mark.x)}" y="${round(mark.y)}" font-size="${round(mark.size)}"`;
  const style =
    (mark.align === 'middle' ? ' text-anchor="middle"' : '') + (mark.color === INK ? '' : ` fill="${mark.color}"`);
  return `<text ${place}${style}>${escapeXml(mark.text)}</text>`;
}

/** A sheet or its answer key, the size of the paper. A word list that runs over makes it pages taller. */
export function formatSvg(puzzle: Puzzle, options: SvgOptions = {}): string {
  const given = readOptions(options, { ...SHEET_CHECKS, part: checkString, number: checkLabel });
  const kind = choose('part', KINDS, given.part ?? 'puzzle');
  const sheet = { puzzle: withKey(puzzle, given), kind, number: given.number };
  const pages = layOutSheet(sheet, given, guessWidth);
  const { width, height } = paperOf(given);
  const total = round(pages.length * height);
  const size = `width="${width}pt" height="${total}pt" viewBox="0 0 ${width} ${total}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="${FONTS}" stroke-linecap="round">`,
    `<title>${escapeXml(titleOf(puzzle))}</title>`,
    `<rect width="${width}" height="${total}" fill="#ffffff"/>`,
    ...pages.flatMap((page, index) => [
      `<g transform="translate(0 ${round(index * height)})">`,
      page.map(formatMark).join('\n'),
      '</g>',
    ]),
    '</svg>\n',
  ].join('\n');
}
