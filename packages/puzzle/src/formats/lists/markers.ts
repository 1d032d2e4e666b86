// What people put in front of the words of a list.
import type { ListLine } from './lines';

const NUMBER = /(?:_{2,} ?)?[(（]?\p{Nd}+(?:[.):．）]| [-–])(?:\s|$|(?=\p{L}))|\(?[a-z]\)(?:\s|$)|[①-⑳]/u;
/** Word processors paste their bullets as characters for private use. */
const BULLET = /[-*–+]\s(?:\[[ x]?\] )?|[-*–]$|\[[ x]?\] |[•‣⁃·◦▪▫■□●○◆❖►➢➤☐☑✓✔\uf000-\uf0ff] ?/u;
/** A bullet that was a letter in a font of symbols, and has a tab after it. Or a picture, as on a slide. */
const ODD_BULLET = /[o§Øüv] *(?:\t| {2})\s*(?=\S\S)|[§→>] |\p{Extended_Pictographic}\ufe0f? (?=\p{L})/u;
/** `1. cat`, `2) dog`, `(3) owl`, `4.hen`, `e) elk`, `- ox`, `• ant`: never part of a word. */
const MARKER = new RegExp(`^(?:${NUMBER.source}|${BULLET.source}|${ODD_BULLET.source})`, 'u');
/** `1 cat`, `#1 cat`, `1.1 cat`, a number in a column of its own, or `a. cat`: numbering only if the whole list is so. */
const LEADING_NUMBER = /^\s*(?:"|#|\d+\.(?=\d+\s))?(\d+)[.)]?"?(?:\s*[,;\t、]|\s+(?![.\-–] )|\s*$|-\s)/;
const NUMBER_AND_HYPHEN = /^\s*(\d+)-(?=\p{L})/u;
/** A star with no space after it, and none to close it as italics. */
const TIGHT_BULLET = /^\s*\*(?=\p{L}[^*]*$)/u;
/** Word's bullet, though it is a word in Portuguese too. */
const O_BULLET = /^\s*o (?=\S)/;
const LEADING_ROMAN = /^\s*[ivx]{1,7}[.)]\s/i;
const LEADING_LETTER = /^\s*([a-z])[.)]\s/i;

/** A number with a word after it, anywhere in a line. */
const INNER_NUMBER = /(?<=^|[\s,;|])(\d+)[.)]?[\s,;|]{1,40}(?=["*]*\p{L})/gu;
/** So many lines may stand above the words: a title, a line for the name, an instruction. */
export const MAX_LINES_ABOVE = 4;

/** A line's number or bullet, which may be empty, and the rest of it. */
export function splitMarker(line: string): [marker: string, rest: string] {
  const rest = line.replace(MARKER, '').trimStart();
  return [line.slice(0, line.length - rest.length), rest];
}

/** Whether the lines are numbered. Numbers that start at 0 or 1 only need to rise; any others must go up by one. */
function countsUp(lines: string[]): boolean {
  if (!lines.every((line) => LEADING_NUMBER.test(line))) return false;
  const numbers = lines.map((line) => Number(LEADING_NUMBER.exec(line)?.[1]));
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
  const rises = steps.every((step) => (numbers[0] <= 1 ? step > 0 : step === 1));
  return rises && lines.some((line) => /\p{L}/u.test(line));
}

/** The pattern of the label that each line starts with, if the lines are numbered, lettered or starred. */
function numberingOf(lines: string[]): RegExp | undefined {
  if (lines.length < 2) return undefined;
  if (lines.every((line) => O_BULLET.test(line))) return O_BULLET;
  if (countsUp(lines)) return LEADING_NUMBER;
  if (lines.every((line, index) => Number(NUMBER_AND_HYPHEN.exec(line)?.[1]) === index + 1)) return NUMBER_AND_HYPHEN;
  if (lines.every((line) => TIGHT_BULLET.test(line))) return TIGHT_BULLET;
  if (/^\s*ii\b/i.test(lines[1]) && lines.every((line) => LEADING_ROMAN.test(line))) return LEADING_ROMAN;
  const letterOf = (line: string): string | undefined => LEADING_LETTER.exec(line)?.[1].toLowerCase();
  return lines.every((line, index) => letterOf(line) === String.fromCharCode(97 + index)) ? LEADING_LETTER : undefined;
}

/** The entries of each line of a list that is numbered in columns, such as `1 cat 3 hen` over `2 dog 4 owl`. */
function outOfColumns(lines: string[]): string[][] | undefined {
  if (!lines.every((line) => /^[\s|]*\d/.test(line))) return undefined;
  const parts = lines.map((line) => line.split(INNER_NUMBER));
  const numbers = parts.flatMap((pieces) => pieces.filter((_, index) => index % 2 === 1).map(Number));
  const isRun = numbers.sort((a, b) => a - b).every((number, index) => number === numbers[0] + index);
  if (!isRun || numbers.length <= lines.length || parts.some(([before]) => /[^\s|]/.test(before))) return undefined;
  const entries = parts.map((pieces) => pieces.filter((_, index) => index > 0 && index % 2 === 0));
  return entries.map((row) => row.map((entry) => entry.replace(/(?<![\s,;|])[\s,;|]+$/, '')));
}

/** The lines with their numbers, letters or bullets moved from their text to their `marker`. */
export function takeMarkers(lines: ListLine[]): ListLine[] {
  const texts = lines.map(({ text }) => text);
  // A Portuguese list may start `a casa`, `o gato`, `o cão`, so a line above such bullets needs a capital.
  for (let top = 0; top <= MAX_LINES_ABOVE && top < lines.length; top++) {
    const [above, rest] = [lines.slice(0, top), lines.slice(top)];
    const entries = outOfColumns(texts.slice(top));
    if (entries) return above.concat(entries.flat().map((text) => ({ text, isApart: false, marker: '#' })));
    const label = numberingOf(texts.slice(top));
    if (!label || (label === O_BULLET && top > 0 && !/^\s*\p{Lu}\S{2}/u.test(texts[0]))) continue;
    return above.concat(
      rest.map((line) => ({ ...line, text: line.text.replace(label, ''), marker: label.exec(line.text)?.[0] })),
    );
  }
  return lines.map((line) => {
    const [marker, text] = splitMarker(line.text.trim());
    // In `1. cat 2. dog` with a number missing, the first is left to go with the others when the line is cut.
    return marker
      ? { ...line, marker, text: /^\s*\d+[.)].* \d+[.)] ?\p{L}/u.test(line.text) ? line.text : text }
      : line;
  });
}
