import { callback, fields, listOf, number, type OptionSchemas, satisfying, text } from '@lab/core/options';
import * as v from 'valibot';
import { codeOf, languageOf } from './languages/language';
import { type Clues, cluesOf, type Grid, type NoticeOptions, PLACEMENT } from './puzzle';

/** A row is tested whole, since a grid may have millions of cells. */
function isStrings(row: unknown): boolean {
  return Array.isArray(row) && row.findIndex((cell) => typeof cell !== 'string') < 0;
}

export const WORDS: v.GenericSchema<unknown, string[]> = listOf(text);
/** The size of a grid is a matter for `checkGrid`. */
export const GRID: v.GenericSchema<unknown, Grid> = listOf(
  satisfying(isStrings, 'an array of letters, as parseGrid gives'),
);
export const CLUES: v.GenericSchema<unknown, Clues> = satisfying(
  (clues) => typeof clues === 'object' && isStrings([...cluesOf({ clues: clues as Clues })].flat()),
  'a string for each word',
);
/** The language of a puzzle or a game. An empty one is none. */
export const LANGUAGE: v.GenericSchema<unknown, string> = satisfying(
  (name) => typeof name === 'string' && (name === '' || codeOf(name) !== undefined),
  "a language's code",
);

export const PUZZLE: v.GenericSchema = fields({
  grid: GRID,
  words: WORDS,
  key: v.nullish(listOf(PLACEMENT)),
  title: v.nullish(text),
  message: v.nullish(text),
  seed: v.optional(number),
  clues: v.nullish(CLUES),
  secret: v.nullish(WORDS),
  language: v.nullish(LANGUAGE),
});

export const NOTICE_OPTIONS: OptionSchemas<NoticeOptions> = { onNotice: callback() };
export const LANGUAGE_OPTIONS: OptionSchemas<{ language?: string }> = {
  language: v.pipe(
    text,
    v.transform((language) => languageOf({ language })),
  ),
};
