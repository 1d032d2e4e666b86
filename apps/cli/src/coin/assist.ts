import { note, stripControls } from '@lab/cli-kit';
import { createDecryptor, Workbench } from '@lab/coin';
import { LabError } from '@lab/core';
import { Answers } from './answers';
import { type AttackFlags, chooseAttack, SAMPLE_LENGTH } from './attack';
import { keySaver } from './key-files';
import { chooseOutput, notice, progressLabel, showCharacter, writeText } from './outputs';
import { Source, type SourceFlags } from './source';

const BAR_WIDTH = 40;
const SHOWN_LENGTH = 2000;
const HELP =
  'Answer yes to finish, no to swap two letters (or type both, as in "e t"), undo, or chart for frequencies.';
const ESCAPES: Record<string, string> = { space: ' ', '\\n': '\n', '\\t': '\t' };

export interface AssistFlags extends SourceFlags, Pick<AttackFlags, 'hint' | 'kind'> {
  fromCrack?: boolean;
  saveKey?: string;
}

function chart(workbench: Workbench): string {
  const rows = workbench.frequencies();
  const lines = rows.map(({ symbol, character, share }) => {
    const bar = '█'.repeat(Math.ceil((BAR_WIDTH * share) / rows[0].share));
    return `${symbol} = ${showCharacter(character).padEnd(4)} ${(100 * share).toFixed(1).padStart(5)}% ${bar}`;
  });
  return [...lines, 'English, commonest first: space E T A O I N S H R D L U'].join('\n');
}

function typedCharacter(answer: string): string {
  const trimmed = answer.trim() || answer;
  return Object.hasOwn(ESCAPES, trimmed) ? ESCAPES[trimmed] : trimmed;
}

async function askPair(answers: Answers): Promise<string[] | undefined> {
  const first = await answers.ask('Enter first letter to swap: ');
  const second = first === undefined ? undefined : await answers.ask('Enter second letter to swap: ');
  return first === undefined || second === undefined ? undefined : [first, second];
}

/** Runs until the answer is yes, or the answers run out. */
async function converse(workbench: Workbench, answers: Answers, say: (text: string) => void): Promise<void> {
  for (let showsText = true; ; ) {
    if (showsText) say(`Decrypted string: ${workbench.preview(SHOWN_LENGTH).replace(/\n+$/, '')}`);
    const answer = (await answers.ask('End decryption? '))?.trim();
    const command = answer?.toLowerCase();
    if (answer === undefined || command === 'yes' || command === 'y') return;
    showsText = false;
    if (command === 'chart') say(chart(workbench));
    else if (command === 'help' || command === '?') say(HELP);
    else if (command === 'undo') {
      showsText = workbench.undo();
      if (!showsText) say('There is nothing to undo.');
    } else {
      const typed = answer.split(/\s+/);
      const pair = typed.length === 2 ? typed : await askPair(answers);
      if (!pair) return;
      try {
        workbench.swap(typedCharacter(pair[0]), typedCharacter(pair[1]));
        showsText = true;
      } catch (error) {
        if (!(error instanceof LabError)) throw error;
        say(`Nothing was swapped: ${error.message}.`);
      }
    }
  }
}

export async function assist(file: string | undefined, flags: AssistFlags): Promise<void> {
  const source = new Source(file, flags.text);
  const output = chooseOutput(source, flags);
  const saveKey = flags.saveKey === undefined ? undefined : keySaver(flags.saveKey, source, output, flags.force);
  const attack = flags.fromCrack ? await chooseAttack(flags) : undefined;
  const sample = await source.peek(SAMPLE_LENGTH);
  const finding = source.naming(() => attack?.(sample));
  const workbench = source.naming(() => new Workbench(sample, { key: finding?.key, kind: flags.kind }));
  const screen = flags.output === '-' ? process.stderr : process.stdout;
  const answers = new Answers(file === '-', screen);
  note(HELP);
  if (finding?.warning) note(`Warning: ${finding.warning}.`);
  if (workbench.preview(SHOWN_LENGTH + 1).length > SHOWN_LENGTH) notice('only the start is shown; -o saves it all');
  try {
    await converse(workbench, answers, (text) => screen.write(`${stripControls(text)}\n`));
  } finally {
    answers.close();
  }
  saveKey?.(workbench.key);
  if (flags.output === undefined) return source.close();
  const decryptor = createDecryptor(workbench.key, { lenient: true, onNotice: notice });
  await writeText(source, output, source.decrypted(decryptor, progressLabel('Decrypting', output)));
}
