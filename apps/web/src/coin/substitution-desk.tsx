import { type Cell, type HandSolver, showCharacter, wordAround } from '@lab/coin';
import { takeLetter } from '@lab/coin/ui';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { ErrorText } from '../ui/field';
import { attempt } from '../ui/message-of';
import { Progress } from '../ui/progress';
import { Cryptogram, type Standing, type TypedLetter } from './cryptogram';
import { FittingWords } from './fitting-words';
import { type DeskProps, isSolvedByKeyword, languageOf, solverOf } from './hand-puzzle';
import type { Letters } from './state';
import { useAnswer } from './use-answer';

const HOW_TO_GUESS = 'Type a letter over a symbol, and it appears wherever that symbol does.';

/** Solving by hand, where each symbol stands for one letter. */
export function SubstitutionDesk({
  puzzle,
  onPuzzle,
  onward,
  givesHints,
  solver,
}: DeskProps & { solver: HandSolver }): JSX.Element {
  const cells = useMemo(() => solver.cells(puzzle.text.length), [solver]);
  const [wanted, setChosen] = useState(0);
  const [showsWords, setShowsWords] = useState(false);
  const [remark, setRemark] = useState<string>();
  const [earlier, setEarlier] = useState<(Letters | undefined)[]>([]);
  const answer = useAnswer(puzzle, cells);
  /** The puzzle as it is now, since guesses may be made while a letter is being waited for. */
  const latest = useRef(puzzle);
  latest.current = puzzle;

  const { isSolved, verdict } = answer;
  // Among coins, a capital and its small letter clash even when both are right.
  const clashes = isSolved ? [] : solver.clashes();
  const chosen = cells[wanted]?.symbol ? wanted : cells.findIndex(({ symbol }) => symbol);
  const word = wordAround(cells, chosen);

  /** Makes a change on a solver of its own, and keeps the guesses that it leaves. */
  function act(change: (copy: HandSolver) => string | undefined): void {
    const before = latest.current;
    const copy = solverOf(before);
    const { value, fault } = attempt(() => change(copy));
    setRemark(fault ?? value);
    if (fault) return;
    setEarlier((guesses) => [...guesses, before.guesses]);
    onPuzzle({ ...before, guesses: Object.fromEntries(copy.guesses) });
  }

  function guess(typed: TypedLetter[]): void {
    act((copy) => {
      for (const [symbol, letter] of typed) {
        if (letter) copy.guess(symbol, letter.toLowerCase());
        else copy.erase(symbol);
      }
      return undefined;
    });
  }

  function guessWord(letters: string): void {
    guess(word.flatMap(({ symbol }, index): TypedLetter[] => (symbol ? [[symbol, letters[index]]] : [])));
  }

  async function giveLetter(): Promise<void> {
    const hints = await answer.hints();
    if (!hints) return;
    if (isSolvedByKeyword(hints.cipher)) onPuzzle({ ...latest.current, notation: hints.cipher });
    else act((copy) => takeLetter(copy, hints.offer));
  }

  function undo(): void {
    setRemark(undefined);
    setEarlier(earlier.slice(0, -1));
    onPuzzle({ ...puzzle, guesses: earlier.at(-1) });
  }

  function startAgain(): void {
    setRemark(undefined);
    setEarlier([...earlier, puzzle.guesses]);
    onPuzzle({ ...puzzle, guesses: undefined });
  }

  function standingOf({ symbol = '' }: Cell): Standing | undefined {
    if (Object.hasOwn(puzzle.given, symbol)) return 'given';
    return clashes.some(({ symbols }) => symbols.includes(symbol)) ? 'clash' : undefined;
  }

  function status(): string | undefined {
    if (isSolved) return verdict;
    const twice = clashes.map(
      ({ letter, symbols }) => `${symbols.join(' and ')} cannot share ${showCharacter(letter)}.`,
    );
    return [remark, ...(twice.length > 0 ? twice : [verdict])].filter(Boolean).join(' ') || HOW_TO_GUESS;
  }

  return (
    <>
      <Cryptogram {...{ cells, chosen, standingOf }} onChoose={setChosen} onLetters={guess} />
      <p class={`status no-print ${isSolved ? 'won' : ''}`} role="status">
        {status()}
      </p>
      <div class="row coin-tools">
        <Button icon="undo" label="Undo" disabled={earlier.length === 0} onClick={undo} />
        <Button icon="restart" label="Start again" disabled={!puzzle.guesses} onClick={startAgain} />
        {givesHints && (
          <>
            <Button icon="hint" disabled={isSolved} onClick={giveLetter}>
              Give a letter
            </Button>
            <Button aria-pressed={showsWords} onClick={() => setShowsWords(!showsWords)}>
              Words that fit
            </Button>
          </>
        )}
        {isSolved && onward}
      </div>
      <Progress job={answer.job} label="Working it out…" />
      <ErrorText>{answer.job.error}</ErrorText>
      {showsWords && !isSolved && (
        <FittingWords
          word={word}
          taken={[...solver.guesses.values()]}
          language={languageOf(puzzle)}
          onWord={guessWord}
        />
      )}
    </>
  );
}
