import { colors, isStandardOutput, isTerminal, note, print, stripControls, writeOutputs } from '@lab/cli-kit';
import { createDecryptor, explainCrack, languageName, markUnsure, SAMPLE_LENGTH, separateClues } from '@lab/coin';
import { describeCipher, UNREAD } from '@lab/coin/ui';
import { LabError } from '@lab/core';
import { type AttackFlags, chooseAttack, type Finding } from './attack';
import { crackLines } from './crack-lines';
import { jsonReport } from './json-report';
import { keyOutputFor } from './key-files';
import { chooseOutput, notice, progressLabel, writeText } from './outputs';
import { Source, type SourceFlags } from './source';

/** On a terminal, a ciphertext up to this long has its unsure characters underlined. A longer one is streamed. */
const SHORT_TEXT = 200_000;

export interface CrackFlags extends SourceFlags, AttackFlags {
  saveKey?: string;
  lines?: boolean;
  json?: boolean;
}

function underlineUnsure(text: string, { key, cracked }: Finding): string {
  const { underline, yellow } = colors();
  const spans = markUnsure(text, cracked ?? { key });
  const shown = spans.map(({ text: span, isUnsure }) =>
    isUnsure ? underline(yellow(stripControls(span))) : stripControls(span),
  );
  return shown.join('').trimEnd();
}

export async function crack(file: string | undefined, flags: CrackFlags): Promise<void> {
  const source = new Source(file, flags.text);
  const output = chooseOutput(source, flags, flags.json || flags.lines ? 'json' : 'txt');
  const keyOutput = flags.saveKey === undefined ? undefined : keyOutputFor(flags.saveKey, source, output, flags.force);
  const attack = await chooseAttack(flags);
  const label = progressLabel('Cracking', output);
  if (flags.lines) return writeText(source, output, crackLines(source, attack, label));

  const sample = await source.peek(SAMPLE_LENGTH);
  if (sample.trim() === '') source.blame(new LabError('no-ciphertext', 'there is no text to crack'));
  // A long text is read again from its start, and the notices about it come then.
  const isWhole = sample.length < SAMPLE_LENGTH;
  const finding = await attack(sample, isWhole ? { onNotice: notice } : {}).catch((error) => source.blame(error));
  const key = keyOutput?.(finding.cracked?.chain ?? finding.key);
  const plaintext = isWhole
    ? [finding.plaintext]
    : source.decrypted(createDecryptor(finding.key, { lenient: true, onNotice: notice }), label);
  if (flags.json) return writeText(source, output, jsonReport(plaintext, finding), key);

  const remarks = finding.cracked
    ? explainCrack(finding.cracked, { allAlternatives: flags.alternatives !== undefined })
    : [];
  const isUnread = finding.cracked !== undefined && finding.cracked.confidence < UNREAD;
  const tell = (isBefore: boolean): void => {
    const told = remarks.filter(({ topic }) => (isUnread && topic === 'warning') === isBefore);
    for (const { label: heading, text } of told) note(`${heading}: ${text}`);
  };
  tell(true);
  const isShort = sample.length <= SHORT_TEXT;
  if (isShort && isStandardOutput(output) && isTerminal(output)) {
    if (key) await writeOutputs([key]);
    print(underlineUnsure(sample, finding));
  } else {
    await writeText(source, output, plaintext, key);
    // The remarks below must not run on from a printed text that does not end its last line.
    if (isShort && isStandardOutput(output) && !finding.plaintext.endsWith('\n')) note('');
  }
  if (!finding.cracked) return;
  const isInCipher = finding.cracked.confidence > 0 && finding.plaintext !== separateClues(sample).ciphertext;
  if (isInCipher) {
    note(`Cipher: ${describeCipher(finding.cracked)}; ${languageName(finding.cracked.language)}`);
  }
  tell(false);
}
