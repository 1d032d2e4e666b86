import { optionsParser } from '@lab/core/options';
import { writeSvg } from '@lab/sheet';
import type { Puzzle } from '../puzzle';
import { SVG_OPTIONS, type SvgOptions, singleSheet } from './single';

const parseOptions = optionsParser<SvgOptions>(SVG_OPTIONS);

/** A sheet or its answer key, the size of the paper. A list that runs over makes it pages taller. */
export function formatSvg(puzzle: Puzzle, options: SvgOptions = {}): string {
  const { draw, ...document } = singleSheet(puzzle, parseOptions(options));
  return writeSvg(draw, document);
}
