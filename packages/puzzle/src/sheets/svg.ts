// SVG, and what the other formats that hold one sheet have in common with it.

import type { Work } from '@lab/core';
import { type OptionSchemas, oneOf, optionsParser, wholeNumber } from '@lab/core/options';
import { type Draw, type Paper, type Printer, writeSvg } from '@lab/sheet';
import type { Puzzle } from '../puzzle';
import { withKey } from './key';
import { layOutHandout } from './layout';
import { SHEET_OPTIONS, type SheetOptions } from './options';
import { labelsOf, paperOf, styleOf } from './style';
import { titleOf } from './wording';

/** The options of a format that holds one sheet. */
export interface SvgOptions extends SheetOptions {
  /** Which sheet to draw: the puzzle, unless given. */
  part?: 'puzzle' | 'key';
  /** The sheet's number in a booklet, for its footer. */
  number?: number;
}

export const SVG_OPTIONS: OptionSchemas<SvgOptions> = {
  ...SHEET_OPTIONS,
  part: oneOf(['puzzle', 'key']),
  number: wholeNumber(),
};

/** What a writer needs to draw one sheet. */
export function singleSheet(puzzle: Puzzle, options: SvgOptions): { draw: Draw; paper: Paper; title: string } {
  const sheet = { kind: options.part ?? 'puzzle', puzzle: withKey(puzzle, options), number: options.number };
  function* draw({ measure, addPage }: Printer): Work<void> {
    for (const page of layOutHandout(sheet, styleOf(puzzle, options, measure))) addPage(page);
    yield 1;
  }
  return { draw, paper: paperOf(options), title: titleOf(puzzle, labelsOf(puzzle, options)) };
}

const parseOptions = optionsParser<SvgOptions>(SVG_OPTIONS);

/** A sheet or its answer key, the size of the paper. A list that runs over makes it pages taller. */
export function formatSvg(puzzle: Puzzle, options: SvgOptions = {}): string {
  const { draw, ...document } = singleSheet(puzzle, parseOptions(options));
  return writeSvg(draw, document);
}
