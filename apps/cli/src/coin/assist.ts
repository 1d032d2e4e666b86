import { isStandardOutput, note, stripControls, withLines } from '@lab/cli-kit';
import { createDecryptor, SAMPLE_LENGTH, Workbench } from '@lab/coin';
import { type AttackFlags, chooseAttack } from './attack';
import { converse, HELP, SHOWN_LENGTH } from './dialogue';
import { keySaver } from './key-files';
import { chooseOutput, notice, progressLabel, writeText } from './outputs';
import { Source, type SourceFlags } from './source';

export interface AssistFlags extends SourceFlags, Pick<AttackFlags, 'hint' | 'kind'> {
  fromCrack?: boolean;
  saveKey?: string;
}

export async function assist(file: string | undefined, flags: AssistFlags): Promise<void> {
  const source = new Source(file, flags.text);
  const output = chooseOutput(source, flags, 'txt');
  const saveKey = flags.saveKey === undefined ? undefined : keySaver(flags.saveKey, source, output, flags.force);
  const attack = flags.fromCrack ? await chooseAttack(flags) : undefined;
  const sample = await source.peek(SAMPLE_LENGTH);
  const finding = await attack?.(sample).catch((error) => source.blame(error));
  const workbench = source.naming(() => new Workbench(sample, { key: finding?.key, kind: flags.kind }));

  // When the solved text is to be printed, the dialogue keeps out of its way.
  const screen = flags.output !== undefined && isStandardOutput(output) ? process.stderr : process.stdout;
  await withLines(
    (lines) => {
      note(HELP);
      if (finding?.warning) note(`Warning: ${finding.warning}.`);
      const isCutShort = workbench.preview(SHOWN_LENGTH + 1).length > SHOWN_LENGTH;
      if (isCutShort) notice('only the start is shown; -o saves it all');
      return converse(workbench, lines, (text) => screen.write(`${stripControls(text)}\n`));
    },
    { output: screen, isStdinTaken: file === '-' },
  );

  saveKey?.(workbench.key);
  if (flags.output === undefined) return source.close();
  const decryptor = createDecryptor(workbench.key, { lenient: true, onNotice: notice });
  await writeText(source, output, source.decrypted(decryptor, progressLabel('Decrypting', output)));
}
