import { escapeXml } from '@lab/core';
import { checkFrame, parseStyle } from '../arguments';
import { BACKGROUND, CAPTION_MARGIN, Canvas, type Placing } from '../canvas';
import { toHex } from '../color';
import type { Frame, Style } from '../frame';
import { gridLines, outlines } from './paths';
import { hexagons, squares, type Tiling } from './tilings';

/** A monospaced font of this size, for each dot, has letters as wide as those of the package's own font. */
const FONT_SIZE = 10;

function colorOf({ colors }: Canvas, index: number): string {
  return toHex(colors[index]);
}

/** `y` is the middle of the line. */
function text(words: string, x: number, y: number, scale: number, attributes: string): string {
  const place = `x="${x}" y="${y + (FONT_SIZE * scale * 7) / 20}"`;
  return `<text ${place} font-family="monospace" font-size="${FONT_SIZE * scale}" ${attributes}>${escapeXml(words)}</text>`;
}

function letters(canvas: Canvas, frame: Frame, tiling: Tiling, { cellSize, letterScale }: Placing): string[] {
  if (letterScale === 0) return [];
  return Array.from(frame.cells, Number).flatMap((color, at) => {
    const letter = canvas.style.letters?.[color];
    if (!letter) return [];
    const [x, y] = tiling.place(at % frame.width, Math.floor(at / frame.width));
    const attributes = `text-anchor="middle" fill="${colorOf(canvas, canvas.inks[color])}"`;
    return text(letter, x + cellSize / 2, y + cellSize / 2, letterScale, attributes);
  });
}

function grid(canvas: Canvas, tiling: Tiling, { grid: color }: Placing): string[] {
  if (color === undefined) return [];
  const data = gridLines(tiling, canvas.width, canvas.cellsHeight);
  // Moved by half a pixel, a line covers the same pixels as in a PNG.
  return [`<path transform="translate(.5 .5)" fill="none" stroke="${colorOf(canvas, color)}" d="${data}"/>`];
}

function backdrop(canvas: Canvas, place: string): string[] {
  return canvas.style.isTransparent ? [] : [`<rect ${place} fill="${colorOf(canvas, BACKGROUND)}"/>`];
}

/** A band that is see-through covers nothing, so what would reach into it is cut off. */
function aboveCaption({ width, height, cellsHeight, style }: Canvas, shapes: string[]): string[] {
  if (!style.isTransparent || height === cellsHeight) return shapes;
  return [`<svg width="${width}" height="${cellsHeight}">`, ...shapes, '</svg>'];
}

/** The band under the cells. It is drawn last, and covers whatever reaches into it. */
function caption(canvas: Canvas, words: string): string[] {
  const { width, height, cellsHeight, inks } = canvas;
  if (height === cellsHeight) return [];
  const scale = canvas.captionScale(words);
  const attributes = `fill="${colorOf(canvas, inks[BACKGROUND])}" xml:space="preserve"`;
  return [
    ...backdrop(canvas, `y="${cellsHeight}" width="${width}" height="${height - cellsHeight}"`),
    text(words, CAPTION_MARGIN * scale, (cellsHeight + height) / 2, scale, attributes),
  ];
}

/** One frame as the text of an SVG, with one path for each colour. */
export function encodeSvg(frame: Frame, style: Style): string {
  const parsed = parseStyle(style);
  checkFrame(frame, parsed);
  const canvas = new Canvas(parsed, frame);
  const { width, height } = canvas;
  const placing = canvas.placing(frame);
  const tiling = style.hexagons ? hexagons(placing) : squares(placing);
  const size = `width="${width}" height="${height}"`;
  // Smoothed edges would let the background show between squares that touch.
  const edges = style.hexagons ? '' : ' shape-rendering="crispEdges"';
  const cells = [...outlines(frame, tiling)].map(
    ([color, data]) => `<path fill="${colorOf(canvas, color)}"${edges} d="${data}"/>`,
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" role="img">`,
    ...(style.title ? [`<title>${escapeXml(style.title)}</title>`] : []),
    ...backdrop(canvas, size),
    ...aboveCaption(canvas, [...cells, ...grid(canvas, tiling, placing), ...letters(canvas, frame, tiling, placing)]),
    ...caption(canvas, frame.caption ?? ''),
    '</svg>\n',
  ].join('\n');
}
