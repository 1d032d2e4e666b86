// Takes the alphabets and marks of the bitmap font Galmuri9, and inlines them in a TypeScript module.
import { readFileSync, writeFileSync } from 'node:fs';

const FONT: URL = new URL('../node_modules/galmuri/dist/Galmuri9.bdf', import.meta.url);
/** Latin, Greek, Cyrillic, punctuation, currencies, arrows, mathematics, shapes and symbols. */
const RANGES: [first: number, last: number][] = [
  [0x20, 0x2ff],
  [0x370, 0x52f],
  [0x1e00, 0x1eff],
  [0x2010, 0x22ff],
  [0x25a0, 0x27bf],
];
/** The Latin letters that lend their accents to small and to capital letters that the font lacks. */
const SMALL_LENDER = 'u';
const CAPITAL_LENDER = 'U';

interface Glyph {
  advance: number;
  /** The row 0 lies just below the baseline. */
  dots: [x: number, y: number][];
}

function readGlyph(source: string): [string, Glyph] {
  const numbers = (key: string): number[] => source.split(`\n${key} `)[1].split('\n')[0].split(' ').map(Number);
  const [width, height, left, bottom] = numbers('BBX');
  const rows = source.slice(source.indexOf('BITMAP'), source.indexOf('ENDCHAR')).trim().split('\n').slice(1);
  const dots: Glyph['dots'] = [];
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < width; x++) {
      if ((Number.parseInt(row[x >> 2], 16) << (x & 3)) & 8) dots.push([left + x, y - height - bottom]);
    }
  }
  return [String.fromCodePoint(Math.max(0, numbers('ENCODING')[0])), { advance: numbers('DWIDTH')[0], dots }];
}

const glyphs: Map<string, Glyph> = new Map(readFileSync(FONT, 'utf8').split('STARTCHAR').slice(1).map(readGlyph));

/** A letter with the accents that a Latin one has in the font. */
function compose(character: string): Glyph | undefined {
  const [letter, ...accents] = character.normalize('NFD');
  const lender = letter === letter.toLowerCase() ? SMALL_LENDER : CAPITAL_LENDER;
  const [base, plain, accented] = [letter, lender, (lender + accents.join('')).normalize()].map((key) =>
    glyphs.get(key),
  );
  if (!/\p{L}/u.test(letter) || !base || !plain || !accented) return undefined;
  const marks = accented.dots.filter((dot) => !plain.dots.some((other) => String(other) === String(dot)));
  const shift = (base.advance - accented.advance) >> 1;
  const top = ({ dots }: Glyph): number => Math.min(...dots.map(([, y]) => y));
  const lift = top(base) - top(plain);
  const moved = marks.map(([x, y]): [number, number] => [x + shift, y < 0 ? y + lift : y]);
  return { advance: base.advance, dots: [...base.dots, ...moved] };
}

/** The advance, the left, the top, and then each row with its leftmost dot in bit 0. */
function pack({ advance, dots }: Glyph): number[] {
  if (dots.length === 0) return [advance, 0, 0];
  const [left, top] = [0, 1].map((axis) => Math.min(...dots.map((dot) => dot[axis])));
  const rows: number[] = [];
  for (const [x, y] of dots) rows[y - top] |= 1 << (x - left);
  return [advance, left, top, ...Array.from(rows, (row) => row ?? 0)];
}

const packed: Record<string, number[]> = {};
for (const [first, last] of RANGES) {
  for (let point = first; point <= last; point++) {
    const character = String.fromCodePoint(point);
    const glyph = glyphs.get(character) ?? compose(character);
    // A space is the only character that is meant to be blank.
    if (glyph && (glyph.dots.length > 0 || character === ' ')) packed[character] = pack(glyph);
  }
}
// Bundlers keep a comment that starts with /*!, so the licence goes wherever the glyphs do.
writeFileSync(
  'src/text/glyphs.generated.ts',
  `// Made by scripts/build-font.ts.
/*! These glyphs are derived from the font Galmuri9.

${readFileSync('FONT-LICENSE', 'utf8')}*/
export const GLYPHS: Record<string, number[] | undefined> = ${JSON.stringify(packed)};\n`,
);
