import { type Cell, KeywordSolver } from '@lab/coin';
import { cipherNamed, takeKeyLetter } from '@lab/coin/ui';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { ErrorText, TextField } from '../ui/field';
import { attempt } from '../ui/message-of';
import { Progress } from '../ui/progress';
import { Cryptogram, type TypedLetter } from './cryptogram';
import type { DeskProps } from './hand-puzzle';
import type { HandPuzzle } from './state';
import { useAnswer } from './use-answer';

/** A keyword that cannot be read counts as none, and comes with a complaint. */
function solverOf({ text, keyword, notation }: HandPuzzle): { solver: KeywordSolver; fault?: string } {
  const { value, fault } = attempt(() => new KeywordSolver(text, keyword, notation));
  return { solver: value ?? new KeywordSolver(text, '', notation), fault };
}

/** Solving by hand where a keyword takes turns, by trying keywords or letters of the text. */
export function KeywordDesk({ puzzle, onPuzzle, onward, givesHints }: DeskProps): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const [slip, setSlip] = useState<{ puzzle: HandPuzzle; message?: string }>();
  const { solver, fault } = solverOf(puzzle);
  const { title } = cipherNamed(puzzle.notation as string);
  const howToGuess = `This is a ${title} cipher. Find its keyword, whose letters shift the text in turn.`;
  const isGiven = ({ symbol = '' }: Cell): boolean => Object.hasOwn(puzzle.given, symbol);
  const cells = useMemo(
    () => solver.cells().map((cell) => (isGiven(cell) ? { ...cell, letter: puzzle.given[cell.symbol ?? ''] } : cell)),
    [puzzle],
  );
  const answer = useAnswer(puzzle, cells);
  /** The puzzle as it is now, since guesses may be made while a letter is being waited for. */
  const latest = useRef(puzzle);
  latest.current = puzzle;

  function guess(typed: TypedLetter[]): void {
    const copy = solverOf(latest.current).solver;
    const { fault: message } = attempt(() => {
      for (const [symbol, letter] of typed) {
        if (letter) copy.guess(symbol, letter);
        else copy.erase(symbol);
      }
    });
    setSlip({ puzzle: latest.current, message });
    if (!message) onPuzzle({ ...latest.current, keyword: copy.keyword });
  }

  async function giveLetter(): Promise<void> {
    const hints = await answer.hints();
    if (!hints) return;
    const { keyword, remark } = takeKeyLetter(solverOf(latest.current).solver.keyword, hints.offer);
    const next = { ...latest.current, keyword };
    setSlip({ puzzle: next, message: remark });
    onPuzzle(next);
  }

  return (
    <>
      <Cryptogram
        {...{ cells, chosen }}
        onChoose={setChosen}
        standingOf={(cell) => (isGiven(cell) ? 'given' : undefined)}
        onLetters={guess}
      />
      <p class={`status no-print ${answer.isSolved ? 'won' : ''}`} role="status">
        {(slip?.puzzle === puzzle && !answer.isSolved && slip.message) || answer.verdict || howToGuess}
      </p>
      <TextField
        label="Keyword"
        hint="Write ? for each letter that you do not know yet. A guess in the text fills one in."
        error={fault}
        value={puzzle.keyword ?? ''}
        onValue={(keyword) => onPuzzle({ ...puzzle, keyword })}
      />
      <div class="row coin-tools">
        {givesHints && (
          <Button icon="hint" disabled={answer.isSolved} onClick={giveLetter}>
            Give a letter
          </Button>
        )}
        {answer.isSolved && onward}
      </div>
      <Progress job={answer.job} label="Working it out…" />
      <ErrorText>{answer.job.error}</ErrorText>
    </>
  );
}
