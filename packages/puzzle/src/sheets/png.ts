import type { WorkOptions } from '@lab/core';
import { optionsParser, WORK_OPTIONS } from '@lab/core/options';
import { writePng } from '@lab/sheet/print';
import type { Puzzle } from '../puzzle';
import { FONT_OPTIONS } from './options';
import { SVG_OPTIONS, type SvgOptions, singleSheet } from './svg';

/** The options of `formatPng`. */
export interface PngOptions extends SvgOptions, WorkOptions {
  /** A `.ttf`, `.otf` or `.ttc` file, for scripts that the built-in font lacks. */
  font?: Uint8Array;
}

const parseOptions = optionsParser<PngOptions>({ ...SVG_OPTIONS, ...WORK_OPTIONS, ...FONT_OPTIONS });

/** A sheet or its answer key at 200 dots to the inch. A list that runs over makes it pages taller. */
export async function formatPng(puzzle: Puzzle, options: PngOptions = {}): Promise<Uint8Array> {
  const given = parseOptions(options);
  const { draw, ...document } = singleSheet(puzzle, given);
  return writePng(draw, { ...given, ...document });
}
