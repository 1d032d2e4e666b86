// The last stage: the words, clues and themes of a table whose columns have their roles.
import { quote } from '@lab/core';
import { tidy } from '@lab/sheet';
import { type NoticeOptions, quoteAll, type WordList } from '../../puzzle';
import { bareWord, entriesOf, wordIn } from './cells';
import type { ColumnRole } from './header';
import { filled, hasLetters, isPhrase, isSurelyPhrase, most, wordsIn } from './phrases';
import { isPunctuated } from './roles';
import type { Row, Table } from './rows';

export interface Entry {
  word: string;
  clue?: string;
  theme?: string;
}

/** A row's cells. In a typed line, the clue takes the rest of the line, commas and all. */
function cellsOf({ cells, text }: Row, roles: ColumnRole[], table: Table): string[] {
  const clue = roles.lastIndexOf('clue');
  const isProse = isPunctuated(table) && !table.isCsv && /[,;] /.test(text) && clue > roles.lastIndexOf('word');
  if (!(table.roles ? clue === roles.length - 1 && !table.isCsv : isProse)) return cells;
  return [...cells.slice(0, clue), filled(cells.slice(clue)).join(table.delimiter === ';' ? '; ' : ', ')];
}

/** The nth column of words goes with the nth column of clues. A row without a theme has that of the row above. */
export function entriesIn(table: Table, roles: ColumnRole[], { onNotice }: NoticeOptions): Entry[] {
  const { rows, isCsv } = table;
  const columnsOf = (wanted: ColumnRole): number[] => [...roles.keys()].filter((column) => roles[column] === wanted);
  const [wordColumns, clueColumns, [themeColumn]] = [columnsOf('word'), columnsOf('clue'), columnsOf('theme')];
  const hasClues = clueColumns.length > 0;
  const isRun = !hasClues && themeColumn === undefined && !table.roles;
  const entries: Entry[] = [];
  const leftOut = new Set<string>();
  let theme: string | undefined;
  for (const row of rows) {
    const previous = entries.at(-1);
    const isUncut = !isCsv && row.cells.length === 1;
    if (isUncut && previous?.clue && isPhrase(row.text)) {
      previous.clue += ` ${tidy(row.text)}`;
      onNotice?.(`${quote(tidy(row.text))} is read as the rest of the clue above it; to hide it, move it to the top`);
    } else if (!isCsv && (isRun || (isUncut && !table.delimiter))) {
      for (const word of entriesOf(row.text.replace(/(,[^,]*), and ([^,]*?)\.?$/, '$1,$2'))) entries.push({ word });
    } else {
      const cells = cellsOf(row, roles, table);
      theme = cells[themeColumn] || theme;
      const unused = new Set(cells.keys());
      // A theme's words may run on past the last column that has a name, or share one cell.
      const further = hasClues || !theme || roles.at(-1) !== 'word' ? [] : [...unused].slice(roles.length);
      for (const [pair, column] of [...wordColumns, ...further].entries()) {
        const cell = cells[column] ?? '';
        const words = theme && !hasClues ? entriesOf(cell) : [wordIn(cell)];
        for (const word of words) entries.push({ word, clue: cells[clueColumns[pair]], theme });
        for (const used of cell ? [column, clueColumns[pair]] : []) unused.delete(used);
      }
      for (const column of unused) if (column !== themeColumn && !table.declared?.[column]) leftOut.add(cells[column]);
    }
  }
  const texts = [...leftOut].filter(hasLetters);
  if (texts.length > 0) onNotice?.(`what is in other columns is left out: ${quoteAll(texts)}`);
  const labels = quoteAll(rows.flatMap(({ label }) => label ?? []));
  if (labels) onNotice?.(`what comes before a run of words is taken as a heading and left out: ${labels}`);
  const [first, ...rest] = rows.map(({ text }) => text);
  const isGrid =
    !table.delimiter && rest[2] && first.includes(',') && new Set(rest.map(({ length }) => length)).size < 2;
  if (isGrid) onNotice?.(`${quote(tidy(rest[0]))} and the lines under it are taken as words, not as a grid`);
  const changed = entries.map(({ word }) => word).filter((word) => bareWord(word) !== word);
  if (changed.length > 0) onNotice?.(`what stands round the word is left out of ${quoteAll(changed)}`);
  return entries.map((entry) => ({ ...entry, word: bareWord(entry.word) }));
}

/** Remarks on the words that may not be what was meant. */
export function noteDoubts({ words, clues }: WordList, { onNotice }: NoticeOptions): void {
  const isLong = (word: string): boolean => wordsIn(word).length > 2 && (words.length === 1 || isSurelyPhrase(word));
  const several = quoteAll(words.filter((word) => /: | [-–—=] |\/|^and /.test(word) || (!clues && isLong(word))));
  if (several) onNotice?.(`each of these is taken as one word: ${several}; put commas between words`);
  const numbers = words.filter((word) => /^\d+$/.test(word));
  if (numbers[0] && numbers.length < words.length) onNotice?.(`numbers are taken as words: ${quoteAll(numbers)}`);
}

/** The other sensible way to read a table whose roles were guessed, and a notice of how it was read. */
export function otherReadingOf({ rows, delimiter }: Table, entries: Entry[]): [('words' | 'clues')?, string?] {
  if (rows.some(({ label }) => label)) return ['clues'];
  const { word, clue, theme } = entries.find((entry) => entry.clue) ?? entries[0];
  // A colon or a dash says more than a column does, so less is asked of what follows it.
  if (clue && !most(entries, (entry) => (delimiter ? isSurelyPhrase : isPhrase)(entry.clue ?? ''))) {
    const reading = `${quote(clue)} is read as the clue to ${quote(word)}`;
    return ['words', `${reading}; to hide both, put each on a line of its own`];
  }
  // Two short entries on each line may be two words, or a word and its translation.
  const pairs = rows.map(({ cells }) => cells.filter(hasLetters));
  if (clue || theme || rows.length < 2 || pairs.some(({ length }) => length !== 2)) return [];
  const both = pairs[0].map((cell) => quote(cell)).join(' and ');
  return ['clues', `${both} are both read as words; if the second is a clue, put a colon between them`];
}
