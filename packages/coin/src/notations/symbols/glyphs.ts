// Which of a text's signs stand for letters. People use Greek, runes, dingbats, emoji and the top row of the keyboard.

const PART = '[^][\\p{M}\\p{Emoji_Modifier}]{0,3}';
/** One sign as it is seen: a character with its accents, or several emoji that are joined into one. */
export const GLYPH: RegExp = new RegExp(`\\p{Regional_Indicator}{2}|${PART}(?:\\u200d${PART}){0,3}`, 'gu');
/** The most UTF-16 units that `GLYPH` can match. */
export const MAX_GLYPH_LENGTH: number = 35;

/** A sign that is no part of a text in Latin letters. */
const STRANGE_SIGN: RegExp = /[^\s\p{Script=Latin}\p{M}\p{Cf}\d.,;:!?¿¡'’‘‚`´"“”„«»‹›()[\]…\-‐–—/|\ufffd]/u;
/** These are found inside words, so standing between two symbols does not make them symbols. */
const INNER_MARK = /^['’`´\-‐–—\p{Cf}]/u;
/** A run of items that is longer than this is not a word, and has no such marks. */
const LONGEST_WORD = 40;
/** Setters leave an accented letter as it is. */
const ACCENTED_LETTER = /^(?![a-zA-Z]$)\p{Script=Latin}/u;

/** Fewer digits or strange signs than this are a date, a price or a smiley, and no message. */
export const FEWEST_SIGNS: number = 3;

/** How many plain letters and how many strange signs a text has. */
export function countSigns(text: string): { letters: number; strange: number } {
  const usesOf = (pattern: RegExp): number => text.match(new RegExp(pattern, 'gu'))?.length ?? 0;
  // An underscore may join numbers.
  return { letters: text.replace(/[^a-zA-Z]+/g, '').length, strange: usesOf(STRANGE_SIGN) - usesOf(/(?<=\d)_(?=\d)/u) };
}

/**
 * The items that stand for letters. A strange sign or a plain letter always does. A digit or a mark does if it mostly
 * stands inside words, as it does in Poe's "53‡‡†305))6*;4826".
 */
export function symbolsAmong(items: string[]): Set<string> {
  const symbols = new Set([...new Set(items)].filter((item) => STRANGE_SIGN.test(item) || /^[a-z]$/i.test(item)));
  // For each other item, how many more of its uses are inside words than outside.
  const balances = new Map<string, number>();
  let start = 0;
  for (let end = 0; end <= items.length; end++) {
    if (end < items.length && items[end].trim() !== '') continue;
    const word = items.slice(start, end);
    const first = word.findIndex((item) => symbols.has(item));
    const last = word.findLastIndex((item) => symbols.has(item));
    for (const [at, item] of word.entries()) {
      // A digit is also taken for part of a word at its start or end, where a mark is most likely a mark.
      const isInside = /\d/.test(item) ? first >= 0 : first < at && at < last;
      const isMark = !isInside || (word.length <= LONGEST_WORD && INNER_MARK.test(item));
      balances.set(item, (balances.get(item) ?? 0) + (isMark ? -1 : 1));
    }
    start = end + 1;
  }
  for (const [item, balance] of balances) {
    if (balance > 0 && !ACCENTED_LETTER.test(item)) symbols.add(item);
  }
  return symbols;
}
