// What `lab coin assist` draws: the guesses over the cipher, and the frequency chart.
import { colors, stripControls } from '@lab/cli-kit';
import { displayWidth } from '@lab/cli-kit/width';
import { type Cell, cellLines, type HandSolver, showCharacter } from '@lab/coin';
import { cipherNamed } from '@lab/coin/ui';

export const NO_GUESS: string = '_';
const UNKNOWN = '\ufffd';
const BAR_COLUMNS = 30;
const CHARACTER_COLUMNS = 4;

export function hidesSpaces({ key }: HandSolver): boolean {
  return !cipherNamed(key.cipher).notation.hidesOnlyLetters;
}

function padded(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - displayWidth(text)));
}

function shownGuess(letter: string | undefined): string {
  return letter === undefined || letter === UNKNOWN ? NO_GUESS : showCharacter(letter);
}

/** Each line of the cipher under a line with its guesses. A letter that is used twice is in red. */
export function board(solver: HandSolver, length: number, columns: number): string {
  const cells = solver.cells(length).map((cell) => ({ ...cell, text: stripControls(cell.text) }));
  const twice = new Set(solver.clashes().map(({ letter }) => letter));
  // Numbers and coins would run into each other without a space between them.
  const spacing = cells.some(({ text, symbol }) => symbol !== undefined && /^\d/.test(text)) ? 1 : 0;
  const widthOf = ({ text }: Cell): number => Math.max(1, displayWidth(text)) + spacing;
  const guessOver = (cell: Cell): string => {
    const guess = padded(cell.symbol === undefined ? cell.text : shownGuess(cell.letter), widthOf(cell));
    return twice.has(cell.letter as string) ? colors().red(guess) : guess;
  };
  const rows = cellLines(cells, columns, widthOf).map((line) => {
    const cipher = line.map((cell) => padded(cell.text, widthOf(cell))).join('');
    return `${line.map(guessOver).join('').trimEnd()}\n${colors().dim(cipher.trimEnd())}`;
  });
  return `\n${rows.join('\n\n')}\n`;
}

/** Each symbol's frequency and present reading, and then the letters of the language to compare them with. */
export function chart(solver: HandSolver, language: string): string {
  const rows = solver.frequencies();
  const symbolColumns = Math.max(...rows.map(({ symbol }) => displayWidth(symbol)));
  const lines = rows.map(({ symbol, character, share }) => {
    const percent = (100 * share).toFixed(1).padStart(5);
    const bar = '█'.repeat(Math.ceil((BAR_COLUMNS * share) / rows[0].share));
    return `${padded(symbol, symbolColumns)} = ${padded(shownGuess(character), CHARACTER_COLUMNS)} ${percent}% ${bar}`;
  });
  const common = solver.usualFrequencies().filter(({ share }) => share >= 0.03);
  const usual = common.map(({ letter, share }) => `${letter.toUpperCase()} ${Math.round(100 * share)}%`);
  const blank = hidesSpaces(solver) ? ['space'] : [];
  return [...lines, `${language}, commonest first: ${[...blank, ...usual].join(', ')}`].join('\n');
}
