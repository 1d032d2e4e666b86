import { checkArgument, checkString, finishInSlices, ValueError, type Work, type WorkOptions } from '@lab/core';
import { colord } from 'colord';
import { strToU8, zlibSync } from 'fflate';
import {
  drawSvgPath,
  LineCapStyle,
  PDFDocument,
  type PDFFont,
  type PDFName,
  type PDFPage,
  type RGB,
  rgb,
  setFillingColor,
} from 'pdf-lib';
import { readOptions, WORK_CHECKS } from '../arguments';
import { choose, type Puzzle } from '../puzzle';
import { withKey } from './key';
import { layOutSheet, paperOf, SHEET_CHECKS, type Sheet, type SheetOptions, titleOf } from './layout';
import { type Page, type PathMark, round, type TextMark, TINT_OPACITY } from './page';
import { Typesetter } from './typesetter';

export interface PdfOptions extends SheetOptions, WorkOptions {
  /** Which sheets to make: both, unless given, with the keys after all the puzzles. */
  part?: 'puzzle' | 'key' | 'both';
  /** A TrueType or OpenType font, for scripts that the built-in one lacks. */
  font?: Uint8Array;
}

/** The kinds of sheet that each `part` asks for, in the order in which they are printed. */
const KINDS: Readonly<Record<string, Sheet['kind'][]>> = { puzzle: ['puzzle'], key: ['key'], both: ['puzzle', 'key'] };

function checkFont(name: string, font: unknown): void {
  checkArgument(typeof font === 'object', name, "a font file's bytes", font);
}

function toColor(hex: string): RGB {
  const { r, g, b } = colord(hex).toRgb();
  return rgb(round(r / 255), round(g / 255), round(b / 255));
}

function pathOperators({ path, stroke, width, tint }: PathMark, height: number, faint: PDFName): string {
  return drawSvgPath(path, {
    x: 0,
    y: height,
    scale: undefined,
    color: tint === undefined ? undefined : toColor(tint),
    graphicsState: faint,
    borderColor: toColor(stroke),
    borderWidth: round(width),
    borderLineCap: LineCapStyle.Round,
  }).join('\n');
}

function textOperators(marks: TextMark[], target: PDFPage, typesetter: Typesetter): string {
  const fontNames = new Map<PDFFont, PDFName>();
  const height = target.getHeight();
  // A page is mostly letters of one font and colour, which are therefore set only when they change.
  let currentFont: PDFFont | undefined;
  let currentColor: string | undefined;
  let operators = '';
  for (const mark of marks) {
    const { runs, width } = typesetter.set(mark.text);
    const size = round(mark.size);
    const left = mark.x - (mark.align === 'middle' ? (width * size) / 2 : 0);
    if (mark.color !== currentColor) operators += `${setFillingColor(toColor(mark.color))}\n`;
    currentColor = mark.color;
    for (const { font, glyphs, x, y } of runs) {
      if (!fontNames.has(font)) fontNames.set(font, target.node.newFontDictionary(font.name, font.ref));
      if (font !== currentFont) operators += `${fontNames.get(font)} 1 Tf\n`;
      currentFont = font;
      operators += `${size} 0 0 ${size} ${round(left + x * size)} ${round(height - mark.y + y * size)} Tm <${glyphs}> Tj\n`;
    }
  }
  return `BT\n${operators}ET`;
}

/** Compresses the page at once. pdf-lib's own drawing calls would keep an object for each number until the end. */
function drawPage(target: PDFPage, page: Page, typesetter: Typesetter): void {
  const { context } = target.doc;
  const faint = target.node.newExtGState('Faint', context.obj({ Type: 'ExtGState', ca: TINT_OPACITY }));
  const paths = page.flatMap((mark) => (mark.kind === 'path' ? pathOperators(mark, target.getHeight(), faint) : []));
  const texts = page.filter((mark) => mark.kind === 'text');
  const content = zlibSync(strToU8([...paths, textOperators(texts, target, typesetter)].join('\n')));
  target.node.addContentStream(context.register(context.stream(content, { Filter: 'FlateDecode' })));
}

function* drawSheets(
  document: PDFDocument,
  sheets: Sheet[],
  typesetter: Typesetter,
  options: SheetOptions,
): Work<void> {
  const { width, height } = paperOf(options);
  for (const [index, sheet] of sheets.entries()) {
    for (const page of layOutSheet(sheet, options, (text) => typesetter.set(text).width)) {
      drawPage(document.addPage([width, height]), page, typesetter);
    }
    yield (index + 1) / sheets.length;
  }
}

/** A puzzle, or a booklet of them, ready to print. The same puzzles give the same bytes. */
export async function formatPdf(puzzles: Puzzle | readonly Puzzle[], options: PdfOptions = {}): Promise<Uint8Array> {
  const given = readOptions(options, { ...SHEET_CHECKS, ...WORK_CHECKS, part: checkString, font: checkFont });
  const booklet = [puzzles].flat().map((puzzle) => withKey(puzzle, given));
  if (booklet.length === 0) throw new ValueError('a booklet needs at least one puzzle');
  const sheets = choose('part', KINDS, given.part ?? 'both').flatMap((kind) =>
    booklet.map((puzzle, index) => ({ puzzle, kind, number: booklet.length > 1 ? index + 1 : undefined })),
  );
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle(titleOf(booklet[0]));
  const typesetter = await Typesetter.open(document, given.font);
  await finishInSlices(drawSheets(document, sheets, typesetter, given), given);
  // Progress is otherwise told only at pauses, and a short booklet has none.
  given.onProgress?.(1);
  return document.save();
}
