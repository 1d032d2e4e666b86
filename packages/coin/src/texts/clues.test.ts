import { expect, test } from 'vitest';
import { separateClues } from './clues';

test.each([
  ['ABC.\nClue: Q = T\n', 'ABC.\n', ['Q=t']],
  ["Today's Cryptoquip Clue: X equals E\nABC", 'ABC', ['X=e']],
  ['ABC DE. (Hint: A=b, C=d and 12 = e.)\r\nFG', 'ABC DE.\nFG', ['A=b', 'C=d', '12=e']],
  ['The clue: it is not here', 'The clue: it is not here', []],
  ['ABC\nHint: "B" = "E"', 'ABC\n', ['B=e']],
  ['ABC\nHint: B -> E, C → T', 'ABC\n', ['B=e', 'C=t']],
  ['ABC\nHint: the letter B stands for the letter E.', 'ABC\n', ['B=e']],
  ['ABC\nClue:\u00a0B\u00a0=\u00a0E', 'ABC\n', ['B=e']],
  ['ABC\nHint: ABC = THE', 'ABC\n', ['ABC=the']],
  ['ABC Clue: A=t Clue: B=h\nDE', 'ABC\nDE', ['A=t', 'B=h']],
  ['ABC\nB = E\n', 'ABC\n', ['B=e']],
  ['1-12 (12=E, 1=B)', '1-12', ['12=e', '1=b']],
  ['A = B\nABC\n\nx = y\n', 'A = B\nABC\n\nx = y\n', []],
])('the clues of %j are taken out', (text, ciphertext, clues) => {
  expect(separateClues(text)).toEqual({ ciphertext, clues, remarks: [] });
});

test.each([
  ['CRYPTOQUOTE\nABC', 'ABC', ['CRYPTOQUOTE']],
  ['ABC\nHint: it is old', 'ABC\n', ['Hint: it is old']],
  ['Clue: ABC', 'ABC', ['Clue:']],
  ['DE\nClue 1: ABC\nClue 2: FG', 'DE\nABC\nFG', ['Clue 1:', 'Clue 2:']],
  ["ABC\nYesterday's clue: B equals T", 'ABC\n', ["Yesterday's clue: B equals T"]],
  ['ABC\nYesterday’s answer: TO BE\nOR NOT\n\nDE', 'ABC\n\nDE', ['Yesterday’s answer: TO BE', 'OR NOT']],
  ["Yesterday's Cryptoquip: TO BE\nABC\nDE", 'ABC\nDE', ["Yesterday's Cryptoquip: TO BE"]],
])('what is not in cipher in %j is left out, and gives no hint', (text, ciphertext, remarks) => {
  expect(separateClues(text)).toEqual({ ciphertext, clues: [], remarks });
});
