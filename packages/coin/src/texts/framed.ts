/** The part of a puzzle that a key reads, and the plain text round it. */
export interface Framed {
  /** A title or the like, which is not in cipher. */
  before: string;
  /** What the key reads. */
  ciphertext: string;
  /** A signature or the like. */
  after: string;
}

/** Each line has its line break. */
export function linesOf(text: string): string[] {
  return text === '' ? [] : text.split(/(?<=\n)/);
}

/** Sets aside so many lines at the start and at the end of a text. */
export function cutFrame(text: string, above: number, below: number): Framed {
  if (above + below === 0) return { before: '', ciphertext: text, after: '' };
  const lines = linesOf(text);
  const end = Math.max(above, lines.length - below);
  const [before, ciphertext, after] = [lines.slice(0, above), lines.slice(above, end), lines.slice(end)];
  return { before: before.join(''), ciphertext: ciphertext.join(''), after: after.join('') };
}

/** The frame round a reading. A layer may have dropped the line break that parts a signature from the text. */
export function aroundReading(frame: Framed, reading: string): Framed {
  return frame.after === '' || reading.endsWith('\n') ? frame : { ...frame, after: `\n${frame.after}` };
}
