import { SAMPLE_LENGTH, separateClues } from '@lab/coin';
import { LabError } from '@lab/core';
import type { Attack, Finding } from './attack';
import { jsonReport } from './json-report';
import { notice } from './outputs';
import type { Source } from './source';

/** Each line takes a while to crack, so small pieces make a truer progress bar. */
const PIECE_LENGTH = 1024;

/** A line that is not blank, with any lines of clues that follow it. */
interface Puzzle {
  text: string;
  line: number;
}

/** The whole lines of each piece of a text. A line that is too long to be cracked is refused before it fills memory. */
async function* linesOf(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let unfinished = '';
  for await (const piece of pieces) {
    const lines = piece.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    yield lines;
    if (unfinished.length > SAMPLE_LENGTH) {
      throw new LabError('too-large', `--lines takes lines of up to ${SAMPLE_LENGTH} characters; leave it out`);
    }
  }
  yield [unfinished];
}

/**
 * A puzzle is given once the next line shows that no clue follows it. With `isLive`, it is also given when no more has
 * arrived yet, since whoever feeds a pipe may be waiting for the answer.
 */
async function* puzzlesOf(pieces: AsyncIterable<string>, isLive: boolean): AsyncGenerator<Puzzle> {
  let line = 0;
  let held: Puzzle | undefined;
  for await (const lines of linesOf(pieces)) {
    for (const text of lines) {
      line++;
      if (text.trim() === '') continue;
      const { ciphertext, clues } = separateClues(text);
      if (ciphertext.trim() !== '') {
        if (held) yield held;
        held = { text, line };
      } else if (clues.length === 0) {
        notice(`line ${line}: passed over a line that is not in cipher`);
      } else if (held) {
        held.text += ` Clue: ${clues.join(', ')}`;
      } else {
        notice(`line ${line}: passed over a clue that came without its puzzle`);
      }
    }
    if (held && isLive) yield held;
    if (isLive) held = undefined;
  }
  if (held) yield held;
}

async function attackLine(attack: Attack, { text, line }: Puzzle): Promise<Partial<Finding> & { plaintext: string }> {
  try {
    return await attack(text, { onNotice: notice, firstLine: line });
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    if (error.code !== 'no-ciphertext') throw new LabError(error.code, error.message, { line, option: error.option });
    // A row of dashes or a number between the puzzles must not stop the rest.
    return { plaintext: text, warning: error.message };
  }
}

/** Cracks each line that is not blank by itself, and gives a line of JSON for it. */
export async function* crackLines(source: Source, attack: Attack, label?: string): AsyncGenerator<string> {
  for await (const puzzle of puzzlesOf(source.pieces(label, PIECE_LENGTH), source.isStandardInput)) {
    const finding = await attackLine(attack, puzzle).catch((error) => source.blame(error));
    yield* jsonReport([finding.plaintext], finding, puzzle.line);
  }
}
