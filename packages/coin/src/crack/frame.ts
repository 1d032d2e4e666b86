// A puzzle often has a title above it or a signature under it, which is not in cipher.
import type { Language } from '../language/language';
import { plainLead } from '../language/plainness';
import { SAMPLE_LENGTH } from '../notations/ciphertext';
import { cutFrame, type Framed, linesOf } from '../texts/framed';

/** A line is plain if it beats chance by so many nats. */
const PLAIN_LEAD = 5;
/** What has fewer characters than this, blanks aside, is too little to be the puzzle. */
const SHORTEST_BODY = 10;
/** What ends a label, such as `1945`, `Challenge 7B`, `Part B` or `Exercise 2(b)`. */
const NUMBERING = /(?:\d{1,4}\(?\p{L}?|(?<=\p{Ll} )\p{Lu})[^\p{L}\p{N}]*$/u;
const LONGEST_LABEL = 40;
/** So many lines at each end are looked at. */
const MAX_LINES = 200;
/** So many characters tell whether a line, or what lies between the plain lines, is in cipher. */
const JUDGED_LENGTH = 20_000;

/** A label has too few words to prove itself, so it is enough that they are no gibberish. */
function isLabel(line: string, language: Language): boolean {
  if (line.length > LONGEST_LABEL || !NUMBERING.test(line)) return false;
  const words = line.replace(NUMBERING, '');
  return !/\d/.test(words) && plainLead(words, language) >= 0;
}

/** How many of some lines, from the first on, are plain. Blank ones count if a plain one has come before. */
function countPlain(lines: string[], language: Language): number {
  let count = 0;
  for (const [at, line] of lines.slice(0, MAX_LINES).entries()) {
    const isBlank = line.trim() === '';
    const isSetApart = lines[at + 1]?.trim() === '' && isLabel(line, language);
    if (!isBlank && !isSetApart && plainLead(line.slice(0, JUDGED_LENGTH), language) < PLAIN_LEAD) break;
    if (!isBlank || count > 0) count = at + 1;
  }
  return count;
}

export function unframed(text: string): Framed {
  return cutFrame(text, 0, 0);
}

/** Sets aside the lines at each end of a text that read as they stand, if what lies between them does not. */
export function findFrame(text: string, language: Language): Framed {
  if (text.length >= SAMPLE_LENGTH || !text.trim().includes('\n')) return unframed(text);
  const lines = linesOf(text);
  const above = countPlain(lines, language);
  const frame = cutFrame(text, above, countPlain(lines.slice(above).reverse(), language));
  const { ciphertext } = frame;
  if (ciphertext.length === text.length || ciphertext.replace(/\s+/g, '').length < SHORTEST_BODY) return unframed(text);
  // The rare letters among digits or coins say nothing, so the lead must be worth something for each character.
  const judged = ciphertext.slice(0, JUDGED_LENGTH);
  return plainLead(judged, language) > judged.length / 10 ? unframed(text) : frame;
}
