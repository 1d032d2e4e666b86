// Sets a text in the bitmap font.
import { GLYPHS } from './glyphs.generated';

/** From one baseline to the next, unless accents and tails need more. */
const LINE_HEIGHT = 12;
/** What has no shape of its own: joiners, soft hyphens and the selectors that ask for an emoji. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

type Dot = [x: number, y: number];

export interface SetText {
  /** The top left corner of their box is (0, 0). */
  dots: Dot[];
  width: number;
  /** The characters that the font lacks. They take no room. */
  missing: string[];
}

/** The dots of a line, which is centred on x = 0 and stands on y = 0. */
function setLine(line: string, missing: Set<string>): Dot[] {
  const dots: Dot[] = [];
  let pen = 0;
  for (const character of line) {
    const glyph = GLYPHS[character];
    if (!glyph) missing.add(character);
    const [advance = 0, left = 0, top = 0, ...rows] = glyph ?? [];
    for (const [y, row] of rows.entries()) {
      for (let x = 0; row >> x; x++) if ((row >> x) & 1) dots.push([pen + left + x, top + y]);
    }
    pen += advance;
  }
  return dots.map(([x, y]) => [x - (pen >> 1), y]);
}

function extremes(dots: Dot[], axis: number): [least: number, most: number] {
  let [least, most] = [Infinity, -Infinity];
  for (const dot of dots) [least, most] = [Math.min(least, dot[axis]), Math.max(most, dot[axis])];
  return [least, most];
}

/** Lines are centred under one another. */
export function typeset(text: string): SetText {
  const lines = text
    .replace(INVISIBLE, '')
    .normalize()
    .split(/\r\n?|[\n\u2028\u2029]/);
  const missing = new Set<string>();
  const dots: Dot[] = [];
  let [baseline, lowest] = [0, -Infinity];
  for (const line of lines) {
    const set = setLine(line.replace(/\s/g, ' '), missing);
    const [top, bottom] = extremes(set, 1);
    baseline = Math.max(baseline + LINE_HEIGHT, lowest + 2 - top);
    lowest = Math.max(lowest, baseline + bottom);
    for (const [x, y] of set) dots.push([x, baseline + y]);
  }
  const [[left, right], [top]] = [extremes(dots, 0), extremes(dots, 1)];
  return {
    dots: dots.map(([x, y]) => [x - left, y - top]),
    width: Math.max(0, right - left + 1),
    missing: [...missing],
  };
}
