// What people put in front of the words of a list.
import type { Row } from './rows';

const NUMBER = /(?:_{2,} ?)?[(（]?\p{Nd}+(?:[.):．）]| [-–])(?:\s|$|(?=\p{L}))|\(?[a-z]\)(?:\s|$)|[①-⑳]/u;
/** Word processors paste their bullets as characters for private use. */
const BULLET = /[-*–+]\s(?:\[[ x]?\] )?|[-*–]$|\[[ x]?\] |[•‣⁃·◦▪▫■□●○◆❖►➢➤☐☑✓✔\uf000-\uf0ff] ?/u;
/** A bullet that was a letter in a font of symbols, and has a tab after it. Or a picture, as on a slide. */
const ODD_BULLET = /[o§Øüv] *(?:\t| {2})\s*(?=\S\S)|[§→>] |\p{Extended_Pictographic}\ufe0f? (?=\p{L})/u;
/** `1. cat`, `2) dog`, `(3) owl`, `4.hen`, `e) elk`, `- ox`, `• ant`: never part of a word. */
const MARKER = new RegExp(`^(?:${NUMBER.source}|${BULLET.source}|${ODD_BULLET.source})`, 'u');
/** `1 cat`, `#1 cat`, `1.1 cat`, `1-cat` or a number in a column of its own: numbering only if the list counts up. */
const LEADING_NUMBER = /^\s*(?:"|#|\d+\.(?=\d+\s))?(\d+)[.)]?"?(?:\s*[,;\t、]|\s+(?![.\-–] )|\s*$|-\s|-(?=\p{L}{2}))/u;
/** Word's `o`, a star that closes no italics, `a.` or `ii.`: a marker only if every line has one. */
const LEADING_SIGNS: RegExp[] = [/^\s*o (?=\S)/, /^\s*\*(?=\p{L}[^*]*$)/u, /^\s*(?:[a-z]|[ivx]{2,7})[.)]\s/i];
/** A number with a word after it, anywhere in a line. */
const INNER_NUMBER = /(?<=^|[\s,;|])(\d+)[.)]?[\s,;|]{1,40}(?=["*]*\p{L})/gu;
/** So many lines may stand above the words: a title, a line for the name, an instruction. */
export const MAX_LINES_ABOVE = 4;

/** A line's number or bullet, which may be empty, and the rest of it. */
export function splitMarker(line: string): [marker: string, rest: string] {
  const rest = line.replace(MARKER, '').trimStart();
  return [line.slice(0, line.length - rest.length), rest];
}

/** Whether the lines are numbered. From 0 or 1 they only need to rise; others go up by one, and are no `4-wheel`. */
function countsUp(lines: string[]): boolean {
  if (!lines.every((line) => LEADING_NUMBER.test(line))) return false;
  const numbers = lines.map((line) => Number(LEADING_NUMBER.exec(line)?.[1]));
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
  const rises = steps.every((step) => (numbers[0] <= 1 ? step > 0 : step === 1 && !/^\d+-\p{L}/u.test(lines[0])));
  return rises && lines.some((line) => /\p{L}/u.test(line));
}

/** The pattern of the label that each line starts with. Letters start at `a` or `i`, unlike `E. coli` and `T. rex`. */
function numberingOf(lines: string[]): RegExp | undefined {
  const signs = /^\s*(?:[o*]|a[.)].*\n\s*b|i[.)].*\n\s*ii)/i.test(lines.slice(0, 2).join('\n')) ? LEADING_SIGNS : [];
  return countsUp(lines) ? LEADING_NUMBER : signs.find((sign) => lines.every((line) => sign.test(line)));
}

/** The entries of a list that is numbered in columns, such as `1 cat 3 hen` over `2 dog 4 owl`. */
function outOfColumns(lines: string[]): string[] | undefined {
  if (!lines.every((line) => /^[\s|]*\d/.test(line))) return undefined;
  const parts = lines.map((line) => line.split(INNER_NUMBER));
  const numbers = parts.flatMap((pieces) => pieces.filter((_, index) => index % 2 === 1).map(Number));
  const isRun = numbers.sort((a, b) => a - b).every((number, index) => number === numbers[0] + index);
  if (!isRun || numbers.length <= lines.length || parts.some(([before]) => /[^\s|]/.test(before))) return undefined;
  const entries = parts.flatMap((pieces) => pieces.filter((_, index) => index > 0 && index % 2 === 0));
  return entries.map((entry) => entry.replace(/(?<![\s,;|])[\s,;|]+$/, ''));
}

/** The lines with their numbers, letters or bullets moved from their text to their `marker`. */
export function takeMarkers(lines: Row[]): Row[] {
  const texts = lines.map(({ text }) => text);
  for (let top = 0; top <= MAX_LINES_ABOVE && top < lines.length; top++) {
    if (/^\p{L}+$/u.test(texts[top])) continue;
    const entries = outOfColumns(texts.slice(top));
    if (entries) return lines.slice(0, top).concat(entries.map((text) => ({ text, cells: [text], marker: '#' })));
    const label = top < lines.length - 1 && numberingOf(texts.slice(top));
    // A Portuguese list may start `a casa`, `o gato`, `o cão`, so a line above such bullets needs a capital.
    if (!label || (label === LEADING_SIGNS[0] && top > 0 && !/^\s*\p{Lu}\S{2}/u.test(texts[0]))) continue;
    const bare = (row: Row): Row => ({ ...row, text: row.text.replace(label, ''), marker: label.exec(row.text)?.[0] });
    return lines.slice(0, top).concat(lines.slice(top).map(bare));
  }
  return lines.map((line) => {
    const [marker, text] = splitMarker(line.text.trim());
    // In `1. cat 2. dog` with a number missing, the first is left to go with the others when the line is cut.
    return marker && !/^\s*\d+[.)].* \d+[.)] ?\p{L}/u.test(line.text) ? { ...line, marker, text } : line;
  });
}
