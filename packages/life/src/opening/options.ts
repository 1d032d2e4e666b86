import { flag, optionsParser, text, wholeNumber } from '@lab/core/options';
import { MOST_LIKENESS_SIDE } from '../pattern/likeness';
import { PATTERN_OPTIONS, type PatternOptions } from '../pattern/settle';

/** What may be said about a picture or a zip, besides what may be said about any pattern. */
export interface OpenOptions extends PatternOptions {
  /** Scales a picture to this many cells. By default pixel art has a cell for each of its squares. */
  width?: number;
  /** With no `width`, scales a picture down until its area is about this. By default only pixel art is larger than 60,000. */
  mostCells?: number;
  /** Makes a picture's light pixels alive, and not its dark ones. */
  invert?: boolean;
  /** Which of a zip's patterns to take: its path there, or enough of the path's end. */
  entry?: string;
}

export const checkOpenOptions: (options: OpenOptions) => OpenOptions = optionsParser<OpenOptions>({
  ...PATTERN_OPTIONS,
  width: wholeNumber(1, MOST_LIKENESS_SIDE),
  mostCells: wholeNumber(1),
  invert: flag,
  entry: text,
});
