import { PDFDocument, PDFName, type PDFPage } from '@cantoo/pdf-lib';
import { colord } from 'colord';
import { type Draw, type PathMark, round, TINT_OPACITY } from '../page';
import type { Face } from '../type/faces';
import type { SetGlyph } from '../type/typesetter';
import { outlineOf, type Step } from './outline';
import { EmbeddedFont, UNITS } from './pdf-font';
import { type GlyphMark, type PrintOptions, type SetPage, setPages } from './set-pages';

/** Glyphs of one font on one baseline, which one operator shows. The place is as for a `SetGlyph`. */
interface Stretch {
  font: EmbeddedFont;
  x: number;
  y: number;
  /** The glyphs' codes, with the nudges between them. */
  codes: string;
}

const OPERATORS: Readonly<Record<Step[0], string>> = { move: 'm', line: 'l', curve: 'c', close: 'h' };

/** Sets the colour for fills; in capitals, for strokes. A grey is named as one, so that a press uses black ink alone. */
function colorOperator(hex: string): string {
  const { r, g, b } = colord(hex).toRgb();
  return r === g && g === b ? `${round(r / 255)} g` : `${[r, g, b].map((part) => round(part / 255)).join(' ')} rg`;
}

/** A tint is made paler and not transparent, since printers of books refuse transparency. */
function paler(hex: string): string {
  const { r, g, b } = colord(hex).toRgb();
  const onWhite = (part: number): number => 255 - TINT_OPACITY * (255 - part);
  return colord({ r: onWhite(r), g: onWhite(g), b: onWhite(b) }).toHex();
}

/** All the fills and tints come first, so that none covers a line. */
function pathOperators(marks: PathMark[], height: number): string[] {
  const fills: string[] = [];
  const tints: string[] = [];
  const lines = marks.map(({ path, stroke, width, tint, fill }) => {
    const outline = outlineOf(path)
      .map(([step, ...numbers]) => [...numbers.map(round), OPERATORS[step]].join(' '))
      .join('\n');
    if (fill) fills.push(`${colorOperator(fill)} ${outline} f`);
    if (tint) tints.push(`${colorOperator(paler(tint))} ${outline} f`);
    return `${colorOperator(stroke).toUpperCase()} ${round(width)} w ${outline} S`;
  });
  // A page's y runs down and a PDF's up, so the paths are drawn flipped. Their ends are round.
  return [`q 1 0 0 -1 0 ${height} cm 1 J`, ...fills, ...tints, ...lines, 'Q'];
}

/** Writes each page's operators as text, at once. pdf-lib's drawing calls would keep an object for every number. */
class PageWriter {
  readonly fonts: Map<Face, EmbeddedFont> = new Map();
  readonly #document: PDFDocument;
  readonly #stretches: Map<SetGlyph[], Stretch[]> = new Map();

  constructor(document: PDFDocument) {
    this.#document = document;
  }

  write(target: PDFPage, { paths, texts }: SetPage): void {
    const { context } = this.#document;
    const operators = [...pathOperators(paths, target.getHeight()), 'BT', ...this.#textOperators(target, texts), 'ET'];
    target.node.addContentStream(context.register(context.flateStream(operators.join('\n'))));
  }

  *#textOperators(target: PDFPage, marks: GlyphMark[]): Generator<string> {
    const height = target.getHeight();
    // A page is mostly letters of one font and colour, which are therefore set only when they change.
    let currentFont: EmbeddedFont | undefined;
    let currentColor: string | undefined;
    for (const mark of marks) {
      if (mark.color !== currentColor) yield colorOperator(mark.color);
      currentColor = mark.color;
      const size = round(mark.size);
      for (const { font, codes, x, y } of this.#stretchesOf(mark.glyphs)) {
        if (font !== currentFont) {
          const name = PDFName.of(`F${font.ref.objectNumber}`);
          target.node.setFontDictionary(name, font.ref);
          yield `${name} 1 Tf`;
        }
        currentFont = font;
        const [turn, right, up] = mark.isTurned ? [`0 ${-size} ${size} 0`, y, -x] : [`${size} 0 0 ${size}`, x, y];
        yield `${turn} ${round(mark.x + right * size)} ${round(height - mark.y + up * size)} Tm [${codes}] TJ`;
      }
    }
  }

  #stretchesOf(glyphs: SetGlyph[]): Stretch[] {
    const known = this.#stretches.get(glyphs);
    if (known) return known;
    const stretches: Stretch[] = [];
    // Where the next glyph would go without a nudge, from the start of its stretch.
    let pen = 0;
    for (const { face, id, x, y, text } of glyphs) {
      const font = this.fonts.get(face) ?? new EmbeddedFont(this.#document.context, face.font);
      this.fonts.set(face, font);
      const { code, width } = font.include(id, text);
      const last = stretches.at(-1);
      if (last?.font === font && last.y === y) {
        const nudge = pen - Math.round((x - last.x) * UNITS);
        last.codes += `${nudge || ''}<${code}>`;
        pen += width - nudge;
      } else {
        stretches.push({ font, x, y, codes: `<${code}>` });
        pen = width;
      }
    }
    this.#stretches.set(glyphs, stretches);
    return stretches;
  }
}

/** The pages as a PDF, with its fonts embedded. The same pages give the same bytes. */
export async function writePdf(draw: Draw, options: PrintOptions): Promise<Uint8Array> {
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle(options.title);
  const writer = new PageWriter(document);
  await setPages(draw, options, (page) => writer.write(document.addPage([page.paper.width, page.paper.height]), page));
  for (const font of writer.fonts.values()) font.embed();
  return document.save();
}
