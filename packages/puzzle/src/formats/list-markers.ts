// What people put in front of the words of a list.

const NUMBER = /\(?\d+(?:[.):]| [-–])(?: |$|(?=\p{L}))|\(?[a-z]\)(?: |$)/u;
/** Word processors paste their bullets as characters for private use. */
const BULLET = /[-*–+] (?:\[[ x]?\] )?|[-*–]$|\[[ x]?\] |[•‣⁃·◦▪▫■□●○◆❖►➢➤☐☑✓✔\uf000-\uf0ff] ?/u;
/** `1. cat`, `2) dog`, `(3) owl`, `4.hen`, `e) elk`, `- ox`, `• ant`: never part of a word. */
const MARKER = new RegExp(`^(?:${NUMBER.source}|${BULLET.source})`, 'u');
/** `1 cat`, a number in a column of its own, or `a. cat`: numbering only if the whole list is like that. */
const LEADING_NUMBER = /^\s*"?(\d+)[.)]?"?(?:\s*[,;\t]|\s+(?![.\-–] )|\s*$)/;
const LEADING_LETTER = /^\s*([a-z])[.)]\s/i;

export function hasMarker(line: string): boolean {
  return MARKER.test(line.trim());
}

/** An entry without its number or bullet, or Markdown's stars for bold. */
export function withoutMarker(entry: string): string {
  return entry.replace(MARKER, '').replace(/^\*\*(.+)\*\*$/, '$1');
}

/** Whether the lines are numbered. Numbers that start at 0 or 1 only need to rise; any others must go up by one. */
function countsUp(lines: string[]): boolean {
  if (!lines.every((line) => LEADING_NUMBER.test(line))) return false;
  const numbers = lines.map((line) => Number(LEADING_NUMBER.exec(line)?.[1]));
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
  const rises = steps.every((step) => (numbers[0] <= 1 ? step > 0 : step === 1));
  return rises && lines.some((line) => /\p{L}/u.test(line));
}

/** The pattern of the label that each line starts with, if the lines are numbered or lettered in order. */
export function numberingOf(lines: string[]): RegExp | undefined {
  if (lines.length < 2) return undefined;
  if (countsUp(lines)) return LEADING_NUMBER;
  const letterOf = (line: string): string | undefined => LEADING_LETTER.exec(line)?.[1].toLowerCase();
  return lines.every((line, index) => letterOf(line) === String.fromCharCode(97 + index)) ? LEADING_LETTER : undefined;
}
