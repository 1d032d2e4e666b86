import { CIPHERS } from '@lab/coin/ui';
import type { JSX } from 'preact';
import { CopyButton } from '../ui/copy-button';
import { Checkbox, Select, TextArea } from '../ui/field';
import type { TabProps } from '../ui/tab-props';
import { HandDesk } from './hand-desk';
import { LANGUAGES } from './options';
import type { Handout, HandPuzzle, Workshop } from './state';

/** A pasted puzzle, to solve by hand. */
export function HandTab({ workshop: { hand }, change, linkTo }: TabProps<Workshop, Handout>): JSX.Element {
  const { text, language, notation, given } = hand;
  const onPuzzle = (puzzle: HandPuzzle): void => change({ hand: puzzle });

  /** A slip in the text can be mended without losing the guesses. A text that shares neither end is another puzzle. */
  function onText(next: string): void {
    const isSame = next.startsWith(text.slice(0, 12)) || next.endsWith(text.slice(-12));
    onPuzzle(isSame ? { ...hand, text: next } : { text: next, language, given: {} });
  }

  return (
    <HandDesk puzzle={hand} onPuzzle={onPuzzle}>
      <section class="panel section no-print" aria-label="Puzzle">
        <TextArea label="Ciphertext" rows={4} class="mono" value={text} onValue={onText} />
        <Select
          label="Language"
          options={LANGUAGES}
          value={language}
          onValue={(next) => onPuzzle({ ...hand, language: next })}
        />
        {CIPHERS.filter(({ solvedBy }) => solvedBy === 'keyword').map(({ name, title }) => (
          <Checkbox
            key={name}
            label={`It is a ${title} cipher`}
            value={notation === name}
            onValue={(isChosen) => onPuzzle({ ...hand, given: {}, notation: isChosen ? name : undefined })}
          />
        ))}
        <CopyButton
          icon="link"
          text={() =>
            linkTo({ tab: 'handout', title: 'A cryptogram', shown: 0, puzzles: [{ text, language, notation, given }] })
          }
        >
          Link without my guesses
        </CopyButton>
      </section>
    </HandDesk>
  );
}
