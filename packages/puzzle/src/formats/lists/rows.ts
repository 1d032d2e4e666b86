// What the stages of the reader hand on.
import type { ColumnRole } from './header';

export interface Row {
  text: string;
  /** There are none until the line is cut, unless the file is CSV. */
  cells: string[];
  /** Whether a blank line stands above it. */
  isApart?: boolean;
  /** The bullet or number that was taken off its start. */
  marker?: string;
  /** What was taken off the start of a group of words. */
  label?: string;
}

export interface Table {
  rows: Row[];
  title?: string;
  header?: Row;
  /** Set if the header or the caller says what the columns hold. */
  roles?: ColumnRole[];
  /** What parts the columns. A glossary has none, but marks between its words and their definitions. */
  delimiter?: string;
  /** A cell of a CSV file is never cut again, whereas a typed line may mix its separators and have them in a clue. */
  isCsv?: boolean;
  /** Set for flashcards: the roles of the columns that are not the sides of a card. */
  declared?: Partial<Record<number, ColumnRole>>;
}
