import { checkString, LabError, ValueError } from '@lab/core';
import { optionsParser, wholeNumber } from '@lab/core/options';
import { TreeBuilder } from '../cells/builder';
import { Cells } from '../cells/cells';
import { MOST_LIKENESS_SIDE, settleLikeness } from '../pattern/likeness';
import type { Pattern } from '../pattern/pattern';
import { PATTERN_OPTIONS, type PatternOptions } from '../pattern/settle';
import { typeset } from './typeset';

const MOST_CHARACTERS = 10_000;
const MOST_NAMED = 5;
const LONGEST_NAME = 60;

/** How large a text is set. */
export interface TextOptions extends PatternOptions {
  /** Enlarges the letters by the whole factor that comes nearest to this many cells. By default a stroke is one cell. */
  width?: number;
}

const checkTextOptions: (options: TextOptions) => TextOptions = optionsParser<TextOptions>({
  ...PATTERN_OPTIONS,
  width: wholeNumber(1, MOST_LIKENESS_SIDE),
});

function describeCharacter(character: string): string {
  const code = `U+${(character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0')}`;
  return /[\p{C}\p{M}]/u.test(character) ? code : `${character} (${code})`;
}

function missingError(missing: string[]): LabError {
  const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '';
  const named = missing.slice(0, MOST_NAMED).map(describeCharacter).join(', ');
  const message = `the font lacks ${named}${more}; it has Latin, Greek and Cyrillic letters, digits and marks`;
  return new LabError('missing-character', message);
}

/** A text in cells, on several lines if it has them. Capitals are nine cells high. */
export function patternFromText(text: string, options: TextOptions = {}): Pattern {
  checkString('the text', text);
  const { width: wanted, ...rest } = checkTextOptions(options);
  if (text.length > MOST_CHARACTERS) {
    throw new LabError('too-large', `a text of ${text.length} characters is past the limit of ${MOST_CHARACTERS}`);
  }
  const { dots, width, missing } = typeset(text);
  if (missing.length > 0) throw missingError(missing);
  if (dots.length === 0) throw new ValueError('the text has nothing to show');

  const scale = Math.max(1, Math.round((wanted ?? 0) / width));
  const height = scale * dots.reduce((most, [, y]) => Math.max(most, y + 1), 0);
  if (scale > 1 && height > MOST_LIKENESS_SIDE) {
    const message = `at that width the text is ${height} cells high, which is past the limit of ${MOST_LIKENESS_SIDE}`;
    throw new LabError('too-large', message, { option: 'width' });
  }
  const builder = new TreeBuilder();
  for (const [x, y] of dots) {
    for (let row = 0; row < scale; row++) builder.addRun(x * scale, y * scale + row, scale);
  }
  const name = [...text.trim().replace(/\s+/g, ' ')].slice(0, LONGEST_NAME).join('');
  return settleLikeness(
    { cells: new Cells(builder.build()), width: width * scale, height, name, isExact: false },
    rest,
  );
}
