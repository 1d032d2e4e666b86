import { type Cell, showCharacter } from '@lab/coin';
import { cipherNamed } from '@lab/coin/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useFormJob } from '../jobs/use-form-job';
import { useJob } from '../jobs/use-job';
import { useLive } from '../jobs/use-live';
import { Button } from '../ui/button';
import { ErrorText, Select, TextArea, TextField } from '../ui/field';
import { DropTarget, OpenButton } from '../ui/files';
import { binder } from '../ui/form';
import { Progress } from '../ui/progress';
import { Remarks } from '../ui/remarks';
import type { TabProps } from '../ui/tab-props';
import { withTextToCrack } from './changes';
import type { Cracked, jobs } from './cracking.worker';
import { Cryptogram, type Standing, type TypedLetter } from './cryptogram';
import { CIPHERS, LANGUAGES, orAny } from './options';
import { Reading } from './reading';
import { ResultButtons } from './result-buttons';
import type { CrackForm, Handout, Letters, Workshop } from './state';
import type { jobs as writing } from './writing.worker';

/** Starting a crack over costs more than waiting for the typing to end. */
const TYPING_PAUSE_MS = 500;
const KINDS = [
  { value: '', label: 'Tell by their looks' },
  { value: 'spaced', label: 'They part the words' },
  { value: 'unspaced', label: 'They mean nothing' },
];

function without(letters: Letters, isDropped: (symbol: string, letter: string) => boolean): Letters {
  return Object.fromEntries(Object.entries(letters).filter(([symbol, letter]) => !isDropped(symbol, letter)));
}

/** A pasted puzzle and its likeliest reading, in which any letter can be put right. */
export function CrackTab({ workshop, change, branch }: TabProps<Workshop, Handout>): JSX.Element {
  const { cracking, fixed } = workshop;
  const [attempt, setAttempt] = useState(0);
  const [chosen, setChosen] = useState(0);
  const cracker = useJob<typeof jobs>('cracking');
  const reader = useFormJob<typeof writing>('writing', [cracking]);
  const isBlank = cracking.text.trim() === '';
  const {
    value: last,
    faults,
    isCurrent,
  } = useLive<Cracked, keyof CrackForm>(
    async () => (isBlank ? { faults: {} } : cracker.run('crack', cracking, fixed)),
    [cracking, fixed, attempt],
    TYPING_PAUSE_MS,
  );
  const value = isBlank || faults.text ? undefined : last;
  const solution = isCurrent ? value?.solution : undefined;
  // Fixed letters belong to the kind of cipher that named their symbols.
  const field = binder(
    cracking,
    (next) => change({ cracking: next, fixed: next.cipher === cracking.cipher ? fixed : {} }),
    faults,
  );

  function fix(typed: TypedLetter[]): void {
    const cipher = value && cipherNamed(value.solution.cipher);
    const isOneForOne = !cipher || (cipher.solvedBy === 'symbols' && !cipher.hasHomophones);
    let letters = fixed;
    for (const [symbol, character] of typed) {
      const letter = character?.toLowerCase();
      const others = without(letters, (other, itsLetter) => other === symbol || (isOneForOne && itsLetter === letter));
      letters = letter ? { ...others, [symbol]: letter } : others;
    }
    change({ fixed: letters });
  }

  function standingOf({ symbol = '', isUnsure }: Cell): Standing | undefined {
    if (Object.hasOwn(fixed, symbol)) return 'fixed';
    return isUnsure ? 'unsure' : undefined;
  }

  async function openText([file]: File[]): Promise<void> {
    const text = await reader.run('openText', file);
    if (text !== undefined) branch(withTextToCrack(workshop, text));
  }

  return (
    <div class="workbench">
      <section class="panel section no-print" aria-label="Puzzle">
        <TextArea
          label="Ciphertext"
          rows={7}
          class="mono"
          hint="Letters, numbers, symbols or coins, with or without spaces."
          {...field('text')}
          onValue={(text) => change(withTextToCrack(workshop, text))}
        />
        <div class="row">
          <Button kind="primary" onClick={() => setAttempt(attempt + 1)}>
            Crack
          </Button>
          <OpenButton onFiles={openText}>Open a text</OpenButton>
        </div>
        <ErrorText>{reader.error}</ErrorText>
      </section>

      <section class="panel section" aria-label="Reading">
        <Progress job={cracker} label="Cracking…" />
        <ErrorText>{cracker.error ?? faults.hints}</ErrorText>
        <div class={`section ${isCurrent ? '' : 'outdated'}`} aria-live="polite">
          {value && (
            <Reading cracked={value} onChoose={(letters) => isCurrent && change({ fixed: { ...fixed, ...letters } })} />
          )}
        </div>
        {!value && !cracker.running && (
          <p class="hint">
            {isBlank ? 'Paste a puzzle to see its likeliest reading.' : 'Press Crack to see the likeliest reading.'}
          </p>
        )}
        <Remarks notices={value?.notices} />
        {value && (
          <div class="row">
            <ResultButtons
              name="cracked.txt"
              result={solution && { text: solution.plaintext, key: solution.chain ?? solution.key }}
            />
          </div>
        )}
        {value && value.cells.length > 0 && (
          <>
            <h3 class="no-print">Fix a letter</h3>
            <p class="hint no-print">
              Type over a wrong letter, and the rest is cracked again round it. A dotted letter is a guess.
            </p>
            <Cryptogram
              cells={value.cells.map((cell) =>
                standingOf(cell) === 'fixed' ? { ...cell, letter: fixed[cell.symbol ?? ''] } : cell,
              )}
              {...{ chosen, standingOf }}
              onChoose={setChosen}
              onLetters={fix}
            />
          </>
        )}
        <div class="row">
          {Object.entries(fixed).map(([symbol, letter]) => (
            <Button
              key={symbol}
              icon="close"
              label={`Drop ${symbol} = ${showCharacter(letter)}`}
              onClick={() => fix([[symbol, undefined]])}
            >
              {`${symbol} = ${showCharacter(letter)}`}
            </Button>
          ))}
        </div>
      </section>

      <section class="panel section no-print" aria-label="What you know">
        <TextField
          label="Hints"
          hint="Words that are in it, or letters such as Q=e, with commas between."
          {...field('hints')}
        />
        <div class="columns">
          <Select label="Cipher" options={orAny(CIPHERS)} {...field('cipher')} />
          <Select label="Language" options={orAny(LANGUAGES)} {...field('language')} />
        </div>
        <Select label="Spaces" options={KINDS} {...field('kind')} />
      </section>
      <DropTarget onFiles={openText}>Drop a text to crack it</DropTarget>
    </div>
  );
}
