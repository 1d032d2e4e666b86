import { isStandardOutput, note, writeOutputs } from '@lab/cli-kit';
import { withLines } from '@lab/cli-kit/lines';
import { createDecryptor, decrypt, HandSolver, SAMPLE_LENGTH, separateClues } from '@lab/coin';
import type { Solution } from '@lab/coin/solve';
import { describeCipher, isLayered } from '@lab/coin/ui';
import { LabError } from '@lab/core';
import { type AttackFlags, chooseAttack } from './attack';
import { Dialogue, HELP, SHOWN_LENGTH } from './dialogue';
import { keyOutputFor } from './key-files';
import { chooseOutput, notice, progressLabel, writeText } from './outputs';
import { Source, type SourceFlags } from './source';

const USUAL_COLUMNS = 80;

export interface AssistFlags extends SourceFlags, Pick<AttackFlags, 'hint' | 'kind' | 'language'> {
  fromCrack?: boolean;
  blank?: boolean;
  saveKey?: string;
}

export async function assist(file: string | undefined, flags: AssistFlags): Promise<void> {
  const source = new Source(file, flags.text);
  const output = chooseOutput(source, flags, 'txt');
  const keyOutput = flags.saveKey === undefined ? undefined : keyOutputFor(flags.saveKey, source, output, flags.force);
  const sample = await source.peek(SAMPLE_LENGTH);
  let cracked: Solution | undefined;
  const solution = async (): Promise<Solution> => {
    cracked ??= (await (await chooseAttack(flags))(sample, {})).cracked as Solution;
    if (isLayered(cracked)) {
      throw new LabError(
        'wrong-cipher',
        `this is ${describeCipher(cracked)}, in which a symbol has no one letter to guess; use crack`,
      );
    }
    return cracked;
  };
  const start = flags.fromCrack ? await solution().catch((error) => source.blame(error)) : undefined;
  const language = flags.language ?? start?.language ?? 'en';
  const options = { key: start?.key, start: flags.blank ? 'blank' : 'frequency', kind: flags.kind, language } as const;
  const solver = source.naming(() => new HandSolver(sample, options));

  // When the solved text is to be printed, the dialogue keeps out of its way.
  const screen = flags.output !== undefined && isStandardOutput(output) ? process.stderr : process.stdout;
  const print = (text: string): void => void screen.write(`${text}\n`);
  const columns = (screen.columns || USUAL_COLUMNS) - 1;
  await withLines(
    (lines) => {
      note(HELP);
      if (start?.warning) note(`Warning: ${start.warning}.`);
      const isCutShort = solver.preview(SHOWN_LENGTH + 1).length > SHOWN_LENGTH;
      if (isCutShort) notice('only the start is shown; -o saves it all');
      return new Dialogue({ solver, language, isBlank: flags.blank ?? false, columns, solution, print }, lines).run();
    },
    { output: screen, isStdinTaken: file === '-' },
  );

  const key = keyOutput?.(solver.key);
  if (flags.output === undefined) {
    if (key) await writeOutputs([key]);
    return source.close();
  }
  const reading = { lenient: true, onNotice: notice };
  const plaintext =
    sample.length < SAMPLE_LENGTH
      ? [decrypt(separateClues(sample).ciphertext, solver.key, reading)]
      : source.decrypted(createDecryptor(solver.key, reading), progressLabel('Decrypting', output));
  await writeText(source, output, plaintext, key);
}
