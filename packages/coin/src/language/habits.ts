/** What a class is told about a language before it attacks a cipher by hand. Unlike a `Language`, it needs no model. */
export interface Habits {
  /** The language, as a sentence names it. */
  name: string;
  /** The characters that the attack by frequency hands out, commonest first and in capitals. */
  popularityOrder: string;
  /** The commonest characters as textbooks list them, to be shown beside a frequency chart. */
  textbookOrder: string;
  /** The short words that any text is full of. The attack by random keys looks for them. */
  commonWords: readonly string[];
}
