// All that needs a model of the language.
import {
  type Cell,
  type CipherName,
  cellsOf,
  explainCrack,
  type MarkedSpan,
  markUnsure,
  type ReadingChoice,
  type Remark,
  readingChecksum,
  readingChoices,
} from '@lab/coin';
import { fittingWords, type LanguageCode, loadLanguage, type Solution, solve } from '@lab/coin/solve';
import { cipherNamed, crackersOffer, isLayered, type Offer } from '@lab/coin/ui';
import { type Checked, checking } from '../jobs/faults';
import { reportProgress as onProgress, serve } from '../jobs/serve';
import { crew } from './crew';
import { MAX_SHOWN_CHARACTERS } from './options';
import type { CrackForm, HandPuzzle, Letters } from './state';

export interface Cracked {
  solution: Solution;
  /** The start of the reading, with its guesses marked. */
  spans: MarkedSpan[];
  cells: Cell[];
  remarks: Remark[];
  choices: ReadingChoice[];
}

/** The reading from which letters are given on request. */
export interface CrackedAnswer {
  cipher: CipherName;
  offer: Offer;
  checksum: number;
}

function hintsOf(letters: Letters): string[] {
  return Object.entries(letters).map(([symbol, letter]) => `${symbol}=${letter}`);
}

function startOf(spans: MarkedSpan[]): MarkedSpan[] {
  let room = MAX_SHOWN_CHARACTERS;
  return spans.flatMap(({ text, isUnsure }) => {
    if (room < 0) return [];
    const kept = text.length > room ? `${text.slice(0, room)}…` : text;
    room -= text.length;
    return { text: kept, isUnsure };
  });
}

export const jobs = {
  crack: (form: CrackForm, fixed: Letters): Promise<Checked<Cracked, keyof CrackForm>> =>
    checking(form, 'text', async (onNotice) => {
      const typed = form.hints.split(',').flatMap((hint) => hint.trim() || []);
      const hidesSpaces = form.cipher !== '' && !cipherNamed(form.cipher).notation.hidesOnlyLetters;
      const solution = await solve(form.text, {
        hints: [...typed, ...hintsOf(fixed)],
        cipher: (form.cipher || undefined) as CipherName | undefined,
        language: (form.language || undefined) as LanguageCode | undefined,
        kind: hidesSpaces ? undefined : form.kind || undefined,
        onNotice,
        onProgress,
        crew,
      });
      // A fixed letter is a hint, which says that one key reads the text.
      const canBeFixed = !isLayered(solution) && cipherNamed(solution.cipher).crackers.length > 0;
      return {
        solution,
        spans: startOf(markUnsure(form.text, solution)),
        cells: canBeFixed ? cellsOf(form.text, solution).slice(0, MAX_SHOWN_CHARACTERS) : [],
        remarks: explainCrack({ ...solution, alternatives: [] }),
        choices: canBeFixed ? readingChoices(form.text, solution) : [],
      };
    }),

  /** A pasted puzzle has no setter to ask, so the letters that are given on request come from cracking it. */
  async answer({ text, notation, language, given }: HandPuzzle): Promise<CrackedAnswer> {
    const options = {
      hints: hintsOf(given),
      language: (language || undefined) as LanguageCode | undefined,
      alternatives: 0,
      onProgress,
    };
    // A random table may hide a shift or another rule, which a short text gives away much sooner.
    const cipher = notation && cipherNamed(notation);
    const known = cipher?.isDrawn ? { kind: cipher.notation.name } : { cipher: notation };
    let solution = await solve(text, { ...options, ...known });
    if (notation && solution.key.cipher !== notation) solution = await solve(text, { ...options, cipher: notation });
    const checksum = readingChecksum(cellsOf(text, solution));
    return { cipher: solution.key.cipher, offer: crackersOffer(solution), checksum };
  },

  fittingWords: (
    word: Cell[],
    taken: string[],
    language: LanguageCode,
  ): Promise<Checked<{ words: string[] }, 'word'>> =>
    checking({}, 'word', async () => ({
      words: fittingWords(await loadLanguage(language), word, { taken, limit: 24 }),
    })),
};

serve(jobs);
