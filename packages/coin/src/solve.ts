import { checkArgument, finishInSlices, LabError, type Work, type WorkOptions } from '@lab/core';
import { oneOf, optionsParser } from '@lab/core/options';
import { Breaking } from './crack/breaking';
import type { CrackingOptions } from './crack/crack';
import type { Solution } from './crack/result';
import { type SetPuzzle, secondReadingNote, solversView } from './crack/second-readings';
import { checkLanguage, LANGUAGE_CODES, type LanguageCode, type LanguageModel } from './language/model';
import { decrypt } from './texts/decrypt';

export { finishInSlices, LabError, type Work, type WorkOptions } from '@lab/core';
export type { OtherReading, Solution } from './crack/result';
export type { SetPuzzle } from './crack/second-readings';
export { type FittingOptions, fittingWords } from './language/fitting-words';
export type { LanguageCode, LanguageModel } from './language/model';
export type { Step } from './layers/peel';

/** What is known of a text, what to report of it, and how to follow the work. */
export interface SolveOptions extends CrackingOptions, WorkOptions {
  /** The only language to try. If it is absent, English is tried first, and each other one while no reading convinces. */
  language?: LanguageCode;
}

const parseOptions = optionsParser<Pick<SolveOptions, 'language'>>({ language: oneOf(LANGUAGE_CODES) });

const LOADERS: Readonly<Record<LanguageCode, () => Promise<LanguageModel>>> = {
  en: async (): Promise<LanguageModel> => (await import('./english')).english,
  es: async (): Promise<LanguageModel> => (await import('./spanish')).spanish,
  fr: async (): Promise<LanguageModel> => (await import('./french')).french,
  de: async (): Promise<LanguageModel> => (await import('./german')).german,
};

/** Imports a language's model. */
export async function loadLanguage(code: LanguageCode): Promise<LanguageModel> {
  checkLanguage(code);
  return LOADERS[code]();
}

/**
 * Recovers a text from any of the ciphers, with no key, and loads a language only if it is needed. It works in slices,
 * so a signal can stop it. The same text always gives the same result.
 */
export async function solve(text: string, options: SolveOptions = {}): Promise<Solution> {
  const { language } = parseOptions(options);
  const codes = language === undefined ? LANGUAGE_CODES : [language];
  const breaking = new Breaking(text, options);
  for (const code of codes) {
    if (!breaking.wantsLanguage) break;
    await finishInSlices(breaking.tryLanguage(await loadLanguage(code), codes.length), options);
  }
  return finishInSlices(breaking.finish(codes[0]), options);
}

/** `solve` as a `Work`, in languages that are already loaded. The first is taken to be the likeliest. */
export function* solveWork(
  text: string,
  languages: readonly LanguageModel[],
  options: CrackingOptions = {},
): Work<Solution> {
  const areModels = Array.isArray(languages) && languages.every((model) => typeof model?.open === 'function');
  checkArgument(areModels && languages.length > 0, 'the languages', 'a list of models, such as [english]', languages);
  const breaking = new Breaking(text, options);
  for (const model of languages) {
    if (breaking.wantsLanguage) yield* breaking.tryLanguage(model, languages.length);
  }
  return yield* breaking.finish(languages[0].code);
}

/** Cracks the cryptograms of a worksheet as a pupil would meet them, and gives a note for each that has a second good reading. */
export async function findSecondReadings(
  { puzzles }: { puzzles: readonly SetPuzzle[] },
  options: Pick<SolveOptions, 'language' | keyof WorkOptions> = {},
): Promise<string[]> {
  const { language = LANGUAGE_CODES[0], signal, onProgress } = options;
  const notes: string[] = [];
  for (const [at, puzzle] of puzzles.entries()) {
    onProgress?.(at / puzzles.length);
    const known = solversView(puzzle);
    const solution = known && (await solve(puzzle.ciphertext, { ...known, language, signal }).catch(unlessUnsolvable));
    const note = solution && secondReadingNote(decrypt(puzzle.ciphertext, puzzle.key), solution);
    if (note) notes.push(`question ${at + 1}: ${note}`);
  }
  return notes;
}

/** The search for one cipher may not know a puzzle's alphabet. */
function unlessUnsolvable(error: unknown): undefined {
  if (!(error instanceof LabError && error.option)) throw error;
}
