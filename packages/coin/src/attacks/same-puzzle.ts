// Guesses and hints belong to one puzzle. They outlast a mended slip, and wait aside while another text is in its place.
import { separateClues } from '../texts/clues';

/** What has been worked out about a text. */
export interface Notes<Kept> {
  text: string;
  kept: Kept;
}

const MAX_COMPARED_CHARACTERS = 20_000;
/** Two ciphertexts seldom share a run this long by chance, even in numbers or coins. */
const TELLING_RUN = 12;
const LEAST_SHARE = 0.75;
const MAX_HEADING_LINES = 2;
const MAX_SET_ASIDE = 5;

function linesOf(text: string): string[] {
  const { ciphertext } = separateClues(text.slice(0, MAX_COMPARED_CHARACTERS));
  return ciphertext.split('\n').flatMap((line) => line.replace(/\s/g, '').toUpperCase() || []);
}

/** The share of a text that lies in runs which the other has too. */
function shareIn(text: string, other: string): number {
  const length = Math.min(text.length, TELLING_RUN, Math.max(3, Math.ceil(text.length / 4)));
  const runs = new Set(Array.from(other, (_, at) => other.slice(at, at + length)));
  let [covered, end] = [0, 0];
  for (let at = 0; at + length <= text.length; at++) {
    if (!runs.has(text.slice(at, at + length))) continue;
    covered += at + length - Math.max(at, end);
    end = at + length;
  }
  return covered / text.length;
}

/** Whether one text is the other, but mended, cut or continued. A heading that they share counts for nothing. */
export function isSamePuzzle(first: string, second: string): boolean {
  const texts = [linesOf(first), linesOf(second)];
  const hasBody = (lines: string[]): boolean => lines.slice(1).join('').length >= TELLING_RUN;
  for (let line = 0; line < MAX_HEADING_LINES && texts[0][0] === texts[1][0] && texts.every(hasBody); line++) {
    for (const lines of texts) lines.shift();
  }
  const [shorter, longer] = texts.map((lines) => lines.join('')).sort((a, b) => a.length - b.length);
  return shorter !== '' && shareIn(shorter, longer) >= LEAST_SHARE;
}

/**
 * What is known of a text that takes the place of another, and the notes to set aside, latest first. Each note keeps the
 * text that it was made on, so that no series of small changes carries it to another puzzle.
 */
export function notesFor<Kept>(
  text: string,
  before: Notes<Kept>,
  setAside: readonly Notes<Kept>[],
  blank: Kept,
): { kept: Kept; setAside: Notes<Kept>[] } {
  // Hints may be typed before their puzzle is pasted.
  if (before.text.trim() === '') {
    const found = setAside.find((notes) => isSamePuzzle(notes.text, text));
    return { kept: found?.kept ?? before.kept, setAside: [...setAside] };
  }
  const own = setAside.find((notes) => isSamePuzzle(notes.text, before.text));
  const isNoted = JSON.stringify(own?.kept ?? blank) === JSON.stringify(before.kept);
  const all = isNoted ? [...setAside] : [before, ...setAside.filter((notes) => notes !== own)].slice(0, MAX_SET_ASIDE);
  return { kept: all.find((notes) => isSamePuzzle(notes.text, text))?.kept ?? blank, setAside: all };
}
