import { colors, note, print, stripControls, UsageError } from '@lab/cli-kit';
import { createDecryptor, decrypt, type Key } from '@lab/coin';
import { LabError } from '@lab/core';
import { type AttackFlags, chooseAttack, type Finding, SAMPLE_LENGTH } from './attack';
import { explain, jsonReport } from './crack-report';
import { keySaver } from './key-files';
import { chooseOutput, isTerminal, notice, progressLabel, writeText } from './outputs';
import { Source, type SourceFlags } from './source';

/** On a terminal, a ciphertext up to this long has its unsure characters underlined. */
const MARKED_LENGTH = 200_000;
/** While a file is being written, Ctrl-C is heard only between lines. */
const MAX_TRIES_A_LINE = 100_000;

export interface CrackFlags extends SourceFlags, AttackFlags {
  saveKey?: string;
  lines?: boolean;
  json?: boolean;
}

async function* linesOf(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  for await (const piece of pieces) {
    const lines = piece.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    yield* lines;
    if (rest.length <= SAMPLE_LENGTH) continue;
    throw new LabError('too-large', `--lines takes lines of up to ${SAMPLE_LENGTH} characters; leave it out`);
  }
  yield rest;
}

async function* crackLines(source: Source, attack: (text: string) => Finding, label?: string): AsyncGenerator<string> {
  let line = 0;
  for await (const text of linesOf(source.pieces(label))) {
    line++;
    if (text.trim() === '') continue;
    const finding = source.naming((): Finding => {
      try {
        return attack(text);
      } catch (error) {
        if (!(error instanceof LabError)) throw error;
        // A rule or a number between the puzzles must not stop the rest.
        if (error.code === 'no-ciphertext')
          return { key: { cipher: 'letters', symbols: new Map() }, warning: error.message };
        throw new LabError(error.code, error.message, { line });
      }
    });
    const onNotice = (message: string): void => notice(message.replace(/\bline 1\b/, `line ${line}`));
    yield* jsonReport([decrypt(text, finding.key, { lenient: true, onNotice })], finding, line);
  }
}

/** The reading with its unsure characters underlined. Those are where it changes if their symbols leave the key. */
function marked(text: string, key: Key, unsure: string[]): string {
  const sure = new Map([...key.symbols].filter(([symbol]) => !unsure.includes(symbol)));
  const certain = [...stripControls(decrypt(text, { ...key, symbols: sure }, { lenient: true }))];
  const reading = [...stripControls(decrypt(text, key, { lenient: true, onNotice: notice })).trimEnd()];
  const { underline, yellow } = colors();
  return reading
    .map((character, at) => (character === certain[at] ? character : underline(yellow(character))))
    .join('');
}

export async function crack(file: string | undefined, flags: CrackFlags): Promise<void> {
  if (flags.lines && (flags.tries ?? 0) > MAX_TRIES_A_LINE) {
    throw new UsageError(`with --lines, the limit for --tries is ${MAX_TRIES_A_LINE}`);
  }
  // Each line takes a while, so small chunks make a truer progress bar.
  const source = new Source(file, flags.text, flags.lines ? 1 << 10 : undefined);
  const output = chooseOutput(source, flags);
  const saveKey = flags.saveKey === undefined ? undefined : keySaver(flags.saveKey, source, output, flags.force);
  const attack = await chooseAttack(flags);
  const label = progressLabel('Cracking', output);
  if (flags.lines) return writeText(source, output, crackLines(source, attack, label));

  const sample = await source.peek(SAMPLE_LENGTH);
  const finding = source.naming(() => {
    if (sample.trim() === '') throw new LabError('no-ciphertext', 'there is no text to crack');
    return attack(sample);
  });
  saveKey?.(finding.key);
  const plaintext = source.decrypted(createDecryptor(finding.key, { lenient: true, onNotice: notice }), label);
  if (flags.json) return writeText(source, output, jsonReport(plaintext, finding));

  const opening = decrypt(sample.slice(0, MARKED_LENGTH), finding.key, { lenient: true });
  if (isTerminal(output) && sample.length <= MARKED_LENGTH) print(marked(sample, finding.key, finding.unsure ?? []));
  else {
    await writeText(source, output, plaintext);
    // The remarks below must not run on from a last line that has no break.
    if (output === '-' && sample.length <= MARKED_LENGTH && !opening.endsWith('\n')) note('');
  }
  explain(finding, opening, flags.alternatives !== undefined);
}
