import { type CipherName, HandSolver, type LanguageCode } from '@lab/coin';
import { cipherNamed } from '@lab/coin/ui';
import type { ComponentChildren } from 'preact';
import type { HandPuzzle } from './state';

export interface DeskProps {
  puzzle: HandPuzzle;
  onPuzzle(puzzle: HandPuzzle): void;
  givesHints: boolean;
  /** What to offer once the puzzle is solved. */
  onward?: ComponentChildren;
}

export function languageOf({ language }: HandPuzzle): LanguageCode {
  return (language || 'en') as LanguageCode;
}

export function isSolvedByKeyword(cipher: CipherName | undefined): boolean {
  return cipher !== undefined && cipherNamed(cipher).solvedBy === 'keyword';
}

/** The puzzle with its guesses. Before the first of them, it has those of the clues in its text. */
export function solverOf(puzzle: HandPuzzle): HandSolver {
  const { text, notation, given } = puzzle;
  const options = { cipher: notation, language: languageOf(puzzle) };
  const guesses = puzzle.guesses ?? Object.fromEntries(new HandSolver(text, options).guesses);
  return new HandSolver(text, { ...options, guesses: { ...guesses, ...given } });
}
