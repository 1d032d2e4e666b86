import { answerChecksum, type BoxLine } from '@lab/coin/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { TextArea } from '../ui/field';
import type { DeskProps } from './hand-puzzle';

/** Each box is a field, and the rails or the grid of a long text would hold the page up. */
const MAX_BOXES = 2000;

function Boxes({ lines }: { lines: BoxLine[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A wide table must be scrolled by the keys too.
    <div class="coin-boxes" tabIndex={0} translate={false}>
      <table>
        <tbody>
          {lines.map(({ label, entries, isFaint }, row) => (
            <tr key={row} class={isFaint ? 'faint' : undefined}>
              <td>{label}</td>
              {entries.map((entry, column) => (
                <td key={column} class={entry === null ? undefined : 'box'}>
                  {entry === '' ? (
                    <input aria-label={`Row ${row + 1}, box ${column + 1}`} autocomplete="off" spellcheck={false} />
                  ) : (
                    entry
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A puzzle that is worked out as on paper: its working space, and a field for the answer. */
export function PaperDesk({ puzzle, onPuzzle, onward }: DeskProps): JSX.Element {
  const { text, checksum, paper: { tables = [], opening = '' } = {}, answer = '' } = puzzle;
  const [given, setGiven] = useState(0);
  const isSolved = answer.trim() !== '' && answerChecksum(answer) === checksum;
  const hint = given > 0 ? `It starts with ${[...opening].slice(0, given).join('').toUpperCase()}.` : '';
  const shown = tables.filter((lines) => lines.flatMap(({ entries }) => entries).length <= MAX_BOXES);
  return (
    <>
      <p class="coin-text mono" translate={false}>
        {text}
      </p>
      {shown.map((lines, at) => (
        <Boxes key={at} lines={lines} />
      ))}
      <TextArea
        label="Your answer"
        rows={3}
        hint="Spaces, marks and capitals do not count."
        value={answer}
        onValue={(next) => onPuzzle({ ...puzzle, answer: next })}
      />
      <p class={`status no-print ${isSolved ? 'won' : ''}`} role="status">
        {isSolved ? 'Solved!' : `${answer.trim() === '' ? 'Write the whole message.' : 'Not right yet.'} ${hint}`}
      </p>
      <div class="row coin-tools">
        {opening !== '' && (
          <Button icon="hint" disabled={isSolved || given >= [...opening].length} onClick={() => setGiven(given + 1)}>
            Give a letter
          </Button>
        )}
        {isSolved && onward}
      </div>
    </>
  );
}
