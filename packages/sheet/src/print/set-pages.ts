// What the PDF and PNG writers share: running a layout with real fonts.
import { finishInSlices, LabError, quote, type WorkOptions } from '@lab/core';
import type { Draw, Page, PathMark, TextMark } from '../page';
import type { Paper } from '../paper';
import { openFaces } from '../type/faces';
import { type SetGlyph, Typesetter } from '../type/typesetter';

export interface PrintOptions extends WorkOptions {
  paper: Paper;
  title: string;
  /** The bytes of a `.ttf`, `.otf` or `.ttc` file, for scripts that the built-in font lacks. */
  font?: Uint8Array;
  onNotice?: (message: string) => void;
}

/** A text as glyphs. `x` and `y` are the left end of its baseline. */
export interface GlyphMark extends Pick<TextMark, 'x' | 'y' | 'size' | 'color' | 'isTurned'> {
  glyphs: SetGlyph[];
}

/** A page that is ready to be drawn, with its texts over its paths. */
export interface SetPage {
  paths: PathMark[];
  texts: GlyphMark[];
  paper: Paper;
}

/** The share of a text's width that lies to the left of its place. */
const SHARE_ON_THE_LEFT: Readonly<Record<TextMark['align'], number>> = { start: 0, middle: 0.5, end: 1 };
const MAX_NAMED = 5;

function reportMissing({ text, mayLoseCharacters }: TextMark, missing: string[], { onNotice }: PrintOptions): void {
  const different = [...new Set(missing)];
  const named = different.slice(0, MAX_NAMED).map((letter) => quote(letter));
  const more = different.length > MAX_NAMED ? ` or ${different.length - MAX_NAMED} more` : '';
  const fault = `the font has no ${named.join(', ')}${more}${missing[0] === text ? '' : ` in ${quote(text)}`}`;
  if (!mayLoseCharacters) throw new LabError('missing-glyph', `${fault}; choose a font that has, or use SVG`);
  onNotice?.(`${fault}, so ${different.length > 1 ? 'they are' : 'it is'} left out`);
}

/** Runs a layout in slices, and hands each of its pages to `take`. */
export async function setPages(draw: Draw, options: PrintOptions, take: (page: SetPage) => void): Promise<void> {
  const typesetter = new Typesetter(await openFaces(options.font));
  const reported = new Set<string>();

  function setText(mark: TextMark): GlyphMark {
    const { text, x, y, size, color, align, isTurned } = mark;
    const { glyphs, width, missing } = typesetter.set(text);
    if (missing.length > 0 && !(mark.mayLoseCharacters && reported.has(text))) {
      reportMissing(mark, missing, options);
      reported.add(text);
    }
    const before = SHARE_ON_THE_LEFT[align] * width * size;
    return { glyphs, size, color, ...(isTurned ? { x, y: y - before, isTurned } : { x: x - before, y }) };
  }

  function addPage(page: Page, paper: Paper = options.paper): void {
    const texts = page.filter((mark) => mark.kind === 'text').map(setText);
    take({ paths: page.filter((mark) => mark.kind === 'path'), texts, paper });
  }

  await finishInSlices(draw({ measure: (text) => typesetter.set(text).width, addPage }), options);
  // Progress is otherwise told only at pauses, and a short document has none.
  options.onProgress?.(1);
}
