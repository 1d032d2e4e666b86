import {
  checkArgument,
  checkRandom,
  groupDigits,
  LabError,
  quote,
  Random,
  type RandomSource,
  ValueError,
} from '@lab/core';
import { callback, optionsParser, wholeNumber } from '@lab/core/options';
import { tidy } from '@lab/sheet';
import { storableMap } from '../keys/storable';
import { cipherNamed, USUAL_CIPHERS } from '../keys/table';
import { cellsOf } from '../texts/cells';
import { type Enciphered, type EncipherOptions, encipher } from '../texts/encipher';

const MAX_QUOTATIONS = 1000;
const MAX_QUOTATION_LENGTH = 5000;
/** The Latin letters that are more than a plain letter with an accent. */
const RESPELLINGS: Readonly<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };
/** The bullet or number of an item in a list. */
const LIST_MARK = /^(?:[-*•–]|\d{1,4}[.)]) (?=\S)/;

/** The cipher is `letters` if none is given. Each puzzle draws its own key, or the parts of it that are not given. */
export interface WorksheetOptions extends Omit<EncipherOptions, 'keepCase'> {
  /** How many different letters of each puzzle are filled in; 0 if absent. */
  reveal?: number;
}

/** `encipher` checks the others. */
const parseOptions = optionsParser<Pick<WorksheetOptions, 'reveal' | 'onNotice'>>({
  reveal: wholeNumber(0),
  onNotice: callback(),
});

/** One quotation in cipher. */
export interface WorksheetPuzzle extends Enciphered {
  /** The symbols that are filled in, as `Cell` names them, and their letters. */
  revealed: Map<string, string>;
  /** The quotation as it was written. */
  answer: string;
}

/** Puzzles that are ready to be printed. */
export interface Worksheet {
  /** One for each quotation. */
  puzzles: WorksheetPuzzle[];
}

/** A quotation as setters write it, in small letters with no accents. Ñ is a letter, and other scripts keep their marks. */
function withoutAccents(quotation: string): string {
  const parts = quotation.toLowerCase().normalize('NFD');
  const unaccented = parts.replace(/(?<=[a-z])(?!(?<=n)\u0303)\p{M}+/gu, '').normalize('NFC');
  return unaccented.replace(/./gu, (letter) => RESPELLINGS[letter] ?? letter);
}

/** Up to `count` letters of a text, and never all. Those that occur more than once come first, as they help more. */
function lettersToReveal(text: string, count: number, random: RandomSource): string[] {
  const letters = [...new Set(text.match(/[a-z]/g))];
  random.shuffle(letters);
  const isSingle = (letter: string): number => Number(text.indexOf(letter) === text.lastIndexOf(letter));
  return letters.sort((a, b) => isSingle(a) - isSingle(b)).slice(0, Math.min(count, letters.length - 1));
}

function makePuzzle(answer: string, line: number, options: WorksheetOptions, random: RandomSource): WorksheetPuzzle {
  const { reveal = 0, ...keyOptions } = options;
  if (answer.length > MAX_QUOTATION_LENGTH) {
    const message = `a quotation may have up to ${groupDigits(MAX_QUOTATION_LENGTH)} characters`;
    throw new LabError('too-large', message, { line });
  }
  const text = withoutAccents(answer);
  if (!/[a-z]/.test(text)) throw new LabError('no-letters', `${quote(answer)} has no letters from A to Z`, { line });
  const onNotice = (message: string): void => options.onNotice?.(`line ${line}: ${message}`);
  const cipher = options.cipher ?? (options.key ? undefined : USUAL_CIPHERS.worksheet);
  const made = encipher(text, { ...keyOptions, cipher, onNotice }, random);
  const { name, hidesOnlyLetters, keepsCase } = cipherNamed(made.cipher).notation;
  if (!hidesOnlyLetters) {
    const option = options.key ? 'key' : 'cipher';
    throw new ValueError(`${name} are too long for a worksheet; choose another cipher`, { option });
  }
  const letters = lettersToReveal(text, reveal, random);
  if (letters.length < reveal) onNotice(`only ${letters.length} letters are given, so that one is left to find`);
  const given = cellsOf(made.ciphertext, made).filter(({ letter }) => letters.includes(letter as string));
  const revealed = new Map(given.map(({ symbol, letter }) => [symbol as string, letter as string]));
  return {
    ...made,
    ciphertext: keepsCase ? made.ciphertext.toUpperCase() : made.ciphertext,
    revealed: storableMap(revealed),
    answer,
  };
}

/** The lines of a list, without their bullets or numbers if there are several and each has one. */
function linesOf(quotations: string | readonly string[]): string[] {
  const written = typeof quotations === 'string' ? quotations.split(/\r\n?|\n/) : quotations;
  const lines = written.map((line) => tidy(line).replaceAll('\u00ad', ''));
  const items = lines.filter((line) => line !== '');
  const isMarked = items.length > 1 && items.every((item) => LIST_MARK.test(item));
  return isMarked ? lines.map((line) => line.replace(LIST_MARK, '')) : lines;
}

/**
 * Turns quotations into puzzles. They are a list, or a text with one on each line. Accents are dropped, so that they
 * give nothing away.
 */
export function makeWorksheet(
  quotations: string | readonly string[],
  options: WorksheetOptions = {},
  random: RandomSource = new Random(),
): Worksheet {
  const areTexts = [quotations].flat().every((each) => typeof each === 'string');
  checkArgument(areTexts, 'the quotations', 'a string or a list of strings', quotations);
  const { reveal, onNotice } = parseOptions(options);
  checkRandom(random);
  const puzzles: WorksheetPuzzle[] = [];
  for (const [index, answer] of linesOf(quotations).entries()) {
    if (answer === '') continue;
    if (puzzles.length === MAX_QUOTATIONS) {
      throw new LabError('too-large', `a worksheet takes up to ${groupDigits(MAX_QUOTATIONS)} quotations`);
    }
    puzzles.push(makePuzzle(answer, index + 1, { ...options, reveal, onNotice }, random));
  }
  if (puzzles.length === 0) throw new LabError('no-quotations', 'there are no quotations; write one on each line');
  return { puzzles };
}
