// The last stage: the words, clues and themes of a table whose columns have their roles.
import { quote } from '@lab/core';
import { tidy } from '@lab/sheet';
import { type NoticeOptions, quoteAll } from '../../puzzle';
import { bareWord, entriesOf, wordIn } from './cells';
import type { ColumnRole } from './header';
import { hasLetters, isPhrase } from './phrases';
import { isPunctuated } from './roles';
import type { Row, Table } from './table';

export interface Entry {
  word: string;
  clue?: string;
  theme?: string;
}

/** A table without its headings, and the roles of its columns. */
export interface CastTable extends Table {
  roles: ColumnRole[];
  /** Whether a header or the caller gave the roles. */
  isStated: boolean;
}

/** A row's cells. In a typed line, the clue takes the rest of the line, commas and all. */
function cellsOf({ cells, text }: Row, table: CastTable): string[] {
  const { roles, delimiter, isStated, isCsv } = table;
  const clue = roles.lastIndexOf('clue');
  const runsOn = isStated
    ? clue === roles.length - 1
    : !isCsv && /[,;] /.test(text) && clue > roles.lastIndexOf('word');
  if (!isPunctuated(table) || !runsOn) return cells;
  return [...cells.slice(0, clue), cells.slice(clue).filter(Boolean).join(`${delimiter} `)];
}

/** The nth column of words goes with the nth column of clues. A row without a theme has that of the row above. */
export function entriesIn(table: CastTable, { onNotice }: NoticeOptions): Entry[] {
  const { roles, rows, isCsv } = table;
  const columnsOf = (wanted: ColumnRole): number[] => [...roles.keys()].filter((column) => roles[column] === wanted);
  const [wordColumns, clueColumns, [themeColumn]] = [columnsOf('word'), columnsOf('clue'), columnsOf('theme')];
  const hasClues = clueColumns.length > 0;
  const isRun = !hasClues && themeColumn === undefined && !table.isStated;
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
      for (const word of entriesOf(row.text)) entries.push({ word });
    } else {
      const cells = cellsOf(row, table);
      theme = cells[themeColumn] || theme;
      const unused = new Set(cells.keys());
      // A theme's words may run on past the last column that has a name, or share one cell.
      const further = hasClues || roles.at(-1) !== 'word' ? [] : [...unused].slice(roles.length);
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

  const bare = entries.map((entry) => ({ ...entry, word: bareWord(entry.word) }));
  const last = bare[bare.length - 1];
  const isSentence = !hasClues && bare.length > 2 && /, and [^,]+$/.test(rows[rows.length - 1].text);
  if (isSentence) last.word = last.word.replace(/^and |\.$/g, '');
  const changed = entries.filter(({ word }, index) => word !== bare[index].word).map(({ word }) => word);
  if (changed.length > 0) onNotice?.(`what stands round the word is left out of ${quoteAll(changed)}`);
  return bare;
}
