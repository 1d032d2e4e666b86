// Remarks on a reading that may not be what was meant. They change nothing.
import { quote } from '@lab/core';
import { type NoticeOptions, quoteAll } from '../../puzzle';
import type { CastTable, Entry } from './entries';
import { hasLetters, isPhrase, isSurelyPhrase, most, wordsIn } from './phrases';
import { filledCells } from './table';

/** Whether all that a list holds is to be hidden, or what follows each word is its clue. */
export type Reading = 'words' | 'clues';

/** `cat/kitten`, `and owl`. */
const MAY_BE_SEVERAL = /: | [-–—=] |\/|^and /;

export function* doubtfulWords(words: string[], hasClues: boolean): Generator<string> {
  const isLong = (word: string): boolean => word.includes(' ') && wordsIn(word).length > 2 && isSurelyPhrase(word);
  const isRunOn = words.length === 1 && words[0].split(' ', 3).length > 2;
  const several = isRunOn ? words : words.filter((word) => MAY_BE_SEVERAL.test(word) || (!hasClues && isLong(word)));
  if (several.length > 0) yield `each of these is taken as one word: ${quoteAll(several)}; put commas between words`;
  const numbers = words.filter((word) => /^\d+$/.test(word));
  if (numbers.length > 0 && numbers.length < words.length) yield `numbers are taken as words: ${quoteAll(numbers)}`;
}

export function* doubtfulRows({ rows, groupLabels }: CastTable): Generator<string> {
  if (groupLabels.length > 0) {
    yield `what comes before a run of words is taken as a heading and left out: ${quoteAll(groupLabels)}`;
  }
  const [first, ...rest] = rows.map(({ text }) => text);
  if (
    rest.length > 2 &&
    first.includes(',') &&
    rest.every((text) => text.length === rest[0].length && !/[,;\t]/.test(text))
  ) {
    yield `${quote(rows[1].cells[0])} and the lines under it are taken as words, not as a grid`;
  }
  if (rows.every(({ marker }) => marker?.trimStart() === 'o ')) {
    yield 'the "o" at the start of each line is taken as a bullet; to keep it, add quotes';
  }
}

/** The other sensible way to read a table whose roles were guessed, with a notice of how it was read. */
export function otherReadingOf(table: CastTable, entries: Entry[], { onNotice }: NoticeOptions): Reading | undefined {
  const { rows, roles, delimiter, groupLabels } = table;
  if (groupLabels.length > 0) return 'clues';
  const example = entries.find(({ clue }) => clue);
  if (example) {
    // A colon or a dash says more than a column does, so less is asked of what follows it.
    if (most(entries, ({ clue = '' }) => (delimiter ? isSurelyPhrase : isPhrase)(clue))) return undefined;
    const reading = `${quote(example.clue as string)} is read as the clue to ${quote(example.word)}`;
    onNotice?.(`${reading}; to hide both, put each on a line of its own`);
    return 'words';
  }
  // Two short entries on each line may be two words, or a word and its translation.
  const pairs = rows.map((row) => filledCells(row).filter(hasLetters));
  if (rows.length < 2 || roles.includes('theme') || pairs.some(({ length }) => length !== 2)) return undefined;
  const [first, second] = pairs[0].map((cell) => quote(cell));
  onNotice?.(`${first} and ${second} are both read as words; if the second is a clue, put a colon between them`);
  return 'clues';
}
