// A newspaper prints a heading, a clue and yesterday's answer around its puzzle. People paste them all, but only the
// puzzle is in cipher.

const CLUE_WORD = 'clue|hint|pista|indice|hinweis';
const PUZZLE_WORD = 'crypto(?:quote|quip|gram)|ciphertext|puzzle';
/** A text in which this is not found is all in cipher. */
const ANY_LABEL = new RegExp(`${CLUE_WORD}|${PUZZLE_WORD}|yesterday|=`, 'i');
const LONGEST_CLUE = 500;

const QUOTE = `["'“”‘’«»]?`;
const LETTER_NAME = '(?:(?:the\\s)?(?:letter|number|symbol)\\s|each\\s|every\\s)?';
/** A sign or `equals` may join two words. The other verbs join only single letters, as they are found in prose too. */
const LINK = `\\s?(?:=>?|-{1,2}>|→|equals?\\s)\\s?|\\s(?:is|stands for|represents|means)\\s(?=${LETTER_NAME}${QUOTE}\\p{L}(?!\\p{L}))`;
const PAIR = new RegExp(
  `${LETTER_NAME}${QUOTE}([^\\s=,;]{1,12}?)${QUOTE}(?:${LINK})${LETTER_NAME}${QUOTE}(\\p{L}{1,12})(?!\\p{L})${QUOTE}`,
  'giu',
);
const TODAY = `(?:today['’´\`]?s\\s{1,3}(?:\\p{L}{1,20}\\s{1,3}){0,2})?`;
/** A label and its pairs, at the end of a line. */
const CLUE = new RegExp(
  `\\s{0,40}[([]?${TODAY}(?<!\\p{L})(?:${CLUE_WORD})s?\\s?[:\\-–—]?\\s{0,3}` +
    `(?<pairs>(?:${PAIR.source}(?:[,;]?\\s(?:and\\s)?|[,;])?){1,26})[.)\\]\\s]{0,40}$`,
  'iu',
);
/** Pairs in capitals with no label, as a whole line or in brackets at its end. Only the last line is read like this. */
const BARE_CLUE =
  /(?:^\s{0,40}|\s{0,40}[([])(?<pairs>(?:(?:\p{Lu}|\d{1,2})\s?=\s?\p{Lu}[,;]?\s?){1,26})[.)\]\s]{0,40}$/u;
const YESTERDAY = new RegExp(`^\\s*\\(?yesterday['’´\`]?s\\s+(?:${CLUE_WORD}|${PUZZLE_WORD}|answer|solution)`, 'iu');
/** A heading such as `CRYPTOQUOTE`, or a label such as `Clue 2:` at the start of a line. */
const HEADING = new RegExp(
  `^\\s*(?:today['’´\`]?s\\s|daily\\s)?(?:(?<clue>${CLUE_WORD})|${PUZZLE_WORD})(?<number>\\s?#?\\d{1,4})?\\s?(?::\\s*|\\s*$)`,
  'iu',
);

/** A pasted puzzle, taken apart. */
export interface Pasted {
  ciphertext: string;
  /** What its clues say, as hints such as `X=e`. */
  clues: string[];
  /** Whatever else was left out because it is not in cipher. */
  remarks: string[];
}

/** A line without the clues at its end, and those as hints. */
function splitClues(line: string, isLast: boolean): { rest: string; clues: string[] } {
  const clues: string[] = [];
  let rest = line;
  // A line may be megabytes long, so only its end is searched.
  while (ANY_LABEL.test(rest.slice(-LONGEST_CLUE))) {
    const ending = rest.slice(-LONGEST_CLUE);
    const match = CLUE.exec(ending) ?? (isLast ? BARE_CLUE.exec(ending) : null);
    if (!match?.groups) break;
    const pairs = [...match.groups.pairs.matchAll(PAIR)];
    clues.unshift(...pairs.map(([, symbols, letters]) => `${symbols}=${letters.toLowerCase()}`));
    rest = rest.slice(0, -match[0].length);
  }
  return { rest, clues };
}

function isUnlabelled(line: string): boolean {
  return line.trim() !== '' && !HEADING.test(line) && !YESTERDAY.test(line);
}

/**
 * The start of a line that is not in cipher. Beside a puzzle, `Hint: an old saying` is all plain. With a number or by
 * itself, as in a treasure hunt, such a label stands before the puzzle.
 */
function plainStartOf(line: string, isBesidePuzzle: boolean): string {
  const heading = HEADING.exec(line);
  if (!heading?.groups) return '';
  return isBesidePuzzle && heading.groups.clue && !heading.groups.number ? line : heading[0];
}

/** Takes out of a text the lines such as `Clue: X = E`, and any heading, worded hint or answer to yesterday's puzzle. */
export function separateClues(text: string): Pasted {
  if (!ANY_LABEL.test(text)) return { ciphertext: text, clues: [], remarks: [] };
  const lines = text.split('\n');
  const lastLine = lines.findLastIndex((line) => line.trim() !== '');
  const firstPuzzleLine = lines.findIndex(isUnlabelled);
  const pasted: Pasted = { ciphertext: '', clues: [], remarks: [] };
  let isInOldAnswer = false;
  for (const [at, line] of lines.entries()) {
    // Under the puzzle, yesterday's answer runs on to a blank line or another label.
    const runsOn: boolean = isInOldAnswer && at > firstPuzzleLine && isUnlabelled(line) && !CLUE.test(line);
    isInOldAnswer = runsOn || YESTERDAY.test(line);
    const { rest, clues } = isInOldAnswer ? { rest: line, clues: [] } : splitClues(line, at === lastLine);
    const remark = isInOldAnswer ? line : plainStartOf(rest, firstPuzzleLine >= 0);
    const kept = rest.slice(remark.length);
    pasted.clues.push(...clues);
    if (remark !== '') pasted.remarks.push(remark.trim());
    // A line that is taken out whole takes its break along.
    if (kept !== '' || line === '') pasted.ciphertext += at < lines.length - 1 ? `${kept}\n` : kept;
  }
  return pasted;
}
