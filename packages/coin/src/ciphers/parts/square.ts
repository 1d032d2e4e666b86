// A square of five letters by five, in which I stands for J too.
import { squareTable } from './boxes';
import type { BoxLine } from './cipher';
import { keyed } from './cipher-letters';
import { type Lose, spelledIn } from './whole-text';

export const SIDE: number = 5;
export const SQUARE_LETTERS: string = 'abcdefghiklmnopqrstuvwxyz';
const LABELS = '12345';

/** The letters of the square that a keyword mixes, row by row. */
export function squareOf(keyword: string = ''): string {
  return keyed(keyword.replaceAll('j', 'i').replaceAll('ñ', 'n'), SQUARE_LETTERS);
}

export function placesIn(square: string, text: string, lose: Lose = (): void => {}): number[] {
  return Array.from(spelledIn(SQUARE_LETTERS, text, lose, { j: 'i' }), (letter) => square.indexOf(letter));
}

/** The place of a cipher letter, or -1. */
export function placeIn(square: string, symbol: string): number {
  return square.indexOf(symbol.toLowerCase().replace('j', 'i'));
}

/** A place as its row and column, from 11 to 55. */
export function coordinatesOf(place: number): number {
  return 10 * Math.floor(place / SIDE) + (place % SIDE) + 11;
}

export function letterAt(square: string, coordinates: number): string | undefined {
  const isValid = /^[1-5]{2}$/.test(String(coordinates));
  return isValid ? square[SIDE * (Math.floor(coordinates / 10) - 1) + (coordinates % 10) - 1] : undefined;
}

export function filledSquare(keyword?: string): BoxLine[] {
  return squareTable(squareOf(keyword), LABELS);
}

export function emptySquare(): BoxLine[] {
  return squareTable(Array(SIDE * SIDE).fill(''), LABELS);
}

export const SQUARE_HOW: string =
  'Fill the square row by row with the keyword and then the other letters, each only once, with I for J.';
