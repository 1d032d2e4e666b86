import type { WorkOptions } from '@lab/core';
import { callback, optionsParser, satisfying } from '@lab/core/options';
import { writePdf } from '@lab/sheet/print';
import { type LayoutOptions, layOut } from './sheets/layout';
import type { Worksheet } from './sheets/worksheet';

export { LabError } from '@lab/core';

/** How a worksheet is printed as a PDF. */
export interface PdfOptions extends LayoutOptions, WorkOptions {
  /** A TrueType or OpenType font, for symbols that the built-in one lacks. */
  font?: Uint8Array;
  /** Is told of characters that the font lacks, which are left out. */
  onNotice?: (message: string) => void;
}

const parseOptions = optionsParser<Pick<PdfOptions, 'font' | 'onNotice'>>({
  font: satisfying(ArrayBuffer.isView, 'the bytes of a font'),
  onNotice: callback(),
});

/** A worksheet, ready to print. The same worksheet gives the same bytes. */
export async function worksheetPdf(worksheet: Worksheet, options: PdfOptions = {}): Promise<Uint8Array> {
  const { draw, ...page } = layOut(worksheet, options);
  return writePdf(draw, { ...options, ...parseOptions(options), ...page });
}
