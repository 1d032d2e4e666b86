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
import { withoutAccents } from '../ciphers/parts/cipher-letters';
import { storableMap } from '../keys/storable';
import { cipherNamed, USUAL_CIPHERS } from '../keys/table';
import { cellsOf } from '../texts/cells';
import { type Enciphered, type EncipherOptions, encipher } from '../texts/encipher';
import { listedQuestions, partsInCell, type Question, tabledQuestions } from './questions';

const MAX_QUOTATIONS = 1000;
const MAX_QUOTATION_LENGTH = 5000;
const UMLAUTS: Readonly<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue' };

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
  /** What a question of a test is worth. */
  points?: number;
  /** What its setter tells the solver. */
  hint?: string;
}

/** Puzzles that are ready to be printed. */
export interface Worksheet {
  /** One for each quotation. */
  puzzles: WorksheetPuzzle[];
  /** Whether it came from a spreadsheet. Each question then has its own instructions and a worked answer. */
  isTest?: boolean;
}

/** A quotation as setters write it, in small letters with no accents. Ñ is a letter, and German spells its umlauts out. */
function asSet(quotation: string, language: string | undefined): string {
  const text = withoutAccents(quotation, language === 'de' ? 'ñäöü' : 'ñ');
  return text.replace(/[äöü]/g, (letter) => UMLAUTS[letter]);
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
  const text = asSet(answer, options.language);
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
  const given = cellsOf(made.ciphertext, made).filter(({ letter }) => letters.includes(letter?.trim() as string));
  const revealed = new Map(given.map(({ symbol, letter }) => [symbol as string, letter as string]));
  return {
    ...made,
    ciphertext: keepsCase ? made.ciphertext.toUpperCase() : made.ciphertext,
    revealed: storableMap(revealed),
    answer,
  };
}

/** A row's own cipher and key come before those of the options. What is wrong with them is the row's fault. */
function makeQuestion(question: Question, options: WorksheetOptions, random: RandomSource): WorksheetPuzzle {
  const { line, quotation, cipher: named, key: cell, points, hint } = question;
  const notes = { ...(points !== undefined && { points }), ...(hint && { hint }) };
  if (!named && !cell) return { ...makePuzzle(quotation, line, options, random), ...notes };
  const cipher = named ?? cipherNamed(options.cipher ?? USUAL_CIPHERS.worksheet);
  const { reveal, language, groups, onNotice } = options;
  try {
    const own = {
      ...(cipher.name === options.cipher ? options : { reveal, language, onNotice }),
      groups: cipher.grouping === 'never' ? undefined : groups,
      cipher: cipher.name,
      ...partsInCell(cell ?? '', cipher),
    };
    return { ...makePuzzle(quotation, line, own, random), ...notes };
  } catch (error) {
    if (!(error instanceof LabError) || error.line !== undefined) throw error;
    throw new LabError(error.code, error.message.replace('the option ', 'the '), { line });
  }
}

/**
 * Turns quotations into puzzles. They are a list, a text with one on each line, or a spreadsheet with the columns
 * Quotation, Cipher, Key, Points and Hint. Accents are dropped, so that they give nothing away.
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
  const rows = typeof quotations === 'string' ? tabledQuestions(quotations) : undefined;
  const questions = rows ?? listedQuestions(quotations);
  if (questions.length === 0) throw new LabError('no-quotations', 'there are no quotations; write one on each line');
  if (questions.length > MAX_QUOTATIONS) {
    throw new LabError('too-large', `a worksheet takes up to ${groupDigits(MAX_QUOTATIONS)} quotations`);
  }
  const puzzles = questions.map((question) => makeQuestion(question, { ...options, reveal, onNotice }, random));
  return rows ? { puzzles, isTest: true } : { puzzles };
}
