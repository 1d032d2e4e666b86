import { CIPHERS } from '@lab/coin/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CopyButton } from '../ui/copy-button';
import { Checkbox, Select, TextArea } from '../ui/field';
import type { TabProps } from '../ui/tab-props';
import { withTextByHand } from './changes';
import { HandDesk } from './hand-desk';
import { LANGUAGES } from './options';
import type { Handout, HandPuzzle, Workshop } from './state';

/** A pasted puzzle, to solve by hand. */
export function HandTab({ workshop, change, linkTo }: TabProps<Workshop, Handout>): JSX.Element {
  const { hand } = workshop;
  const [givesHints, setGivesHints] = useState(false);
  const { text, language, notation, given } = hand;
  const onPuzzle = (puzzle: HandPuzzle): void => change({ hand: puzzle });
  const onText = (next: string): void => change(withTextByHand(workshop, next));

  return (
    <HandDesk puzzle={hand} onPuzzle={onPuzzle} givesHints>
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
        <Checkbox label="The link gives hints" value={givesHints} onValue={setGivesHints} />
        <CopyButton
          icon="link"
          text={() =>
            linkTo({
              tab: 'handout',
              title: 'A cryptogram',
              shown: 0,
              givesHints,
              puzzles: [{ text, language, notation, given }],
            })
          }
        >
          Link without my guesses
        </CopyButton>
      </section>
    </HandDesk>
  );
}
