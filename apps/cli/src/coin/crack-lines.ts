import { decrypt, SAMPLE_LENGTH } from '@lab/coin';
import { LabError } from '@lab/core';
import type { Attack, Finding } from './attack';
import { jsonReport } from './json-report';
import { notice } from './outputs';
import type { Source } from './source';

/** The lines of a decoded text. One that is too long to be cracked is refused before it fills the memory. */
async function* linesOf(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = '';
  for await (const piece of pieces) {
    const lines = piece.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    yield* lines;
    if (unfinished.length > SAMPLE_LENGTH) {
      throw new LabError('too-large', `--lines takes lines of up to ${SAMPLE_LENGTH} characters; leave it out`);
    }
  }
  yield unfinished;
}

async function attackLine(attack: Attack, text: string, line: number): Promise<Finding> {
  try {
    return await attack(text);
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    if (error.code !== 'no-ciphertext') throw new LabError(error.code, error.message, { line });
    // A row of dashes or a number between the puzzles must not stop the rest.
    return { key: { cipher: 'letters', symbols: new Map() }, warning: error.message };
  }
}

/** Cracks each line that is not blank by itself, and gives a line of JSON for it. */
export async function* crackLines(source: Source, attack: Attack, label?: string): AsyncGenerator<string> {
  let line = 0;
  for await (const text of linesOf(source.pieces(label))) {
    line++;
    if (text.trim() === '') continue;
    const finding = await attackLine(attack, text, line).catch((error) => source.blame(error));
    // The line is decrypted alone, so the notices about it all say "line 1".
    const onNotice = (message: string): void => notice(message.replace(/\bline 1\b/, `line ${line}`));
    yield* jsonReport([decrypt(text, finding.key, { lenient: true, onNotice })], finding, line);
  }
}
