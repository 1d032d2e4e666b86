// The questions and answers of `lab coin assist`.
import { displayWidth, type LineReader } from '@lab/cli-kit';
import { showCharacter, type Workbench } from '@lab/coin';
import { LabError } from '@lab/core';

export const SHOWN_LENGTH: number = 2000;
export const HELP: string =
  'Answer yes to finish, no to swap two letters (or type both, as in "e t"), undo, or chart for frequencies.';

const BAR_COLUMNS = 40;
const CHARACTER_COLUMNS = 4;
/** How the blanks are typed, since an answer is trimmed. */
const BLANK_NAMES: Map<string, string> = new Map([
  ['space', ' '],
  ['\\n', '\n'],
  ['\\t', '\t'],
]);

type Say = (text: string) => void;

function chart(workbench: Workbench): string {
  const rows = workbench.frequencies();
  const lines = rows.map(({ symbol, character, share }) => {
    const shown = showCharacter(character);
    const padding = ' '.repeat(Math.max(0, CHARACTER_COLUMNS - displayWidth(shown)));
    const percent = (100 * share).toFixed(1).padStart(5);
    const bar = '█'.repeat(Math.ceil((BAR_COLUMNS * share) / rows[0].share));
    return `${symbol} = ${shown}${padding} ${percent}% ${bar}`;
  });
  const { language, characters } = workbench.usualOrder();
  const usual = characters.map((character) => (character === ' ' ? 'space' : character));
  return [...lines, `${language}, commonest first: ${usual.join(' ')}`].join('\n');
}

/** The character that an answer names. An answer that is only a blank means that blank. */
function typedCharacter(answer: string): string {
  const trimmed = answer.trim() || answer;
  return BLANK_NAMES.get(trimmed) ?? trimmed;
}

/**
 * The two characters to swap: those of an answer such as `e t`, or else asked for. `undefined` if the
 * lines run out.
 */
async function pairToSwap(answer: string, lines: LineReader): Promise<string[] | undefined> {
  const typed = answer.split(/\s+/);
  if (typed.length === 2) return typed;
  const first = await lines.ask('Enter first letter to swap: ');
  if (first === undefined) return undefined;
  const second = await lines.ask('Enter second letter to swap: ');
  return second === undefined ? undefined : [first, second];
}

/** Tells whether the swap was made, and says why if it was not. */
function trySwap(workbench: Workbench, [first, second]: string[], say: Say): boolean {
  try {
    workbench.swap(typedCharacter(first), typedCharacter(second));
    return true;
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    say(`Nothing was swapped: ${error.message}.`);
    return false;
  }
}

/** Runs until the answer is yes, or the lines run out. The text is shown at the start and after each change. */
export async function converse(workbench: Workbench, lines: LineReader, say: Say): Promise<void> {
  const showText = (): void => say(`Decrypted string: ${workbench.preview(SHOWN_LENGTH).replace(/\n+$/, '')}`);
  showText();
  for (;;) {
    const answer = (await lines.ask('End decryption? '))?.trim();
    if (answer === undefined) return;
    switch (answer.toLowerCase()) {
      case 'yes':
      case 'y':
        return;
      case 'chart':
        say(chart(workbench));
        break;
      case 'help':
      case '?':
        say(HELP);
        break;
      case 'undo':
        if (workbench.undo()) showText();
        else say('There is nothing to undo.');
        break;
      default: {
        const pair = await pairToSwap(answer, lines);
        if (!pair) return;
        if (trySwap(workbench, pair, say)) showText();
      }
    }
  }
}
